import { X } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router";
import type { Schemas } from "@/api/client";
import { Button, Field, Select } from "@/ui";
import { useStart } from "./useStart";

type Concept = Schemas["PracticeConcept"];

const NOTES = {
  unseen: "",
  struggling: " (needs work)",
  learning: " (under way)",
  mastered: " (mastered)",
};

export function SessionForm({ concepts }: { concepts: Concept[] }) {
  const [query] = useSearchParams();
  const [ids, setIds] = useState(query.getAll("concept"));
  const [difficulty, setDifficulty] = useState("");
  const [length, setLength] = useState("5");
  const { start, request } = useStart();
  const chosen = concepts.filter(({ id }) => ids.includes(id));
  const others = concepts.filter(({ id }) => !ids.includes(id));
  return (
    <form
      className="grid gap-4 sm:grid-cols-2"
      onSubmit={(event) => {
        event.preventDefault();
        start("practice", { concepts: chosen.map(({ id }) => id).join(","), difficulty, length });
      }}
    >
      {concepts.length > 0 && (
        <div className="sm:col-span-2">
          <Field label="Concepts">
            <Select value="" onChange={({ target }) => setIds([...ids, target.value])}>
              <option value="">{chosen.length > 0 ? "Add another…" : "Choose for me"}</option>
              {[...new Set(others.map(({ topic }) => topic))].map((topic) => (
                <optgroup key={topic} label={topic || "Other"}>
                  {others
                    .filter((concept) => concept.topic === topic)
                    .map(({ id, name, band }) => (
                      <option key={id} value={id}>
                        {name + NOTES[band]}
                      </option>
                    ))}
                </optgroup>
              ))}
            </Select>
          </Field>
          <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
            {chosen.map(({ id, name }) => (
              <Button
                key={id}
                size="sm"
                icon={X}
                aria-label={`Remove ${name}`}
                className="max-w-full flex-row-reverse bg-accent-soft"
                onClick={() => setIds(ids.filter((other) => other !== id))}
              >
                {name}
              </Button>
            ))}
          </div>
        </div>
      )}
      <Field label="Difficulty">
        <Select value={difficulty} onChange={({ target }) => setDifficulty(target.value)}>
          <option value="">Right for me</option>
          <option value="easy">Easy</option>
          <option value="medium">Medium</option>
          <option value="hard">Hard</option>
        </Select>
      </Field>
      <Field label="Length">
        <Select value={length} onChange={({ target }) => setLength(target.value)}>
          {["3", "5", "10"].map((count) => (
            <option key={count} value={count}>
              {count} exercises
            </option>
          ))}
          <option value="">Until I stop</option>
        </Select>
      </Field>
      <div className="sm:col-span-2">
        <Button type="submit" variant="primary" busy={request.isPending}>
          Start practising
        </Button>
      </div>
    </form>
  );
}
