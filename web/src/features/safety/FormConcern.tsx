import { useQueryClient } from "@tanstack/react-query";
import { lazy, Suspense, useEffect, useState } from "react";
import { errorMessage, isSafetyConcern } from "@/api/errors";
import { Dialog } from "@/ui";

const SafetyReply = lazy(async () => ({ default: (await import("./SafetyReply")).SafetyReply }));

/** Shows the school's reply when what was sent from any form raises a concern. */
export function FormConcern() {
  const client = useQueryClient();
  const [reply, setReply] = useState("");
  useEffect(
    () =>
      client.getMutationCache().subscribe((event) => {
        if (event.type === "updated" && event.action.type === "error") {
          if (isSafetyConcern(event.action.error)) setReply(errorMessage(event.action.error));
        }
      }),
    [client],
  );
  return (
    <Dialog open={reply !== ""} title="Before you go on" size="lg" onClose={() => setReply("")}>
      <Suspense>
        <SafetyReply text={reply} />
      </Suspense>
      <p className="mt-4 text-sm text-muted">
        Your work is still in the form. If it was only schoolwork, send it again and it will go
        through.
      </p>
    </Dialog>
  );
}
