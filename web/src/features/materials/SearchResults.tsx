import { keepPreviousData } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { Link } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { plural } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Empty, Loaded, Notice } from "@/ui";
import { passagePath } from "./queries";

export function SearchResults({ q }: { q: string }) {
  const { slug } = useCourse();
  const query = $api.useQuery(
    "get",
    "/api/v1/courses/{course}/search",
    { params: { path: { course: slug }, query: { q } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query}>
      {({ covered, hits }) => (
        <>
          <p role="status" className="sr-only">
            {plural(hits.length, "passage")} found.
          </p>
          {hits.length === 0 && (
            <Empty icon={SearchX} title="Nothing matches">
              Try other words, or a whole question.
            </Empty>
          )}
          {hits.length > 0 && !covered && (
            <Notice className="mb-2">
              The course does not seem to treat this. These are the nearest passages.
            </Notice>
          )}
          <ol aria-label="Search results" className="max-w-3xl divide-y">
            {hits.map(({ passage, quote }) => (
              <li key={passage.id} className="py-4 wrap-anywhere">
                <Link className="link font-serif text-lg" to={passagePath(slug, passage)}>
                  {passage.file}, page {passage.page}
                </Link>
                <p className="mb-1 text-sm text-muted">
                  <Markdown inline text={passage.path.slice(-2).join(" › ")} />
                </p>
                <Markdown text={quote} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}
