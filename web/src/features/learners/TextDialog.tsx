import type { ComponentProps } from "react";
import { Field, FormDialog, Textarea } from "@/ui";

type TextDialogProps = Omit<ComponentProps<typeof FormDialog>, "onSubmit" | "children"> & {
  label: string;
  initial?: string;
  optional?: boolean;
  maxLength?: number;
  onSubmit: (text: string) => void;
};

/** Asks for one piece of text. */
export function TextDialog({
  label,
  initial,
  optional,
  maxLength = 1000,
  onSubmit,
  ...dialog
}: TextDialogProps) {
  return (
    <FormDialog {...dialog} onSubmit={(field) => onSubmit(field("text"))}>
      <Field label={label}>
        <Textarea name="text" required={!optional} maxLength={maxLength} defaultValue={initial} />
      </Field>
    </FormDialog>
  );
}
