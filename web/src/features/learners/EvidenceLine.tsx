import type { Schemas } from "@/api/client";
import { plural, timeAgo } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Badge } from "@/ui";
import { percent } from "./standing";

type Evidence = Schemas["EvidenceView"];

const SOURCES = {
  check: "Checked solution",
  exercise: "Exercise",
  card: "Flashcard",
  grade: "Grade",
  chat: "Conversation",
};

function Outcome({ evidence: { source, outcome } }: { evidence: Evidence }) {
  if (source === "chat") return <Badge tone="warn">Unsure</Badge>;
  if (source === "grade" || (outcome > 0 && outcome < 1)) return <Badge>{percent(outcome)}</Badge>;
  return outcome ? <Badge tone="good">Right</Badge> : <Badge tone="bad">Wrong</Badge>;
}

export function EvidenceLine({ evidence }: { evidence: Evidence }) {
  const { concept, source, hints, weight, at, label, dispute } = evidence;
  const facts = [
    concept?.name,
    SOURCES[source],
    hints > 0 && plural(hints, "hint"),
    weight < 1 && `counts ${percent(weight)}`,
    timeAgo(at),
  ];
  return (
    <div className="min-w-0 flex-1 basis-64">
      <p className="font-serif text-[1.0625rem] wrap-break-word">
        <Outcome evidence={evidence} /> <Markdown inline text={label} />
      </p>
      <p className="mt-0.5 text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
      {dispute && (
        <blockquote className="mt-2 border-l-2 border-warn pl-3 text-sm wrap-break-word">
          {dispute}
        </blockquote>
      )}
    </div>
  );
}
