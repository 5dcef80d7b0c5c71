import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { toAtlas } from "./atlas";

export const MAP = "/api/v1/courses/{course}/map";

export function useMapParams() {
  return { params: { path: { course: useCourse().slug } } };
}

export function useConceptParams(conceptId: string) {
  return { params: { path: { course: useCourse().slug, concept_id: conceptId } } };
}

export function useCourseMap() {
  return $api.useQuery("get", MAP, useMapParams(), { select: toAtlas });
}

/** The options of a mutation that changes the map. With `onDone`, a form shows its error. */
export function useEditOptions(onDone?: () => void) {
  const refresh = useRefresh();
  return { meta: { inline: Boolean(onDone) }, onSuccess: () => refresh(MAP).then(onDone) };
}
