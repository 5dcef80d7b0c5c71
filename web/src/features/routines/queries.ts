import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";

export type Run = Schemas["RunView"];
export type Routine = Schemas["RoutineView"];
export type Review = Schemas["RoutineReview"];

export const ROUTINES = "/api/v1/courses/{course}/routines";
export const ROUTINE = `${ROUTINES}/{name}` as const;
export const RUNS = "/api/v1/courses/{course}/runs";

export function useRoutines() {
  return $api.useQuery("get", ROUTINES, { params: { path: { course: useCourse().slug } } });
}

export function useRun(id: string) {
  return $api.useQuery("get", `${RUNS}/{run_id}`, {
    params: { path: { course: useCourse().slug, run_id: id } },
  });
}
