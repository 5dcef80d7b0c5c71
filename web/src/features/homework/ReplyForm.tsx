import { Lightbulb } from "lucide-react";
import { $api } from "@/api/client";
import { WorkInput } from "@/features/input";
import { useDraft } from "@/lib/draft";
import { plural } from "@/lib/format";
import { onSubmit } from "@/lib/forms";
import { Markdown } from "@/text/Markdown";
import { Button, Field, FormError } from "@/ui";
import { ONE, type Paper, type Problem, useHomeworkPath } from "./common";
import { letter } from "./ProblemSection";

const PROBLEM = `${ONE}/problems/{problem_id}` as const;
const HOW =
  "Type as you would on a calculator: x^2, sqrt(x), 3/4. Working is welcome, a step to a line.";

export function ReplyForm({
  problem,
  onChange,
}: {
  problem: Problem;
  onChange: (paper: Paper) => void;
}) {
  const params = { path: { ...useHomeworkPath(), problem_id: problem.id } };
  const [text, setText, clearText] = useDraft(`homework:${problem.id}`, "");
  const hint = $api.useMutation("post", `${PROBLEM}/hints`, { onSuccess: onChange });
  const reply = $api.useMutation("post", `${PROBLEM}/replies`, {
    meta: { inline: true },
    onSuccess(paper) {
      onChange(paper);
      // Working that went wrong stays, to be mended.
      if (paper.problems.some(({ id, solved }) => id === problem.id && solved)) clearText();
    },
  });
  return (
    <form onSubmit={onSubmit(() => reply.mutate({ params, body: { text } }))} className="space-y-3">
      {problem.kind === "choice" ? (
        <fieldset className="space-y-2">
          <legend className="sr-only">Your answer</legend>
          {problem.choices.map((choice, index) => (
            <label
              key={index}
              className="flex cursor-pointer items-baseline gap-3 rounded-md border px-3.5 py-2.5 has-checked:border-accent has-checked:bg-accent-soft"
            >
              <input
                required
                type="radio"
                name="choice"
                className="accent-accent"
                checked={text === letter(index)}
                onChange={() => setText(letter(index))}
              />
              <Markdown inline text={`**${letter(index)}.** ${choice}`} className="font-serif" />
            </label>
          ))}
        </fieldset>
      ) : (
        <Field label="Your answer" hint={problem.kind === "maths" && HOW}>
          <WorkInput
            required
            rows={2}
            autoCapitalize="none"
            spellCheck={problem.kind === "words"}
            value={text}
            preview={problem.kind === "maths"}
            onChange={setText}
          />
        </Field>
      )}
      <FormError error={reply.error} />
      <div className="flex flex-wrap items-center gap-2">
        <Button type="submit" busy={reply.isPending}>
          Check my answer
        </Button>
        {problem.has_more_hints && (
          <Button
            variant="ghost"
            icon={Lightbulb}
            busy={hint.isPending}
            onClick={() =>
              hint.mutate({ params: { ...params, query: { shown: problem.hints.length } } })
            }
          >
            Hint
          </Button>
        )}
        {problem.attempts_left !== null && (
          <p className="ml-auto text-sm text-muted">
            {plural(problem.attempts_left, "attempt")} left
          </p>
        )}
      </div>
    </form>
  );
}
