import type { ReactNode } from "react";
import type { Schemas } from "@/api/client";
import { plural } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Badge, Notice, type Tone } from "@/ui";
import { marks, type Problem } from "./common";

const OUTCOMES: Record<Schemas["ReplyOutcome"], [string, Tone, string?]> = {
  correct: ["Correct", "good"],
  incorrect: ["Not right", "bad"],
  wrong_form: ["Nearly: no attempt used", "warn"],
  unfinished: ["Unfinished: no attempt used", "warn"],
  no_answer: ["No attempt used", "neutral", "No answer was found in this reply."],
  undecided: ["For the teacher", "warn", "This could not be marked automatically."],
};

export const letter = (index: number) => String.fromCharCode(65 + index);

interface SectionProps {
  number: number;
  problem: Problem;
  /** The choices are left to the children, who show them as a form. */
  answering?: boolean;
  children?: ReactNode;
}

export function ProblemSection({ number, problem, answering, children }: SectionProps) {
  const { statement, choices, replies, hints, solution, points, score } = problem;
  return (
    <section aria-label={`Problem ${number}`} className="space-y-4 border-t py-7">
      <div className="flex items-baseline justify-between gap-4">
        <h2 className="eyebrow">Problem {number}</h2>
        <p className="text-sm text-muted tabular-nums">
          {problem.overruled && "Marked by the teacher: "}
          {marks(score)} of {plural(points, "point")}
        </p>
      </div>
      <Markdown text={statement} className="font-serif text-lg" />
      {!answering &&
        choices.map((choice, index) => (
          <Markdown key={index} text={`**${letter(index)}.** ${choice}`} className="font-serif" />
        ))}
      <div
        role="log"
        aria-label={`Hints and replies for problem ${number}`}
        className="space-y-3 empty:mb-0"
      >
        {hints.map((hint, index) => (
          <Notice key={index} tone="accent" title={`Hint ${index + 1}`}>
            <Markdown text={hint} />
          </Notice>
        ))}
        {replies.map((reply) => (
          <Reply key={reply.at} reply={reply} />
        ))}
      </div>
      {solution && (
        <details>
          <summary className="cursor-pointer py-1 text-sm font-medium text-accent">
            Solution
          </summary>
          <Markdown text={solution} className="mt-2 font-serif" />
        </details>
      )}
      {children}
    </section>
  );
}

function Reply({ reply }: { reply: Schemas["ReplyView"] }) {
  const [label, tone, usual] = reply.outcome ? OUTCOMES[reply.outcome] : ["Being marked"];
  const feedback = reply.feedback || usual;
  return (
    <div className="space-y-2 rounded-md bg-sunken px-3.5 py-3">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <p className="min-w-0 font-mono text-sm wrap-break-word whitespace-pre-wrap">
          {reply.text}
        </p>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {feedback && <Markdown text={feedback} className="text-[0.9375rem]" />}
    </div>
  );
}
