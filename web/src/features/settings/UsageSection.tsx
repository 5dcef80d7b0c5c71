import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { Loaded, Section, Select, Table } from "@/ui";

type Line = Schemas["UsageLine"];

const COUNTS = [
  { header: "Calls", field: "calls", wideOnly: true },
  { header: "Failed", field: "failures", wideOnly: true },
  { header: "Tokens in", field: "input_tokens", wideOnly: false },
  { header: "Tokens out", field: "output_tokens", wideOnly: false },
] as const;

function byCourse(lines: Line[]): Line[] {
  const totals = new Map<string | null, Line>();
  for (const line of lines) {
    const total = totals.get(line.course);
    if (total) for (const { field } of COUNTS) total[field] += line[field];
    else totals.set(line.course, { ...line });
  }
  const tokens = (line: Line) => line.input_tokens + line.output_tokens;
  return [...totals.values()].sort((a, b) => tokens(b) - tokens(a));
}

const countColumns = COUNTS.map(({ field, ...column }) => ({
  ...column,
  align: "right" as const,
  cell: (line: Line) => line[field].toLocaleString(),
}));

export default function UsageSection() {
  const [days, setDays] = useState(30);
  const usage = $api.useQuery("get", "/api/v1/models/usage", { params: { query: { days } } });
  return (
    <Section
      title="Token usage"
      lead="As the providers report it. Choose a course to see each of its students."
      actions={
        <Select
          aria-label="Period"
          value={days}
          onChange={({ target }) => setDays(Number(target.value))}
        >
          <option value={1}>Last 24 hours</option>
          <option value={7}>Last 7 days</option>
          <option value={30}>Last 30 days</option>
          <option value={365}>Last year</option>
        </Select>
      }
    >
      <Loaded query={usage}>{(lines) => <Totals lines={lines} />}</Loaded>
    </Section>
  );
}

function Totals({ lines }: { lines: Line[] }) {
  const [chosen, setChosen] = useState<string>();
  const people = lines.filter((line) => line.course === chosen);
  if (lines.length === 0) return <p className="text-muted">No model was used in this period.</p>;

  const courseCell = ({ course, course_title }: Line) =>
    course ? (
      <button
        type="button"
        className="link text-left"
        aria-expanded={course === chosen}
        onClick={() => setChosen(course === chosen ? undefined : course)}
      >
        {course_title}
      </button>
    ) : (
      "Connection tests and deleted courses"
    );
  return (
    <div className="space-y-8">
      <Table
        label="Tokens by course"
        rows={byCourse(lines)}
        rowKey={(line) => line.course ?? ""}
        columns={[{ header: "Course", cell: courseCell }, ...countColumns]}
      />
      {people[0] && (
        <Table
          label="Tokens by person"
          rows={people}
          rowKey={(line) => line.username ?? ""}
          columns={[
            {
              header: `In ${people[0].course_title}`,
              cell: (line) => line.name ?? "Work for the whole course",
            },
            ...countColumns,
          ]}
        />
      )}
    </div>
  );
}
