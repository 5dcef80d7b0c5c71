import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";

export type BankEntry = Schemas["BankEntry"];

export const BANK = "/api/v1/courses/{course}/bank";
export const DIFFICULTIES = { 1: "Easy", 2: "Medium", 3: "Hard" } as const;

export function useCourseParams() {
  return { params: { path: { course: useCourse().slug } } };
}

export function useBank() {
  return $api.useQuery("get", BANK, useCourseParams());
}

export function matches(search: string, ...texts: string[]): boolean {
  const whole = texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => whole.includes(word));
}
