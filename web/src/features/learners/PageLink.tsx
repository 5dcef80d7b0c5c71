import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { CitationLink } from "@/features/materials";

export function PageLink({ page }: { page: Schemas["CardPage"] }) {
  return (
    <CitationLink courseId={useCourse().slug} passageId={page.passage_id}>
      {page.file}, p. {page.page}
    </CitationLink>
  );
}
