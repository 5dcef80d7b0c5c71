import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";

export type Team = Schemas["TeamView"];
export type Summary = Schemas["ReflectionSummary"];

export const REFLECTIONS = "/api/v1/courses/{course}/reflections";
export const TEAMS = "/api/v1/courses/{course}/teams";
export const COACHING = "/api/v1/courses/{course}/coaching";
export const CODING = "/api/v1/courses/{course}/coding";

export const FRESH = { staleTime: 0 };

export function usePath() {
  return { course: useCourse().slug };
}

/** Weeks and meeting days are those of the person who is looking. */
export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function useOwnReflections() {
  return $api.useQuery("get", REFLECTIONS, { params: { path: usePath(), query: { zone } } }, FRESH);
}
