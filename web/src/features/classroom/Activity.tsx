import type { Schemas } from "@/api/client";
import { Panel, Quiet } from "@/features/today/Panel";
import { formatDate, plural } from "@/lib/format";
import { cn } from "@/ui";
import { PRINTED } from "@/ui/charts";
import { useOpenEvidence } from "./trail";

type Day = Schemas["ClassDay"];

const SERIES = [
  { name: "work", label: "Pieces of work", fill: "bg-accent" },
  { name: "questions", label: "Questions", fill: "bg-warn/50" },
] as const;

const total = (day: Day) => day.work + day.questions;

function inWords({ day, students, work, questions }: Day): string {
  const pieces = plural(work, "piece of work", "pieces of work");
  return `${formatDate(day)}: ${plural(students, "student")}, ${pieces}, ${plural(questions, "question")}`;
}

export function Activity({ days }: { days: Day[] }) {
  const open = useOpenEvidence();
  const most = Math.max(...days.map(total));
  const legend = (
    <ul aria-hidden className="flex gap-4 text-xs text-muted">
      {SERIES.map(({ label, fill }) => (
        <li key={label} className="flex items-center gap-1.5">
          <span className={cn("size-2.5 rounded-xs", PRINTED, fill)} />
          {label}
        </li>
      ))}
    </ul>
  );
  if (most === 0) {
    return (
      <Panel title="Activity">
        <Quiet>No work and no questions in this period.</Quiet>
      </Panel>
    );
  }
  return (
    <Panel title="Activity" action={legend}>
      {/* Reversed, so that a period too long for the page opens at today. */}
      <div className="flex flex-row-reverse overflow-x-auto p-1">
        <ol className="flex flex-1 gap-0.5">
          {days.map((day, index) => (
            <li key={day.day} className="min-w-7 flex-1">
              <button
                type="button"
                aria-label={`${total(day)} in all on ${inWords(day)}`}
                title={inWords(day)}
                disabled={total(day) === 0}
                onClick={() =>
                  open({
                    title: inWords(day),
                    lookup: { of: "active", since: day.since, until: day.until },
                  })
                }
                className="flex h-40 w-full flex-col-reverse items-center gap-px border-b border-edge enabled:hover:bg-ink/6"
              >
                {SERIES.map(({ name, fill }) => (
                  <span
                    key={name}
                    className={cn("w-full max-w-10", PRINTED, fill)}
                    style={{ height: `${(85 * day[name]) / most}%` }}
                  />
                ))}
                <span className="text-xs text-muted">{total(day) || ""}</span>
              </button>
              <DayLabel day={day.day} isFirst={index === 0} />
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}

function DayLabel({ day, isFirst }: { day: string; isFirst: boolean }) {
  const date = new Date(`${day}T00:00`);
  return (
    <p aria-hidden className="mt-1 text-center text-xs text-muted">
      {date.getDate()}
      {(isFirst || date.getDate() === 1) && (
        <span className="block">{date.toLocaleDateString(undefined, { month: "short" })}</span>
      )}
    </p>
  );
}
