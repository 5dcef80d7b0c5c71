import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { Loaded, Section, toast } from "@/ui";
import { PolicyForm } from "./PolicyForm";

const PATH = "/api/v1/courses/{course}/answer-policy";

export default function CoursePolicy() {
  const params = { path: { course: useCourse().slug } };
  const refresh = useRefresh();
  const policy = $api.useQuery("get", PATH, { params });
  const change = $api.useMutation("put", PATH, {
    meta: { inline: true },
    async onSuccess() {
      await refresh("/api/v1/courses/{course}/assignments/{assignment_id}/answer-policy");
      await refresh(PATH);
      toast.success("The answer policy is saved.");
    },
  });
  return (
    <Section
      title="Answers"
      lead="This covers the problems whose answer Chalkmark knows: your exercises and homework, and those it can solve. Course facts and worked examples are always given. An assignment can have a policy of its own."
    >
      <Loaded query={policy}>
        {(saved) => (
          <PolicyForm
            key={params.path.course}
            saved={saved}
            busy={change.isPending}
            error={change.error}
            onSave={(body) => body && change.mutate({ params, body })}
          />
        )}
      </Loaded>
    </Section>
  );
}
