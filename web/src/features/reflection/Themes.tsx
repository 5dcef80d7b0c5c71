import { Repeat } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { Badge, type Column, Empty, Loaded, Section, Select, Table } from "@/ui";
import { COACHING, FRESH, usePath, zone } from "./queries";

type Trend = Schemas["ThemeTrend"];

const TITLES: Record<Trend["theme"], string> = {
  goals: "Task and goals",
  plan: "Strategy and plan",
  adapting: "Monitoring and adapting",
  motivation: "Motivation and emotion",
  evaluation: "Evaluation",
};
const SPANS = [4, 8, 16, 36];
const WEEKS_ON_A_PHONE = 3;
const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });

export function Themes() {
  const [span, setSpan] = useState(8);
  const params = { path: usePath(), query: { zone, weeks: span } };
  const query = $api.useQuery("get", `${COACHING}/themes`, { params }, FRESH);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="max-w-xl text-sm text-muted">
          How many students told of a breakdown (▼) or a success (▲), week by week. A program reads
          the replies and is sometimes wrong, so read the transcripts before you act.
        </p>
        <Select aria-label="Span" value={span} onChange={(e) => setSpan(Number(e.target.value))}>
          {SPANS.map((weeks) => (
            <option key={weeks} value={weeks}>{`Last ${weeks} weeks`}</option>
          ))}
        </Select>
      </div>
      <Loaded query={query}>
        {({ weeks, teams }) =>
          teams.length > 0 ? (
            teams.map((team) => <TeamTable key={team.team_id} team={team} weeks={weeks} />)
          ) : (
            <Empty icon={Repeat} title="Nobody has reflected in these weeks">
              Themes appear here once students have.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function TeamTable({ team, weeks }: { team: Schemas["TeamThemes"]; weeks: string[] }) {
  const byWeek = weeks.map((monday, at): Column<Trend> => ({
    header: DAY.format(new Date(`${monday}T00:00`)).replace(" ", "\u00a0"),
    wideOnly: at < weeks.length - WEEKS_ON_A_PHONE,
    cell: (trend) => <Counts week={trend.weeks[at]} />,
  }));
  const theme = ({ theme, recurs }: Trend) => (
    <>
      {TITLES[theme]} {recurs && <Badge tone="warn">Recurring</Badge>}
    </>
  );
  return (
    <Section
      title={team.team}
      lead={`Students who reflected this week: ${team.students.at(-1) ?? 0}`}
    >
      <Table
        label={`Themes of ${team.team}`}
        rows={team.themes}
        rowKey={(trend) => trend.theme}
        columns={[{ header: "Theme", cell: theme }, ...byWeek]}
      />
    </Section>
  );
}

function Counts({ week }: { week: Schemas["ThemeWeek"] | undefined }) {
  const { breakdowns = 0, successes = 0 } = week ?? {};
  return (
    <span className="flex gap-1">
      {breakdowns > 0 && (
        <Badge tone="warn" role="img" aria-label={`Breakdown: ${breakdowns}`}>
          ▼ {breakdowns}
        </Badge>
      )}
      {successes > 0 && (
        <Badge tone="good" role="img" aria-label={`Success: ${successes}`}>
          ▲ {successes}
        </Badge>
      )}
    </span>
  );
}
