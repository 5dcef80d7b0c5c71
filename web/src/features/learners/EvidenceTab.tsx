import { ScrollText, X } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { Badge, Button, Empty, Loaded } from "@/ui";
import { EvidenceLine } from "./EvidenceLine";
import { OLDER_PAGES, rowsOf, ShowOlder } from "./paging";
import { useCoursePath, useRefreshCourse } from "./queries";
import { TextDialog } from "./TextDialog";

const DISPUTE = "/api/v1/courses/{course}/evidence/{evidence_id}/dispute";

export function EvidenceTab() {
  const [search, setSearch] = useSearchParams();
  const concept = search.get("concept");
  const query = $api.useInfiniteQuery(
    "get",
    "/api/v1/courses/{course}/evidence",
    { params: { path: useCoursePath(), query: { concept } } },
    OLDER_PAGES,
  );
  return (
    <>
      {concept && (
        <Button size="sm" icon={X} className="mb-3" onClick={() => setSearch({ tab: "evidence" })}>
          Show every concept
        </Button>
      )}
      <Loaded query={query}>
        {(data) =>
          rowsOf(data).length > 0 ? (
            <ul aria-label="Evidence" className="divide-y">
              {rowsOf(data).map((evidence) => (
                <li key={evidence.id} className="flex flex-wrap items-start gap-x-4 gap-y-2 py-3">
                  <EvidenceLine evidence={evidence} />
                  <Dispute evidence={evidence} />
                </li>
              ))}
            </ul>
          ) : (
            <Empty icon={ScrollText} title="No evidence yet">
              Checked solutions, exercises, flashcards and grades are listed here as they count.
            </Empty>
          )
        }
      </Loaded>
      <ShowOlder query={query} />
    </>
  );
}

function Dispute({ evidence }: { evidence: Schemas["EvidenceView"] }) {
  const params = { path: { ...useCoursePath(), evidence_id: evidence.id } };
  const refresh = useRefreshCourse();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const raise = $api.useMutation("put", DISPUTE, {
    meta: { inline: true },
    onSuccess: () => refresh().then(close),
  });
  const withdraw = $api.useMutation("delete", DISPUTE, { onSuccess: refresh });
  if (evidence.upheld !== null)
    return (
      <Badge>Your teacher ruled that it {evidence.upheld ? "counts" : "does not count"}</Badge>
    );
  return (
    <div className="flex items-center gap-2">
      {evidence.dispute && <Badge tone="warn">Set aside</Badge>}
      <Button
        size="sm"
        variant="ghost"
        busy={withdraw.isPending}
        onClick={() => (evidence.dispute ? withdraw.mutate({ params }) : setAsking(true))}
      >
        {evidence.dispute ? "Let it count" : "Dispute"}
      </Button>
      {asking && (
        <TextDialog
          title="Dispute this"
          description="This work stops counting at once, for all its concepts. Your teacher sees your reason, and may decide that it counts after all."
          label="What is wrong with it?"
          action="Set it aside"
          request={raise}
          onSubmit={(reason) => raise.mutate({ params, body: { reason } })}
          onClose={close}
        />
      )}
    </div>
  );
}
