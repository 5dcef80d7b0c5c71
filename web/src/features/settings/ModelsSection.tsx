import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { Button, Field, FormError, Input, Loaded, Notice, Section, toast } from "@/ui";
import { ModelFields, Trial } from "./ModelFields";
import { type Choice, choiceOf } from "./providers";

type Setup = Schemas["ModelSetupView"];

const ROLES = [
  ["tutor", "Tutor", "Words the replies that students read."],
  ["classifier", "Classifier", "Reads messages into labels. A small, quick model will do."],
  ["reasoner", "Reasoner", "Longer work, such as building the course map."],
  ["vision", "Vision", "Reads images. Names cannot be removed from a photo."],
] as const;

export default function ModelsSection() {
  const setup = $api.useQuery("get", "/api/v1/models");
  return (
    <Section
      title="Language model"
      lead="Chalkmark works without one, by quoting the course. With one, students’ messages and passages of the course go to the provider that you choose, with the roster’s names, emails and ids replaced."
    >
      <Loaded query={setup}>{(saved) => <Form saved={saved} onSaved={setup.refetch} />}</Loaded>
    </Section>
  );
}

function formOf(saved: Setup) {
  const roles: Record<string, Choice | null> = {};
  for (const [role, model] of Object.entries(saved.roles)) roles[role] = choiceOf(model);
  return { default: choiceOf(saved.default), roles, timeout_seconds: saved.timeout_seconds };
}

function Form({ saved, onSaved }: { saved: Setup; onSaved: () => unknown }) {
  const [form, setForm] = useState(() => formOf(saved));
  const save = $api.useMutation("put", "/api/v1/models", {
    meta: { inline: true },
    onSuccess: (stored) => {
      setForm(formOf(stored));
      toast.success("Saved.");
      onSaved();
    },
  });
  const fixed = choiceOf(saved.from_environment);
  const timeout = form.timeout_seconds;

  function setRole(role: string, choice: Choice | null | undefined) {
    const others = Object.entries(form.roles).filter(([name]) => name !== role);
    const roles = Object.fromEntries(choice === undefined ? others : [...others, [role, choice]]);
    setForm({ ...form, roles });
  }

  function roleHint(role: string, purpose: string) {
    const tasks = saved.tasks.filter((task) => task.role === role).map((task) => task.name);
    return tasks.length ? `${purpose} Tasks: ${tasks.join(", ")}.` : purpose;
  }

  return (
    <form
      className="space-y-6"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ body: form });
      }}
    >
      {fixed ? (
        <>
          <Notice tone="neutral" title={`The main model is ${fixed.provider}:${fixed.name}`}>
            It is set by CHALKMARK_MODEL on the server. Unset that to choose one here.
          </Notice>
          <Trial model={fixed} timeout={timeout} />
        </>
      ) : (
        <ModelFields
          label="Main model"
          value={form.default}
          timeout={timeout}
          onChange={(choice) => setForm({ ...form, default: choice ?? null })}
        />
      )}
      <details open={Object.keys(saved.roles).length > 0}>
        <summary className="w-fit cursor-pointer py-1 text-[0.9375rem] font-medium">
          A model for each role, and the time-out
        </summary>
        <div className="mt-2 divide-y *:py-5">
          {ROLES.map(([role, label, purpose]) => (
            <ModelFields
              key={role}
              canInherit
              label={label}
              hint={roleHint(role, purpose)}
              value={form.roles[role]}
              timeout={timeout}
              onChange={(choice) => setRole(role, choice)}
            />
          ))}
          <Field
            label="Time-out, in seconds"
            hint="How long a model may stay silent before Chalkmark answers without it."
          >
            <Input
              required
              type="number"
              min={1}
              max={600}
              className="max-w-28"
              value={timeout || ""}
              onChange={({ target }) => setForm({ ...form, timeout_seconds: Number(target.value) })}
            />
          </Field>
        </div>
      </details>
      <FormError error={save.error} />
      <Button type="submit" variant="primary" busy={save.isPending}>
        Save models
      </Button>
    </form>
  );
}
