import type { InfiniteData } from "@tanstack/react-query";
import { Button } from "@/ui";

const PAGE = 50;

/** For a list that the server gives newest first, a page at a time. */
export const OLDER_PAGES = {
  pageParamName: "before",
  initialPageParam: "",
  getNextPageParam: (page: { id: string }[]) => (page.length < PAGE ? null : page.at(-1)?.id),
};

export function rowsOf<Row>({ pages }: InfiniteData<Row[]>): Row[] {
  return pages.flat();
}

interface Paged {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

export function ShowOlder({ query }: { query: Paged }) {
  return (
    query.hasNextPage && (
      <Button
        className="mt-4"
        busy={query.isFetchingNextPage}
        onClick={() => void query.fetchNextPage()}
      >
        Show older
      </Button>
    )
  );
}
