import { useSearchParams } from "react-router";
import { Page, Tabs } from "@/ui";
import { ActionItems } from "./ActionItems";
import { Coding } from "./Coding";
import { Teams } from "./Teams";
import { Themes } from "./Themes";
import { Week } from "./Week";

const TABS = [
  { id: "week", label: "This week", content: <Week /> },
  { id: "items", label: "Action items", content: <ActionItems /> },
  { id: "themes", label: "Themes", content: <Themes /> },
  { id: "setup", label: "Set up", content: <Teams /> },
  { id: "coding", label: "Coding", content: <Coding /> },
];

export default function CoachPage() {
  const [search, setSearch] = useSearchParams();
  const tab = TABS.find(({ id }) => id === search.get("tab"))?.id ?? "week";
  return (
    <Page
      title="Teams"
      lead="What students say, after each meeting, about how their team worked together."
    >
      <Tabs
        label="Teams"
        tabs={TABS}
        value={tab}
        onChange={(id) => setSearch({ tab: id }, { replace: true })}
      />
    </Page>
  );
}
