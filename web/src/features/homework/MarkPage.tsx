import { useState } from "react";
import { useParams } from "react-router";
import { $api, useRefresh } from "@/api/client";
import { fromLocalField, toLocalField } from "@/features/calendar/fields";
import { plural } from "@/lib/format";
import { onSubmit } from "@/lib/forms";
import { Button, ButtonLink, Field, FormDialog, Input, Loaded, Page, toast } from "@/ui";
import {
  ALL,
  marks,
  ONE,
  type Paper,
  type Problem,
  StateBadge,
  useHomeworkPath,
  when,
} from "./common";
import { ProblemSection } from "./ProblemSection";

const STUDENT = `${ONE}/students/{user_id}` as const;

function useStudentPath() {
  return { ...useHomeworkPath(), user_id: useParams().userId ?? "" };
}

export default function MarkPage() {
  const query = $api.useQuery("get", STUDENT, { params: { path: useStudentPath() } });
  const [extending, setExtending] = useState(false);
  const paper = query.data;
  const actions = (
    <>
      <ButtonLink to=".." relative="path">
        All results
      </ButtonLink>
      <Button onClick={() => setExtending(true)}>Extend or reopen</Button>
    </>
  );
  const lead = paper && (
    <>
      {paper.title} · {when(paper)} · {marks(paper.score)} of {plural(paper.points, "point")}{" "}
      <StateBadge state={paper.state} />
    </>
  );
  return (
    <Page title={paper?.student ?? "Homework"} lead={lead} actions={actions} width="text">
      <Loaded query={query}>
        {({ problems }) =>
          problems.map((problem, index) => (
            <ProblemSection key={problem.id} number={index + 1} problem={problem}>
              {problem.points > 0 && <Mark problem={problem} />}
            </ProblemSection>
          ))
        }
      </Loaded>
      {paper && extending && <DeadlineDialog paper={paper} onClose={() => setExtending(false)} />}
    </Page>
  );
}

function Mark({ problem }: { problem: Problem }) {
  const params = { path: { ...useStudentPath(), problem_id: problem.id } };
  const refresh = useRefresh();
  const give = $api.useMutation("put", `${STUDENT}/problems/{problem_id}/credit`, {
    async onSuccess() {
      await refresh(ALL);
      toast.success("The mark is saved.");
    },
  });
  const send = (credit: number | null) => give.mutate({ params, body: { credit } });
  return (
    <form
      onSubmit={onSubmit((field) => send(Number(field("points")) / problem.points))}
      className="flex flex-wrap items-end gap-2"
    >
      <Field label="Points" className="w-24">
        <Input
          key={problem.score}
          required
          name="points"
          type="number"
          min={0}
          max={problem.points}
          step="any"
          defaultValue={marks(problem.score)}
        />
      </Field>
      <Button type="submit" busy={give.isPending}>
        Save mark
      </Button>
      {problem.overruled && (
        <Button variant="ghost" onClick={() => send(null)}>
          Use the automatic mark
        </Button>
      )}
    </form>
  );
}

function DeadlineDialog({ paper, onClose }: { paper: Paper; onClose: () => void }) {
  const params = { path: useStudentPath() };
  const refresh = useRefresh();
  const extend = $api.useMutation("put", `${STUDENT}/deadline`, {
    meta: { inline: true },
    onSuccess: () => refresh(ALL).then(onClose),
  });
  return (
    <FormDialog
      title="Extend or reopen"
      description="Until the deadline they can answer again, even if they had handed in. Attempts already used stay used."
      action="Save deadline"
      request={extend}
      onSubmit={(field) =>
        extend.mutate({ params, body: { due_at: fromLocalField(field("due")) } })
      }
      onClose={onClose}
    >
      <Field label="Their own deadline" hint="Leave it empty for the class’s deadline.">
        <Input
          name="due"
          type="datetime-local"
          defaultValue={toLocalField(paper.extended ? paper.due_at : null)}
        />
      </Field>
    </FormDialog>
  );
}
