import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";

/** The server counts days in this zone. */
export const IN_MY_ZONE = { zone: Intl.DateTimeFormat().resolvedOptions().timeZone };

export function useCoursePath() {
  return { course: useCourse().slug };
}

/** One change to the record can show on any page of the course. */
export function useRefreshCourse(): () => Promise<void> {
  const refresh = useRefresh();
  return () => refresh("/api/v1/courses/{course}");
}

export function useMastery() {
  return $api.useQuery("get", "/api/v1/courses/{course}/mastery", {
    params: { path: useCoursePath() },
  });
}

export function useProfile() {
  return $api.useQuery("get", "/api/v1/courses/{course}/profile", {
    params: { path: useCoursePath() },
  });
}

export function useProfileChange(onDone?: () => void) {
  const refresh = useRefreshCourse();
  return $api.useMutation("patch", "/api/v1/courses/{course}/profile", {
    meta: { inline: Boolean(onDone) },
    onSuccess: () => refresh().then(onDone),
  });
}

export function useConceptLinks() {
  const { path } = useCourse();
  return {
    lesson: (id: string) => path(`practice/start/lesson?concept=${id}`),
    practice: (id: string) => path(`practice/start/practice?concepts=${id}`),
    map: (id: string) => path(`map?concept=${id}`),
    plan: (id: string) => path(`path?concept=${id}`),
    evidence: (id: string) => path(`record?tab=evidence&concept=${id}`),
  };
}
