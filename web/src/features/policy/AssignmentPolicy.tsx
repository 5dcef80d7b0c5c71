import { useMutation } from "@tanstack/react-query";
import { $api, api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { Loaded, toast } from "@/ui";
import type { Policy } from "./modes";
import { PolicyForm } from "./PolicyForm";

const PATH = "/api/v1/courses/{course}/assignments/{assignment_id}/answer-policy";

/** A form of its own, so it goes beside another form and not inside one. For teachers. */
export function AssignmentPolicy({ assignmentId }: { assignmentId: string }) {
  const params = { path: { course: useCourse().slug, assignment_id: assignmentId } };
  const refresh = useRefresh();
  const policy = $api.useQuery("get", PATH, { params });
  const change = useMutation({
    meta: { inline: true },
    async mutationFn(body: Policy | null) {
      await (body ? api.PUT(PATH, { params, body }) : api.DELETE(PATH, { params }));
    },
    async onSuccess() {
      await refresh(PATH);
      toast.success("The answer policy is saved.");
    },
  });
  return (
    <Loaded query={policy}>
      {({ own, course }) => (
        <PolicyForm
          key={assignmentId}
          saved={own}
          inherited={course}
          busy={change.isPending}
          error={change.error}
          onSave={change.mutate}
        />
      )}
    </Loaded>
  );
}
