import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { $api, api, type Schemas, unwrap, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { fromLocalField, toLocalField } from "@/features/calendar/fields";
import { AssignmentPolicy } from "@/features/policy";
import { useDraft } from "@/lib/draft";
import { onSubmit } from "@/lib/forms";
import { Button, Checkbox, Field, FormError, Input, Loaded, Page, Section, Textarea } from "@/ui";
import { ALL, ONE, useHomeworkPath } from "./common";
import { ProblemChooser } from "./ProblemChooser";

type Plan = Schemas["HomeworkPlan-Output"];

const NEW: Plan = {
  title: "",
  description: "",
  opens_at: null,
  due_at: null,
  published: true,
  attempts: 3,
  offers_hints: true,
  problems: [],
};

export default function PlanPage() {
  const path = useHomeworkPath();
  const isSaved = path.assignment_id !== "";
  const isTeacher = useCourse().role === "teacher";
  const saved = $api.useQuery("get", `${ONE}/plan`, { params: { path } }, { enabled: isSaved });
  return (
    <Page title={isSaved ? "Edit homework" : "Set homework"} width="text">
      {isSaved ? (
        <Loaded query={saved}>{(plan) => <PlanForm start={plan} />}</Loaded>
      ) : (
        <PlanForm start={NEW} />
      )}
      {saved.data && isTeacher && (
        <Section
          title="Answers"
          lead="What the tutor may give away. Here, a solution shows only once the student can no longer answer."
        >
          <AssignmentPolicy assignmentId={path.assignment_id} />
        </Section>
      )}
    </Page>
  );
}

function PlanForm({ start }: { start: Plan }) {
  const path = useHomeworkPath();
  const { course, assignment_id: id } = path;
  const navigate = useNavigate();
  const refresh = useRefresh();
  const [plan, setPlan, clearPlan] = useDraft(`homework-plan:${course}:${id}`, start);
  const change = (part: Partial<Plan>) => setPlan({ ...plan, ...part });
  async function leave(savedId: string) {
    await navigate(`/c/${course}/homework${savedId && `/${savedId}/results`}`);
    clearPlan();
  }
  const save = useMutation({
    meta: { inline: true },
    mutationFn: () =>
      unwrap(
        id
          ? api.PUT(`${ONE}/plan`, { params: { path }, body: plan })
          : api.POST(ALL, { params: { path: { course } }, body: plan }),
      ),
    async onSuccess(made) {
      await refresh("/api/v1/courses/{course}");
      await leave(made.id);
    },
  });
  const moment = (label: string, name: "opens_at" | "due_at") => (
    <Field label={label}>
      <Input
        type="datetime-local"
        defaultValue={toLocalField(plan[name])}
        max="9999-12-31T23:59"
        onChange={(event) => change({ [name]: fromLocalField(event.target.value) })}
      />
    </Field>
  );
  return (
    <form onSubmit={onSubmit(() => save.mutate())} className="space-y-5">
      <Field label="Title">
        <Input
          required
          value={plan.title}
          onChange={(event) => change({ title: event.target.value })}
        />
      </Field>
      <Field label="Instructions">
        <Textarea
          rows={2}
          value={plan.description}
          onChange={(event) => change({ description: event.target.value })}
        />
      </Field>
      <div className="grid gap-4 sm:grid-cols-[1fr_1fr_9rem]">
        {moment("Opens", "opens_at")}
        {moment("Due", "due_at")}
        <Field label="Attempts a problem">
          <Input
            type="number"
            min={1}
            max={100}
            placeholder="No limit"
            value={plan.attempts ?? ""}
            onChange={(event) => change({ attempts: Number(event.target.value) || null })}
          />
        </Field>
      </div>
      <Checkbox
        label="Offer hints"
        hint="Where the numbers vary, the last hint works through a similar problem."
        checked={plan.offers_hints}
        onChange={(event) => change({ offers_hints: event.target.checked })}
      />
      <Checkbox
        label="Show it to students"
        checked={plan.published}
        onChange={(event) => change({ published: event.target.checked })}
      />
      <ProblemChooser chosen={plan.problems} onChange={(problems) => change({ problems })} />
      <FormError error={save.error} />
      <div className="flex gap-2">
        <Button
          type="submit"
          variant="primary"
          disabled={plan.problems.length === 0}
          busy={save.isPending}
        >
          Save homework
        </Button>
        <Button onClick={() => void leave(id)}>Cancel</Button>
      </div>
    </form>
  );
}
