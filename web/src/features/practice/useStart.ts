import { useNavigate } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { RUNS } from "@/features/routines";

/** Starts a routine and opens its run. A link resumes instead, and leaves no page to go back to. */
export function useStart({ byLink = false } = {}) {
  const course = useCourse();
  const navigate = useNavigate();
  const request = $api.useMutation("post", RUNS, {
    meta: { inline: byLink },
    onSuccess: ({ id }) => navigate(course.path(`practice/runs/${id}`), { replace: byLink }),
  });
  function start(routine: string, inputs: Record<string, string> = {}) {
    request.mutate({
      params: { path: { course: course.slug } },
      body: { routine, inputs, resume: byLink },
    });
  }
  return { start, request };
}
