import type { Schemas } from "@/api/client";
import { formatDate, plural } from "@/lib/format";
import { cn } from "@/ui";
import { Panel, Quiet } from "./Panel";

type Day = Schemas["ProgressDay"];

const FEWEST_ON_THE_SCALE = 4;

export function ProgressChart({ days }: { days: Day[] }) {
  const { mastered = 0, begun = 0 } = days.at(-1) ?? {};
  const active = days.filter(({ worked }) => worked > 0).length;
  const scale = Math.max(begun, FEWEST_ON_THE_SCALE);
  return (
    <Panel title="The last four weeks">
      {begun + active > 0 ? (
        <>
          <dl className="flex gap-8">
            <Figure value={mastered} label="mastered" swatch="bg-good" />
            <Figure value={begun - mastered} label="under way" swatch="bg-good/25" />
            <Figure
              value={active}
              label={`${active === 1 ? "day" : "days"} of work`}
              swatch="bg-ink/70"
            />
          </dl>
          <div
            role="img"
            aria-label={`Concepts mastered went from ${days[0]?.mastered} to ${mastered} in four weeks.`}
            className="mt-4 flex gap-0.75"
          >
            {days.map((day) => (
              <Column key={day.day} day={day} scale={scale} />
            ))}
          </div>
          <p aria-hidden className="mt-1 flex justify-between text-xs text-muted">
            <span>{days[0] && formatDate(days[0].day)}</span>
            <span>Today</span>
          </p>
        </>
      ) : (
        <Quiet>
          Your first lesson, exercise or card starts the chart. Three right answers in a row,
          without hints, are usually enough to master a concept.
        </Quiet>
      )}
    </Panel>
  );
}

function Figure({ value, label, swatch }: { value: number; label: string; swatch: string }) {
  return (
    <div className="flex flex-col-reverse">
      <dt className="flex items-center gap-1.5 text-sm text-muted">
        <span aria-hidden className={cn("size-2 rounded-full", swatch)} />
        {label}
      </dt>
      <dd className="font-serif text-3xl">{value}</dd>
    </div>
  );
}

function Column({ day: { day, mastered, begun, worked }, scale }: { day: Day; scale: number }) {
  const height = (count: number) => ({ height: `${(100 * count) / scale}%` });
  return (
    <div
      title={`${formatDate(day)}: ${mastered} mastered, ${plural(worked, "piece")} of work`}
      className="flex-1"
    >
      <div className="flex h-24 flex-col justify-end border-b border-edge/60">
        <div className="rounded-t-xs bg-good/25" style={height(begun - mastered)} />
        <div className="bg-good" style={height(mastered)} />
      </div>
      <div
        className={cn("mx-auto mt-1.5 size-1.5 rounded-full", worked ? "bg-ink/70" : "bg-line")}
      />
    </div>
  );
}
