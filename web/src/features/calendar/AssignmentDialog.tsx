import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { ConceptChoice } from "@/features/learners/ConceptChoice";
import { useCoursePath, useRefreshCourse } from "@/features/learners/queries";
import type { ReadField } from "@/lib/forms";
import { Checkbox, Field, FormDialog, Input, Select, Textarea } from "@/ui";
import { fromLocalField, toLocalField } from "./fields";

export const KINDS = { homework: "Homework", quiz: "Quiz", exam: "Exam", project: "Project" };

const DATES = [
  ["opens_at", "Opens (optional)"],
  ["due_at", "Due"],
] as const;

interface AssignmentDialogProps {
  assignment?: Schemas["AssignmentView"];
  onClose: () => void;
}

export function AssignmentDialog({ assignment, onClose }: AssignmentDialogProps) {
  const path = useCoursePath();
  const refresh = useRefreshCourse();
  // Until the teacher touches them, the concepts are the server's to find or keep.
  const [concepts, setConcepts] = useState<Schemas["NamedConcept"][]>();
  const options = { meta: { inline: true }, onSuccess: () => refresh().then(onClose) };
  const all = "/api/v1/courses/{course}/assignments";
  const create = $api.useMutation("post", all, options);
  const change = $api.useMutation("put", `${all}/{assignment_id}`, options);
  function save(field: ReadField) {
    const body = {
      title: field("title"),
      kind: field("kind") as Schemas["AssignmentKind"],
      description: field("description"),
      opens_at: fromLocalField(field("opens_at")),
      due_at: fromLocalField(field("due_at")),
      points: Number(field("points")) || null,
      published: Boolean(field("published")),
      concept_ids: concepts?.map(({ id }) => id),
    };
    if (assignment)
      change.mutate({ params: { path: { ...path, assignment_id: assignment.id } }, body });
    else create.mutate({ params: { path }, body });
  }
  return (
    <FormDialog
      title={assignment ? "Edit the assignment" : "Add an assignment"}
      description="If you choose no concepts, they are found from the title and description."
      action="Save"
      request={assignment ? change : create}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Title">
        <Input name="title" required maxLength={200} defaultValue={assignment?.title} />
      </Field>
      <div className="grid grid-cols-2 gap-3">
        <Field label="Kind">
          <Select name="kind" defaultValue={assignment?.kind}>
            {Object.entries(KINDS).map(([kind, label]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Full marks">
          <Input
            name="points"
            type="number"
            min="0.01"
            step="any"
            placeholder="100"
            defaultValue={assignment?.points ?? ""}
          />
        </Field>
      </div>
      {DATES.map(([name, label]) => (
        <Field key={name} label={label}>
          <Input
            name={name}
            type="datetime-local"
            max="2199-12-31T23:59"
            defaultValue={toLocalField(assignment?.[name])}
          />
        </Field>
      ))}
      <Field label="Description (optional)">
        <Textarea name="description" rows={2} defaultValue={assignment?.description} />
      </Field>
      <ConceptChoice
        label="Concepts"
        chosen={concepts ?? assignment?.concepts ?? []}
        onChange={setConcepts}
      />
      <Checkbox
        name="published"
        label="Students can see it, and their grades"
        defaultChecked={assignment?.published ?? true}
      />
    </FormDialog>
  );
}
