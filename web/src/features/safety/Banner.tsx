import { LifeBuoy } from "lucide-react";
import { Link } from "react-router";
import { $api } from "@/api/client";
import { plural } from "@/lib/format";

const REFRESH_MS = 30_000;

/** Stays on every page until each incident has been acknowledged. */
export function Banner() {
  const { data } = $api.useQuery("get", "/api/v1/safety/duty", undefined, {
    refetchInterval: (query) => query.state.data?.is_contact !== false && REFRESH_MS,
  });
  if (!data?.unacknowledged) return null;
  return (
    <div role="alert" className="sticky top-(--top-bar) z-20 h-banner print:hidden">
      <Link
        to="/safety"
        className="flex h-full items-center justify-center gap-2 bg-bad px-4 text-sm font-medium text-paper underline-offset-4 -outline-offset-4 hover:underline"
      >
        <LifeBuoy aria-hidden className="size-4 shrink-0" />
        {plural(data.unacknowledged, "safety concern needs", "safety concerns need")} your attention
      </Link>
    </div>
  );
}
