import { ArrowUp, Library, Plus, X } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { ExerciseList } from "@/features/exercises/ExerciseList";
import { type BankEntry, DIFFICULTIES, useBank } from "@/features/exercises/queries";
import { Markdown } from "@/text/Markdown";
import {
  Badge,
  Button,
  ButtonLink,
  Dialog,
  DialogActions,
  Empty,
  IconButton,
  Input,
  Loaded,
} from "@/ui";

type Choice = Schemas["ProblemChoice-Output"];

interface ChooserProps {
  chosen: Choice[];
  onChange: (chosen: Choice[]) => void;
}

export function ProblemChooser({ chosen, onChange }: ChooserProps) {
  const bank = useBank();
  const [adding, setAdding] = useState(false);
  const questionOf = (id: string) => bank.data?.find((entry) => entry.id === id)?.sample.question;
  return (
    <fieldset className="min-w-0 space-y-3 py-3">
      <legend className="pt-4 font-serif text-[1.375rem] font-medium">Problems</legend>
      <ol className="divide-y border-y empty:hidden">
        {chosen.map((choice, index) => (
          <li key={choice.exercise_id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
            <span className="text-muted tabular-nums">{index + 1}.</span>
            <Markdown
              text={questionOf(choice.exercise_id) ?? "…"}
              className="min-w-0 flex-1 basis-56 font-serif"
            />
            <div className="flex items-center gap-1 text-sm text-muted">
              <Input
                required
                type="number"
                min={0}
                max={1000}
                step="any"
                aria-label={`Points for problem ${index + 1}`}
                className="w-20"
                defaultValue={choice.points}
                onChange={({ target }) =>
                  onChange(chosen.with(index, { ...choice, points: Number(target.value) }))
                }
              />
              <span className="px-1">points</span>
              <IconButton
                label={`Move problem ${index + 1} up`}
                icon={ArrowUp}
                disabled={index === 0}
                onClick={() => onChange(chosen.toSpliced(index, 1).toSpliced(index - 1, 0, choice))}
              />
              <IconButton
                label={`Remove problem ${index + 1}`}
                icon={X}
                onClick={() => onChange(chosen.toSpliced(index, 1))}
              />
            </div>
          </li>
        ))}
      </ol>
      <Button icon={Plus} onClick={() => setAdding(true)}>
        Add from the bank
      </Button>
      <Dialog
        open={adding}
        onClose={() => setAdding(false)}
        size="lg"
        title="Add from the bank"
        description="An exercise that you set is no longer offered in practice, which shows solutions."
      >
        <Loaded query={bank}>{(entries) => <Offered {...{ entries, chosen, onChange }} />}</Loaded>
        <DialogActions>
          <Button variant="primary" onClick={() => setAdding(false)}>
            Done
          </Button>
        </DialogActions>
      </Dialog>
    </fieldset>
  );
}

function Offered({ entries, chosen, onChange }: ChooserProps & { entries: BankEntry[] }) {
  const fill = <ButtonLink to={`/c/${useCourse().slug}/bank`}>Go to Exercises</ButtonLink>;
  if (entries.length === 0) {
    return (
      <Empty icon={Library} title="Your bank is empty" action={fill}>
        What you have typed here is kept.
      </Empty>
    );
  }
  const items = entries.map(({ id, sample, recipe, concepts }) => {
    const others = chosen.filter((choice) => choice.exercise_id !== id);
    const isChosen = others.length < chosen.length;
    const toggled = isChosen ? others : [...chosen, { exercise_id: id, points: 1 }];
    return {
      key: id,
      question: sample.question,
      notes: [DIFFICULTIES[recipe.difficulty], ...concepts],
      badges: recipe.parameters && <Badge tone="accent">Numbers vary</Badge>,
      actions: (
        <Button
          size="sm"
          variant={isChosen ? "ghost" : "secondary"}
          onClick={() => onChange(toggled)}
        >
          {isChosen ? "Remove" : "Add"}
        </Button>
      ),
    };
  });
  return <ExerciseList items={items} />;
}
