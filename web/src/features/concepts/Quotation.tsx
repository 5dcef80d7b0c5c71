import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { CitationLink, PassageImage } from "@/features/materials";
import { Markdown } from "@/text/Markdown";

type Source = Schemas["MapSource"];

export function PageLink({ source }: { source: Source }) {
  return (
    <CitationLink courseId={useCourse().slug} passageId={source.passage_id}>
      {source.file}, page {source.page}
    </CitationLink>
  );
}

/** The course's own words, and where they stand. */
export function Quotation({ source }: { source: Source }) {
  const course = useCourse();
  return (
    <figure className="border-l-2 pl-3">
      {source.garbled ? (
        <PassageImage courseId={course.slug} passageId={source.passage_id} />
      ) : (
        <Markdown text={source.text} className="text-base" />
      )}
      <figcaption className="mt-1.5 text-sm wrap-break-word">
        <PageLink source={source} />
      </figcaption>
    </figure>
  );
}
