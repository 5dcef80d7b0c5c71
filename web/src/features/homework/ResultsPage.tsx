import { Download, Users } from "lucide-react";
import { Link } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { formatDateTime, plural } from "@/lib/format";
import {
  Badge,
  buttonClass,
  ButtonLink,
  type Column,
  Empty,
  Loaded,
  Page,
  Section,
  Table,
} from "@/ui";
import { marks, ONE, StateBadge, useHomeworkPath } from "./common";

type Results = Schemas["HomeworkResults"];
type Row = Schemas["ResultRow"];
type Numbered = Schemas["ResultColumn"] & { number: number };

const BY_PROBLEM: Column<Numbered>[] = [
  { header: "Problem", cell: (problem) => problem.number },
  { header: "Commonest error", cell: (problem) => problem.commonest_error ?? "None named" },
  { header: "Tried", cell: (problem) => problem.tried, align: "right" },
  { header: "Solved", cell: (problem) => problem.solved, align: "right" },
];

export default function ResultsPage() {
  const path = useHomeworkPath();
  const query = $api.useQuery("get", `${ONE}/results`, { params: { path } });
  const own = `/c/${path.course}/homework/${path.assignment_id}`;
  const file = `/api/v1/courses/${path.course}/homework/${path.assignment_id}/results.csv`;
  const due = query.data?.due_at;
  const actions = (
    <>
      <ButtonLink to={own}>Try it</ButtonLink>
      <ButtonLink to={`${own}/edit`}>Edit</ButtonLink>
      <a href={file} className={buttonClass()}>
        <Download aria-hidden className="size-4" />
        Download CSV
      </a>
    </>
  );
  return (
    <Page
      title={query.data?.title ?? "Results"}
      lead={due && `Due ${formatDateTime(due)}`}
      actions={actions}
    >
      <Loaded query={query}>
        {(results) =>
          results.rows.length === 0 ? (
            <Empty icon={Users} title="No students yet">
              Their results appear here once they join the course.
            </Empty>
          ) : (
            <>
              <Table
                label="Results"
                rows={results.rows}
                rowKey={(row) => row.user_id}
                columns={columnsOf(results)}
              />
              <p className="mt-3 text-sm text-muted">
                Attempts are in brackets. Open a student to read their replies, change a mark or
                give an extension.
              </p>
              <Section title="By problem">
                <Table
                  label="Results by problem"
                  rows={results.columns.map((problem, index) => ({
                    ...problem,
                    number: index + 1,
                  }))}
                  rowKey={(problem) => problem.problem_id}
                  columns={BY_PROBLEM}
                />
              </Section>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function columnsOf({ columns, points }: Results): Column<Row>[] {
  return [
    {
      header: "Student",
      cell: (row) => (
        <Link to={row.user_id} className="font-medium text-accent hover:underline">
          {row.name}
        </Link>
      ),
    },
    { header: "Status", cell: (row) => <Status row={row} /> },
    ...columns.map((_, index): Column<Row> => ({
      header: `P${index + 1}`,
      cell: ({ cells: { [index]: cell } }) => cell && <Cell cell={cell} />,
      align: "right",
      wideOnly: true,
    })),
    {
      header: `Of ${marks(points)}`,
      cell: (row) => <span className="font-medium">{row.started ? marks(row.score) : "–"}</span>,
      align: "right",
    },
  ];
}

function Status({ row }: { row: Row }) {
  const waiting = row.cells.filter((cell) => cell.needs_marking).length;
  return (
    <span className="flex flex-wrap gap-1">
      {row.started ? <StateBadge state={row.state} /> : <Badge>Not started</Badge>}
      {row.extension && <Badge>Extended</Badge>}
      {waiting > 0 && <Badge tone="warn">{plural(waiting, "answer")} to mark</Badge>}
    </span>
  );
}

function Cell({ cell: { score, attempts } }: { cell: Schemas["ResultCell"] }) {
  if (attempts === 0 && score === 0) return <span className="text-muted">–</span>;
  return (
    <span className="whitespace-nowrap">
      {marks(score)} <span className="text-sm text-muted">({attempts})</span>
    </span>
  );
}
