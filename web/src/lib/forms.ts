import type { SubmitEvent } from "react";

/** An `onSubmit` handler. `action` is given a function that reads a field by its name. */
export function onSubmit(action: (field: (name: string) => string, form: HTMLFormElement) => void) {
  return (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    action((name) => {
      const value = data.get(name);
      return typeof value === "string" ? value : "";
    }, event.currentTarget);
  };
}
