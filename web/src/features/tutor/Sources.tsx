import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { CitationLink, PassageImage } from "@/features/materials";
import { Markdown } from "@/text/Markdown";

type Citation = Schemas["Citation"];

export function Sources({ citations }: { citations: Citation[] }) {
  const course = useCourse();
  const pictured = citations.filter((citation) => citation.as_image);
  return (
    <>
      {pictured.map(({ number, passage_id, page }) => (
        <figure key={number} className="mt-4 max-w-md">
          <PassageImage courseId={course.slug} passageId={passage_id} />
          <figcaption className="mt-1 text-[0.8125rem] text-muted">
            [{number}] as printed on page {page}
          </figcaption>
        </figure>
      ))}
      <List title="Sources" citations={citations.filter(({ basis }) => basis !== "retrieved")} />
      <List
        title="Found for your question, but not cited by the model"
        citations={citations.filter(({ basis }) => basis === "retrieved")}
      />
    </>
  );
}

function List({ title, citations }: { title: string; citations: Citation[] }) {
  const course = useCourse();
  if (citations.length === 0) return null;
  return (
    <div className="mt-4 border-t pt-3">
      <h3 className="eyebrow">{title}</h3>
      <ol className="mt-1 text-sm">
        {citations.map(({ number, passage_id, file, page, heading }) => (
          <li key={number} className="flex gap-2 py-1">
            <span className="text-muted tabular-nums">[{number}]</span>
            <span className="min-w-0 wrap-anywhere">
              <CitationLink courseId={course.slug} passageId={passage_id}>
                {file}, page {page}
              </CitationLink>
              {heading && <Markdown inline text={` · ${heading}`} className="text-muted" />}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
