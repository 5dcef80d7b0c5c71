import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { WorkInput } from "@/features/input";
import { useDraft } from "@/lib/draft";
import { onSubmit } from "@/lib/forms";
import { Markdown } from "@/text/Markdown";
import { Button, Card, Field, FormError, Loaded, Notice, Section } from "@/ui";
import { CHECK, useCheckPath } from "./queries";

type Problem = Schemas["ReviewProblemView"];

const ALL = `${CHECK}/review-problems` as const;
const OUTCOMES: Record<Schemas["ReplyOutcome"], string> = {
  correct: "Right.",
  incorrect: "Not yet.",
  wrong_form: "The value is right, but not its form.",
  unfinished: "Sound so far. Carry on to an answer.",
  no_answer: "That was not read as an answer.",
  undecided: "That could not be marked. Try writing it another way.",
};

export function ReviewProblems() {
  const client = useQueryClient();
  const options = $api.queryOptions("post", ALL, { params: { path: useCheckPath() } });
  const query = useQuery(options);
  const [chosen, setChosen] = useState<number>();
  if (query.data?.length === 0) return null;
  return (
    <Section
      title="Try it again"
      lead="Problems that give you a chance to avoid the same mistake."
      className="print:hidden"
    >
      <Loaded query={query}>
        {(problems) => {
          const unsolved = problems.findIndex(({ solved }) => !solved);
          const at = chosen ?? Math.max(0, unsolved);
          const problem = problems[at];
          function keep(changed: Problem) {
            setChosen(at);
            client.setQueryData(options.queryKey, problems.with(at, changed));
          }
          const next = problems.length > 1 && (
            <Button
              variant={problem?.solved ? "secondary" : "ghost"}
              size="sm"
              onClick={() => setChosen((at + 1) % problems.length)}
            >
              Next problem
            </Button>
          );
          return (
            <Card className="space-y-4">
              <div className="flex items-center justify-between">
                <h3 className="eyebrow">
                  Problem {at + 1} of {problems.length}
                </h3>
                {next}
              </div>
              {problem && <ReviewProblem key={problem.id} problem={problem} onChange={keep} />}
            </Card>
          );
        }}
      </Loaded>
    </Section>
  );
}

function ReviewProblem({
  problem,
  onChange,
}: {
  problem: Problem;
  onChange: (p: Problem) => void;
}) {
  const params = { path: { ...useCheckPath(), problem_id: problem.id } };
  const last = problem.replies.at(-1);
  const [text, setText, clear] = useDraft(`review:${problem.id}`, last?.text ?? "");
  const hint = $api.useMutation("post", `${ALL}/{problem_id}/hints`, { onSuccess: onChange });
  const reply = $api.useMutation("post", `${ALL}/{problem_id}/replies`, {
    meta: { inline: true },
    onSuccess(changed) {
      onChange(changed);
      if (changed.solved) clear();
    },
  });
  return (
    <>
      <Markdown text={problem.question} />
      {!problem.verified && (
        <Notice>A language model wrote this one, and its answer could not be checked.</Notice>
      )}
      {problem.hints.map((given) => (
        <Markdown key={given} text={given} className="border-l-2 pl-3.5" />
      ))}
      <div aria-live="polite" className="space-y-4 empty:hidden">
        {last?.judgement && (
          <Notice tone={problem.solved ? "good" : "warn"} title={OUTCOMES[last.judgement.outcome]}>
            {last.judgement.feedback && <Markdown inline text={last.judgement.feedback} />}
          </Notice>
        )}
        {problem.solution && (
          <details>
            <summary className="w-fit py-1 text-sm text-accent">Worked solution</summary>
            <Markdown text={problem.solution} />
          </details>
        )}
      </div>
      {!problem.solved && (
        <form
          onSubmit={onSubmit(() => reply.mutate({ params, body: { text } }))}
          className="space-y-3"
        >
          <Field label="Your answer">
            <WorkInput required rows={2} autoCapitalize="none" value={text} onChange={setText} />
          </Field>
          <FormError error={reply.error} />
          <div className="flex flex-wrap gap-2">
            <Button type="submit" busy={reply.isPending}>
              Check my answer
            </Button>
            {problem.hints_left > 0 && (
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
          </div>
        </form>
      )}
    </>
  );
}
