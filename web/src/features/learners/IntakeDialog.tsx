import type { Schemas } from "@/api/client";
import type { ReadField } from "@/lib/forms";
import { Field, FormDialog, Textarea } from "@/ui";
import { ASKED, QUESTIONS } from "./intake";
import { useCoursePath, useProfileChange } from "./queries";

interface IntakeProps {
  profile?: Schemas["ProfileView"];
  onClose: () => void;
}

export function IntakeDialog({ profile, onClose }: IntakeProps) {
  const path = useCoursePath();
  const change = useProfileChange(onClose);
  function submit(field: ReadField) {
    const choices = Object.fromEntries(ASKED.map((name) => [name, field(name) || null]));
    change.mutate({ params: { path }, body: { goals: field("goals"), ...choices } });
  }
  return (
    <FormDialog
      title="How you like to learn"
      description="Answer any or none. You can change them later."
      action="Save"
      request={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="What do you want from this course?">
        <Textarea name="goals" rows={2} maxLength={1000} defaultValue={profile?.goals} />
      </Field>
      {ASKED.map((name) => (
        <fieldset key={name}>
          <legend className="mb-1.5 text-sm font-medium">{QUESTIONS[name].question}</legend>
          <div className="flex flex-wrap gap-2">
            {Object.entries(QUESTIONS[name].answers).map(([value, label]) => (
              <label
                key={value}
                className="flex min-h-10 cursor-pointer items-center gap-2 rounded-md border px-3 text-sm has-checked:border-accent has-checked:bg-accent-soft"
              >
                <input
                  type="radio"
                  name={name}
                  value={value}
                  defaultChecked={profile?.[name] === value}
                  className="accent-accent"
                />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </FormDialog>
  );
}
