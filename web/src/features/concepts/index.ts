export { ConceptPicker } from "./ConceptPicker";
export type { MapOverlay } from "./overlay";
export { useCourseMap } from "./queries";
