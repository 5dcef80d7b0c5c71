import type { Schemas } from "@/api/client";
import { formatList } from "@/lib/format";
import { Badge, type Tone } from "@/ui";
import type { Summary } from "./queries";

export const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export function meetingDays(days: number[]): string {
  return formatList(days.map((day) => `${DAYS[day] ?? ""}s`));
}

export function progressOf({ outcome }: Summary): string {
  if (!outcome) return "Not finished";
  return outcome === "completed" ? "Finished" : "Finished early";
}

const FOLLOW_THROUGH: Record<Schemas["FollowThrough"], [string, Tone]> = {
  done: ["Done", "good"],
  partly: ["Partly done", "accent"],
  not_done: ["Not done", "warn"],
  unclear: ["Unclear", "neutral"],
};

export function FollowThroughBadge({ of: { follow_through } }: { of: Summary }) {
  const [label, tone] = follow_through ? FOLLOW_THROUGH[follow_through] : ["No word yet"];
  return <Badge tone={tone}>{label}</Badge>;
}
