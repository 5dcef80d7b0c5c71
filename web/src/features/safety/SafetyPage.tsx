import { LifeBuoy } from "lucide-react";
import { Link } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { timeAgo } from "@/lib/format";
import { Button, type Column, Empty, Loaded, Page, Table, Tabs } from "@/ui";
import { CONCERNS, StatusBadge } from "./labels";

const PAGE_SIZE = 200;
const REFRESH_MS = 30_000;

const COLUMNS: Column<Schemas["IncidentSummary"]>[] = [
  {
    header: "Student",
    cell: ({ id, student, course }) => (
      <>
        <Link to={`/safety/${id}`} className="font-medium text-accent underline underline-offset-2">
          {student.name}
        </Link>
        <span className="block text-sm text-muted">{course.title}</span>
      </>
    ),
  },
  { header: "May be", cell: ({ concern }) => CONCERNS[concern], wideOnly: true },
  { header: "When", cell: ({ created_at }) => timeAgo(created_at) },
  { header: "Status", cell: (incident) => <StatusBadge incident={incident} /> },
];

export default function SafetyPage() {
  return (
    <Page
      title="Safety"
      lead="Messages that may mean a student is at risk. The screen will miss some, so an empty list does not mean that all is well."
    >
      <Tabs
        label="Concerns"
        tabs={[
          { id: "open", label: "Open", content: <Incidents closed={false} /> },
          { id: "closed", label: "Closed", content: <Incidents closed /> },
        ]}
      />
    </Page>
  );
}

function Incidents({ closed }: { closed: boolean }) {
  const query = $api.useInfiniteQuery(
    "get",
    "/api/v1/safety/incidents",
    { params: { query: { closed } } },
    {
      pageParamName: "before",
      initialPageParam: "",
      getNextPageParam: (page) => page[PAGE_SIZE - 1]?.id,
      refetchInterval: REFRESH_MS,
    },
  );
  return (
    <Loaded query={query}>
      {({ pages }) =>
        pages[0]?.length ? (
          <>
            <Table label="Concerns" rows={pages.flat()} rowKey={({ id }) => id} columns={COLUMNS} />
            {query.hasNextPage && (
              <Button className="mt-4" onClick={() => void query.fetchNextPage()}>
                Show older
              </Button>
            )}
          </>
        ) : (
          <Empty icon={LifeBuoy} title={closed ? "Nothing has been closed" : "Nothing is open"}>
            You see the concerns of each course for which you are a safety contact.
          </Empty>
        )
      }
    </Loaded>
  );
}
