import type { SubmitEvent } from "react";

/** Gives the value of the field with this name: empty for a box that is not ticked. */
export type ReadField = (name: string) => string;

/** Makes a form's `onSubmit` handler. */
export function onSubmit(action: (field: ReadField, form: HTMLFormElement) => void) {
  return (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    action((name) => {
      const value = data.get(name);
      return typeof value === "string" ? value : "";
    }, event.currentTarget);
  };
}
