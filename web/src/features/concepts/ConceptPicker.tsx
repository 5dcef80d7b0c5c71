import { type KeyboardEvent, useId, useState } from "react";
import { cn, Field, Input } from "@/ui";
import { type Concept, searchConcepts, topicOf } from "./atlas";
import { useCourseMap } from "./queries";

const MOST_SHOWN = 7;

interface PickerProps {
  label: string;
  onPick: (concept: Concept) => void;
  /** For a toolbar: the label is a placeholder, the list floats, and a pick clears the box. */
  compact?: boolean;
  /** The id of a concept not to offer. */
  except?: string;
  className?: string;
}

export function ConceptPicker({ label, onPick, compact, except, className }: PickerProps) {
  const atlas = useCourseMap().data;
  const listId = useId();
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const searching = open && text.trim() !== "";
  const found = (atlas && searching ? searchConcepts(atlas, text) : [])
    .filter((concept) => concept.id !== except)
    .slice(0, MOST_SHOWN);

  function pick(concept: Concept) {
    setText(compact ? "" : concept.name);
    setOpen(false);
    onPick(concept);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!searching) return;
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (step !== undefined) setActive((active + step) % Math.max(found.length, 1));
    else if (event.key === "Escape") setOpen(false);
    else if (event.key !== "Enter") return;
    else if (found[active]) pick(found[active]);
    event.preventDefault();
  }

  const input = (
    <Input
      role="combobox"
      aria-expanded={found.length > 0}
      aria-controls={listId}
      aria-autocomplete="list"
      aria-activedescendant={found[active] && `${listId}-${active}`}
      {...(compact && { "aria-label": label, placeholder: label })}
      autoComplete="off"
      value={text}
      onChange={(event) => {
        setText(event.target.value);
        setOpen(true);
        setActive(0);
      }}
      onKeyDown={onKeyDown}
      onBlur={() => compact && setOpen(false)}
    />
  );
  return (
    <div className={cn("relative", className)}>
      {compact ? input : <Field label={label}>{input}</Field>}
      <div
        hidden={!searching}
        className={cn(
          "mt-1 rounded-lg border bg-surface p-1.5",
          compact && "absolute inset-x-0 z-20 shadow-float",
        )}
      >
        <div id={listId} role="listbox" aria-label="Matching concepts" hidden={!found.length}>
          {found.map((concept, index) => (
            <button
              key={concept.id}
              id={`${listId}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              className="block w-full rounded-md px-2.5 py-1.5 text-left hover:bg-sunken aria-selected:bg-accent-soft"
              // The box keeps the focus, and so the list stays for the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => pick(concept)}
            >
              <span className="block wrap-break-word">{concept.name}</span>
              <span className="block truncate text-xs text-muted">
                {atlas?.topics.get(topicOf(concept))?.name}
              </span>
            </button>
          ))}
        </div>
        <p role="status" className="px-2.5 text-sm text-muted not-empty:py-1.5">
          {searching && !found.length && "No concept has that name."}
        </p>
      </div>
    </div>
  );
}
