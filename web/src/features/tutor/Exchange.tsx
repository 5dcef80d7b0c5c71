import { RotateCw } from "lucide-react";
import { useCourse } from "@/app/session";
import { CitationLink } from "@/features/materials";
import { SafetyReply } from "@/features/safety";
import { Markdown } from "@/text/Markdown";
import { Button, Spinner } from "@/ui";
import { Sources } from "./Sources";
import type { Turn } from "./useConversation";

function provenance({ status, author, citations }: Turn): string {
  if (status === "stopped") return "Stopped.";
  if (status === "interrupted") return "This reply was interrupted. Your message is saved.";
  const quoted = citations.length > 0;
  return {
    model: "Worded by a language model, which can be wrong.",
    mixed: "Begun by a language model, and finished without it.",
    fallback: `The language model gave no usable reply${quoted ? ", so this is quoted from the course" : ""}.`,
    local: quoted ? "Quoted from the course, with no language model." : "",
  }[author];
}

/** A student's message and the reply to it. */
export function Exchange({ turn, onRetry }: { turn: Turn; onRetry?: () => void }) {
  const course = useCourse();
  // Without a model, the same question would only get the same reply.
  const couldDiffer = turn.status !== "done" || turn.author !== "local";

  function marker(number: number) {
    const cited = turn.citations.find((citation) => citation.number === number);
    if (!cited) return null;
    return (
      <CitationLink courseId={course.slug} passageId={cited.passage_id}>
        <span className="px-0.5 font-sans text-xs font-medium">
          <span className="sr-only">Source </span>[{number}]
        </span>
      </CitationLink>
    );
  }

  return (
    <article>
      {turn.message && (
        <div className="mb-5 ml-auto w-fit max-w-[88%] rounded-xl bg-sunken px-4 py-2.5">
          <h2 className="sr-only">Message</h2>
          <Markdown inline text={turn.message} className="wrap-anywhere whitespace-pre-wrap" />
        </div>
      )}
      <h2 className="sr-only">Tutor’s reply</h2>
      {turn.safety && <SafetyReply text={turn.reply} />}
      {turn.reply && !turn.safety && <Markdown text={turn.reply} citation={marker} />}
      {turn.status === "running" ? (
        <p className="mt-3 flex items-center gap-2 text-sm text-muted">
          <Spinner />
          {turn.reply ? "Writing…" : "Reading the course…"}
        </p>
      ) : (
        <>
          <Sources citations={turn.citations} />
          <div className="mt-2 flex flex-wrap items-center gap-x-2 text-[0.8125rem] text-muted">
            {provenance(turn)}
            {onRetry && couldDiffer && (
              <Button variant="ghost" size="sm" icon={RotateCw} onClick={onRetry}>
                Try again
              </Button>
            )}
          </div>
        </>
      )}
    </article>
  );
}
