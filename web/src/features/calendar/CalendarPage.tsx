import { useSearchParams } from "react-router";
import { Page, Tabs } from "@/ui";
import { Assignments } from "./Assignments";
import { TopicSchedule } from "./TopicSchedule";

const TABS = [
  { id: "assignments", label: "Assignments and exams", content: <Assignments /> },
  { id: "topics", label: "Topic schedule", content: <TopicSchedule /> },
];

export default function CalendarPage() {
  const [search, setSearch] = useSearchParams();
  return (
    <Page title="Calendar" lead="What is due, and what the class has reached.">
      <Tabs
        label="Calendar"
        tabs={TABS}
        value={search.get("tab") === "topics" ? "topics" : "assignments"}
        onChange={(tab) => setSearch({ tab }, { replace: true })}
      />
    </Page>
  );
}
