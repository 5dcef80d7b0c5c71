import type { Schemas } from "@/api/client";
import { Badge, cn, type Tone } from "@/ui";

export type Standing = Schemas["ConceptStanding"];

export const BANDS: Record<Schemas["Band"], { label: string; tone: Tone; fill: string }> = {
  mastered: { label: "Mastered", tone: "good", fill: "bg-good" },
  learning: { label: "Learning", tone: "warn", fill: "bg-warn/50" },
  struggling: { label: "Needs practice", tone: "bad", fill: "bg-bad" },
  unseen: { label: "Not started", tone: "neutral", fill: "bg-line" },
};

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export function BandBadge({ band }: { band: Schemas["Band"] }) {
  return <Badge tone={BANDS[band].tone}>{BANDS[band].label}</Badge>;
}

export function MasteryBar({ standing, className }: { standing: Standing; className?: string }) {
  return (
    <span className={cn("flex items-center gap-2 text-sm tabular-nums", className)}>
      <span aria-hidden className="h-1.5 min-w-10 flex-1 overflow-hidden rounded-full bg-line">
        <span
          className={cn("block h-full rounded-full", BANDS[standing.band].fill)}
          style={{ width: percent(standing.mastery) }}
        />
      </span>
      <span className="w-9 text-right">{percent(standing.mastery)}</span>
    </span>
  );
}

export function BandLegend({ className }: { className?: string }) {
  return (
    <ul className={cn("flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted", className)}>
      {Object.values(BANDS).map(({ label, fill }) => (
        <li key={label} className="flex items-center gap-1.5">
          <span aria-hidden className={cn("size-2.5 rounded-full", fill)} />
          {label}
        </li>
      ))}
    </ul>
  );
}
