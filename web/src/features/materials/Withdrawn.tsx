import { BookX } from "lucide-react";
import type { ReactNode } from "react";
import { errorMessage, hasStatus } from "@/api/errors";
import { Empty } from "@/ui";

/** Stands in for what staff have deleted or hidden, even if the browser still holds a copy. */
export function Withdrawn({ error, children }: { error: unknown; children: ReactNode }) {
  if (!hasStatus(error, 404)) return children;
  return (
    <Empty icon={BookX} title="This is not available">
      {errorMessage(error)} It may have been changed, hidden or deleted.
    </Empty>
  );
}
