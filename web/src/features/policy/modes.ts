import type { Schemas } from "@/api/client";

export type Policy = Schemas["AssignmentAnswerPolicy"]["course"];
export type Mode = Policy["mode"];

export const MODES: { mode: Mode; label: string; hint: string }[] = [
  {
    mode: "hints_only",
    label: "Hints only",
    hint: "The tutor guides, and confirms an answer once the student has found it.",
  },
  {
    mode: "after_attempts",
    label: "Solution after some attempts",
    hint: "Hints first. Asking for the answer does not count as an attempt.",
  },
  { mode: "open", label: "Open", hint: "The tutor may give the solution when asked." },
];

export function describe({ mode, attempts }: Policy): string {
  if (mode !== "after_attempts") return mode === "open" ? "open" : "hints only";
  return `solution after ${attempts} ${attempts === 1 ? "attempt" : "attempts"}`;
}
