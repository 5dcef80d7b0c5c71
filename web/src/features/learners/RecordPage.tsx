import { Download } from "lucide-react";
import { useSearchParams } from "react-router";
import { useCourse } from "@/app/session";
import { buttonClass, Page, Tabs } from "@/ui";
import { ConceptsTab } from "./ConceptsTab";
import { EvidenceTab } from "./EvidenceTab";
import { MemoriesTab } from "./MemoriesTab";
import { ProfileTab } from "./ProfileTab";

const TABS = [
  { id: "profile", label: "Profile", content: <ProfileTab /> },
  { id: "concepts", label: "Concepts", content: <ConceptsTab /> },
  { id: "evidence", label: "Evidence", content: <EvidenceTab /> },
  { id: "memories", label: "Memories", content: <MemoriesTab /> },
];

export default function RecordPage() {
  const { slug } = useCourse();
  const [search, setSearch] = useSearchParams();
  const download = (
    <a href={`/api/v1/courses/${encodeURIComponent(slug)}/record`} className={buttonClass()}>
      <Download aria-hidden className="size-4" />
      Download it all
    </a>
  );
  return (
    <Page
      title="What the tutor knows"
      lead="This is what shapes your replies and your practice. If it is wrong, put it right."
      actions={download}
    >
      <Tabs
        label="Parts of your record"
        tabs={TABS}
        value={TABS.find(({ id }) => id === search.get("tab"))?.id ?? "profile"}
        onChange={(tab) => setSearch({ tab }, { replace: true })}
      />
    </Page>
  );
}
