import { useId, useState } from "react";
import { onSubmit } from "@/lib/forms";
import { Button, Field, FormError, Input } from "@/ui";
import { describe, type Mode, MODES, type Policy } from "./modes";

interface Props {
  saved: Policy | null;
  /** Offers to follow this policy, which is saved as null. */
  inherited?: Policy;
  busy: boolean;
  error: unknown;
  onSave: (policy: Policy | null) => void;
}

export function PolicyForm({ saved, inherited, busy, error, onSave }: Props) {
  const id = useId();
  const [mode, setMode] = useState<Mode | null>(saved?.mode ?? null);
  const attempts = (saved ?? inherited)?.attempts ?? 3;
  const following = inherited
    ? [{ mode: null, label: "Same as the course", hint: `At present: ${describe(inherited)}.` }]
    : [];
  const submit = onSubmit((field) =>
    onSave(mode && { mode, attempts: Number(field("attempts")) || attempts }),
  );
  return (
    <form onSubmit={submit} className="max-w-xl space-y-4">
      <fieldset className="space-y-3">
        <legend className="mb-3 text-sm font-medium">When a student asks for an answer</legend>
        {[...following, ...MODES].map((option) => (
          <div key={option.label} className="grid grid-cols-[auto_1fr] gap-x-2.5">
            <input
              id={`${id}-${option.mode}`}
              type="radio"
              name="mode"
              checked={option.mode === mode}
              onChange={() => setMode(option.mode)}
              aria-describedby={`${id}-${option.mode}-hint`}
              className="mt-1 size-4 accent-accent"
            />
            <label htmlFor={`${id}-${option.mode}`} className="text-[0.9375rem] leading-6">
              {option.label}
            </label>
            <p id={`${id}-${option.mode}-hint`} className="col-start-2 text-sm text-muted">
              {option.hint}
            </p>
          </div>
        ))}
      </fieldset>
      {mode === "after_attempts" && (
        <Field label="Attempts before the solution">
          <Input
            name="attempts"
            type="number"
            required
            min={1}
            max={20}
            defaultValue={attempts}
            className="w-24"
          />
        </Field>
      )}
      <FormError error={error} />
      <Button type="submit" busy={busy}>
        Save answer policy
      </Button>
    </form>
  );
}
