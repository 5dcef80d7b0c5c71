import { Plus, X } from "lucide-react";
import type { ChangeEvent } from "react";
import { $api } from "@/api/client";
import { ConceptChoice } from "@/features/learners/ConceptChoice";
import { Button, Checkbox, Field, IconButton, Input, Select, Textarea, toast } from "@/ui";
import type { Draft, Recipe } from "./draft";
import { BANK, DIFFICULTIES, useCourseParams } from "./queries";

type Typed = ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>;

const BLOOM = {
  1: "Remember",
  2: "Understand",
  3: "Apply",
  4: "Analyse",
  5: "Evaluate",
  6: "Create",
};
const KINDS = { "": "Tell from the answer", maths: "Mathematics", words: "Words or code" };
const FORMS = {
  "": "Tell from the question",
  any: "Any",
  factored: "Factored",
  expanded: "Multiplied out",
  simplified: "Simplified",
  antiderivative: "An antiderivative",
};

export function RecipeFields({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}) {
  const { recipe } = draft;
  const change = (part: Partial<Recipe>) => onChange({ ...draft, recipe: { ...recipe, ...part } });
  const text = (name: "statement" | "answer" | "unit" | "parameters" | "hint" | "solution") => ({
    value: recipe[name],
    onChange: (event: Typed) => change({ [name]: event.target.value }),
  });
  const typed = (name: "distractors" | "accepted" | "tolerance") => ({
    value: draft[name],
    onChange: (event: Typed) => onChange({ ...draft, [name]: event.target.value }),
  });
  const choice = (
    label: string,
    name: "difficulty" | "bloom" | "kind" | "form",
    options: object,
  ) => (
    <Field label={label}>
      <Select
        value={recipe[name] ?? ""}
        onChange={({ target: { value } }) => change({ [name]: Number(value) || value || null })}
      >
        {Object.entries(options).map(([value, title]) => (
          <option key={value} value={value}>
            {String(title)}
          </option>
        ))}
      </Select>
    </Field>
  );
  return (
    <div className="min-w-0 space-y-5">
      <Field label="Question" hint="Put mathematics between $ signs, and a parameter as <<a>>.">
        <Textarea required {...text("statement")} />
      </Field>
      <Field label="Parameters" hint="Optional. One a line, such as a = 2..9 or where a > b.">
        <Textarea
          rows={2}
          spellCheck={false}
          className="font-mono text-sm"
          {...text("parameters")}
        />
      </Field>
      <div className="grid grid-cols-[1fr_6rem] gap-3">
        <Field label="Answer" hint="A value, words, or a formula in the parameters.">
          <Input required spellCheck={false} {...text("answer")} />
        </Field>
        <Field label="Unit">
          <Input spellCheck={false} {...text("unit")} />
        </Field>
      </div>
      {recipe.statement && !recipe.answer && !recipe.parameters && (
        <WorkItOut statement={recipe.statement} onFound={(answer) => change({ answer })} />
      )}
      <Field label="Wrong choices" hint="Optional. One a line, to make it multiple choice.">
        <Textarea rows={2} {...typed("distractors")} />
      </Field>
      <Field label="Hint">
        <Textarea rows={2} {...text("hint")} />
      </Field>
      <Field label="Worked solution">
        <Textarea rows={2} {...text("solution")} />
      </Field>
      <ConceptChoice
        label="Concepts"
        chosen={draft.concepts}
        onChange={(concepts) => onChange({ ...draft, concepts })}
      />
      <div className="grid grid-cols-2 gap-3">
        {choice("Difficulty", "difficulty", DIFFICULTIES)}
        {choice("Bloom level", "bloom", BLOOM)}
      </div>
      <Checkbox
        label="Offer it in practice"
        hint="Practice shows the solution to a student who gives up."
        checked={draft.forPractice}
        onChange={(event) => onChange({ ...draft, forPractice: event.target.checked })}
      />
      <details className="border-t pt-4">
        <summary className="cursor-pointer py-1 font-medium">How it is marked</summary>
        <div className="mt-4 space-y-5">
          <div className="grid gap-3 sm:grid-cols-2">
            {choice("Marked as", "kind", KINDS)}
            {choice("Form asked for", "form", FORMS)}
          </div>
          <Field label="Tolerance, in per cent" className="max-w-48">
            <Input type="number" min={0} max={50} step="any" {...typed("tolerance")} />
          </Field>
          <Field label="Also accept" hint="One a line.">
            <Textarea rows={2} {...typed("accepted")} />
          </Field>
          <Mistakes mistakes={recipe.mistakes} onChange={(mistakes) => change({ mistakes })} />
        </div>
      </details>
    </div>
  );
}

function WorkItOut({
  statement,
  onFound,
}: {
  statement: string;
  onFound: (answer: string) => void;
}) {
  const params = useCourseParams();
  const solve = $api.useMutation("post", `${BANK}/suggestion`);
  function onSuccess({ answer }: { answer: string | null }) {
    if (answer) onFound(answer);
    else toast("Algebra could not work this one out. Please type its answer.");
  }
  return (
    <Button
      size="sm"
      busy={solve.isPending}
      onClick={() => solve.mutate({ ...params, body: { statement } }, { onSuccess })}
    >
      Work out the answer
    </Button>
  );
}

interface MistakesProps {
  mistakes: Recipe["mistakes"];
  onChange: (mistakes: Recipe["mistakes"]) => void;
}

function Mistakes({ mistakes, onChange }: MistakesProps) {
  return (
    <div className="space-y-3">
      {mistakes.map((mistake, index) => {
        const bind = (name: "answer" | "hint") => ({
          value: mistake[name],
          onChange: (event: Typed) =>
            onChange(mistakes.with(index, { ...mistake, [name]: event.target.value })),
        });
        return (
          <div key={index} className="grid grid-cols-[2fr_3fr_auto] items-end gap-2">
            <Field label="If they answer">
              <Input {...bind("answer")} />
            </Field>
            <Field label="Tell them">
              <Input {...bind("hint")} />
            </Field>
            <IconButton
              label="Remove this mistake"
              icon={X}
              onClick={() => onChange(mistakes.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        size="sm"
        icon={Plus}
        onClick={() => onChange([...mistakes, { answer: "", hint: "", code: null }])}
      >
        Add a mistake that you expect
      </Button>
    </div>
  );
}
