import { Field, PasswordInput } from "@/ui";

export function NewPasswordField({ label = "New password" }: { label?: string }) {
  return (
    <Field label={label} hint="At least 8 characters. A few unrelated words work well.">
      <PasswordInput name="new-password" required minLength={8} autoComplete="new-password" />
    </Field>
  );
}
