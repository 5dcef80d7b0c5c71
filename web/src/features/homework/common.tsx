import { useParams } from "react-router";
import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatDateTime } from "@/lib/format";
import { Badge, type Tone } from "@/ui";

export type Paper = Schemas["PaperView"];
export type Problem = Schemas["ProblemView"];
type State = Schemas["PaperState"];

export const ALL = "/api/v1/courses/{course}/homework";
export const ONE = `${ALL}/{assignment_id}` as const;

const STATES: Record<State, [string, Tone]> = {
  upcoming: ["Not open yet", "neutral"],
  open: ["Open", "accent"],
  handed_in: ["Handed in", "good"],
  closed: ["Closed", "neutral"],
};

export function useHomeworkPath() {
  return { course: useCourse().slug, assignment_id: useParams().id ?? "" };
}

export function StateBadge({ state }: { state: State }) {
  const [label, tone] = STATES[state];
  return <Badge tone={tone}>{label}</Badge>;
}

export const marks = (score: number) => String(Number(score.toFixed(2)));

export function when({ state, opens_at, due_at }: Schemas["HomeworkSummary"]): string {
  if (state === "upcoming" && opens_at) return `Opens ${formatDateTime(opens_at)}`;
  return due_at ? `Due ${formatDateTime(due_at)}` : "No deadline";
}
