export { CitationLink } from "./CitationLink";
export { PassageImage } from "./PassageImage";
