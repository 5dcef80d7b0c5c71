import { useSearchParams } from "react-router";

export type View = "graph" | "list";

/** What the map shows. With nothing set, all topics. */
export interface Place {
  topic?: string;
  concept?: string;
  path?: string;
}

/** The place and the view live in the address, so that links and the Back button work. */
export function usePlace() {
  const [params, setParams] = useSearchParams();
  const chosen = params.get("view");
  const isNarrow = window.matchMedia("(width < 48rem)").matches;
  const view: View = chosen === "list" || (isNarrow && chosen !== "graph") ? "list" : "graph";
  const place: Place = {
    topic: params.get("topic") ?? undefined,
    concept: params.get("concept") ?? undefined,
    path: params.get("path") ?? undefined,
  };

  function address(to: Place, toView: string | null = chosen): string {
    const entries = Object.entries({ ...to, view: toView });
    return `?${new URLSearchParams(entries.filter((e): e is [string, string] => Boolean(e[1]))).toString()}`;
  }

  return { place, view, isNarrow, address, go: (to: Place) => setParams(address(to)) };
}
