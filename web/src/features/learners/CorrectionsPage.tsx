import { Scale } from "lucide-react";
import { $api, type Schemas } from "@/api/client";
import { Button, Empty, Loaded, Page, Tabs } from "@/ui";
import { EvidenceLine } from "./EvidenceLine";
import { ItemLinks } from "./ItemLinks";
import { useCoursePath, useRefreshCourse } from "./queries";

export default function CorrectionsPage() {
  const disputes = $api.useQuery("get", "/api/v1/courses/{course}/disputes", {
    params: { path: useCoursePath() },
  });
  const waiting = disputes.data?.length;
  return (
    <Page
      title="Corrections"
      lead="Mastery is only as good as its evidence. This is where you put that right."
    >
      <Tabs
        label="Corrections"
        tabs={[
          { id: "links", label: "Links to concepts", content: <ItemLinks /> },
          {
            id: "disputes",
            label: waiting ? `Disputes (${waiting})` : "Disputes",
            content: <Loaded query={disputes}>{(list) => <Disputes disputes={list} />}</Loaded>,
          },
        ]}
      />
    </Page>
  );
}

function Disputes({ disputes }: { disputes: Schemas["DisputeView"][] }) {
  const path = useCoursePath();
  const settle = $api.useMutation("put", "/api/v1/courses/{course}/disputes/{evidence_id}", {
    onSuccess: useRefreshCourse(),
  });
  const rule = (evidence_id: string, counts: boolean) =>
    settle.mutate({ params: { path: { ...path, evidence_id } }, body: { counts } });
  if (disputes.length === 0)
    return (
      <Empty icon={Scale} title="No disputes">
        When a student objects to something in their record, it stops counting and waits here for
        your ruling.
      </Empty>
    );
  return (
    <ul aria-label="Disputes" className="divide-y">
      {disputes.map(({ student, evidence }) => (
        <li key={evidence.id} className="flex flex-wrap items-start gap-2 py-4">
          <p className="w-full font-medium">{student}</p>
          <EvidenceLine evidence={evidence} />
          <Button size="sm" onClick={() => rule(evidence.id, false)}>
            Leave it out
          </Button>
          <Button size="sm" onClick={() => rule(evidence.id, true)}>
            It counts
          </Button>
        </li>
      ))}
    </ul>
  );
}
