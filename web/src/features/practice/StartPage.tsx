import { useEffect, useEffectEvent, useRef } from "react";
import { useParams, useSearchParams } from "react-router";
import { ErrorState, Loading } from "@/ui";
import { useStart } from "./useStart";

/** What other pages link to: the query string holds the routine's learner inputs. */
export default function StartPage() {
  const { routine = "" } = useParams();
  const [query] = useSearchParams();
  const { start, request } = useStart({ byLink: true });
  const begin = () => start(routine, Object.fromEntries(query));
  const begun = useRef(false);
  const beginOnce = useEffectEvent(() => {
    if (!begun.current) begin();
    begun.current = true;
  });
  useEffect(() => beginOnce(), []);
  return request.error ? (
    <ErrorState error={request.error} retry={begin} />
  ) : (
    <Loading label="Starting…" />
  );
}
