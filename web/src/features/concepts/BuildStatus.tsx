import { useEffect, useRef } from "react";
import { $api, useRefresh } from "@/api/client";
import { plural, timeAgo } from "@/lib/format";
import { Progress } from "@/ui";
import { MAP, useMapParams } from "./queries";

/** For staff: how the map was built, or how far a build has got. A new map is fetched at once. */
export function BuildStatus() {
  const refresh = useRefresh();
  const status = $api.useQuery("get", `${MAP}/status`, useMapParams(), {
    refetchInterval: (query) => (query.state.data?.stage ? 1500 : 5000),
  }).data;
  const shown = useRef<string>(undefined);
  useEffect(() => {
    if (shown.current !== undefined && shown.current !== status?.revision) void refresh(MAP);
    shown.current = status?.revision;
  }, [refresh, status?.revision]);

  if (status?.stage) {
    return (
      <div className="flex items-center gap-3 text-sm text-muted">
        {status.stage}…
        <Progress label={status.stage} value={status.progress} className="w-32" />
      </div>
    );
  }
  if (!status?.built_at) return null;
  return (
    <p className="text-sm text-muted">
      Built {timeAgo(status.built_at)}, with {status.model ?? "no language model"}.
      {status.unread > 0 &&
        ` ${plural(status.unread, "request")} went unanswered: bring the map up to date to try again.`}
    </p>
  );
}
