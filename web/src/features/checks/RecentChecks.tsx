import { Link } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { timeAgo } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Badge, Button, Loaded, Section } from "@/ui";
import { describeVerdict } from "./verdicts";

const PAGE_SIZE = 10;

export function RecentChecks() {
  const course = useCourse();
  const query = $api.useInfiniteQuery(
    "get",
    "/api/v1/courses/{course}/checks",
    { params: { path: { course: course.slug }, query: { limit: PAGE_SIZE } } },
    {
      pageParamName: "before",
      initialPageParam: "",
      getNextPageParam: (page) => (page.length === PAGE_SIZE ? page.at(-1)?.id : undefined),
    },
  );
  if (query.isPending || query.data?.pages[0]?.length === 0) return null;
  return (
    <Section title="Recent checks">
      <Loaded query={query}>
        {({ pages }) => (
          <ul className="-mx-2 -mt-2">
            {pages.flat().map(({ id, problem, verdict, created_at }) => {
              const { name, tone } = describeVerdict(verdict);
              return (
                <li key={id}>
                  <Link
                    to={course.path(`check/${id}`)}
                    className="flex items-center gap-4 rounded-md px-2 py-2.5 hover:bg-sunken"
                  >
                    <Markdown
                      inline
                      text={problem.trim() || "Working with no problem given"}
                      className="min-w-0 flex-1 truncate font-serif text-[1.0625rem]"
                    />
                    <Badge tone={tone}>{name}</Badge>
                    <span className="w-28 text-right text-sm text-muted max-sm:hidden">
                      {timeAgo(created_at)}
                    </span>
                  </Link>
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
      {query.hasNextPage && (
        <Button
          size="sm"
          className="mt-3"
          busy={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          Show older
        </Button>
      )}
    </Section>
  );
}
