import { keepPreviousData } from "@tanstack/react-query";
import { useMemo } from "react";
import { $api, type Schemas } from "@/api/client";
import { errorMessage } from "@/api/errors";
import { useDebounced } from "@/lib/useDebounced";
import { Markdown } from "@/text/Markdown";
import { Card, Notice } from "@/ui";
import { type Draft, recipeOf } from "./draft";
import { BANK, useCourseParams } from "./queries";

const MARKING: Record<Schemas["AnswerKind"], string> = {
  maths: "Marked by algebra: any equal answer is right, and working is checked.",
  choice: "Multiple choice, in a different order for each student.",
  words: "Marked as words. A homework reply that is close but not the same is left for you.",
};
const ASKED: Record<Schemas["AnswerForm"], string> = {
  any: "",
  factored: "It must be fully factored.",
  expanded: "It must be multiplied out.",
  simplified: "It must be simplified.",
  antiderivative: "Antiderivatives that differ by a constant count as equal.",
};

export function Preview({ draft }: { draft: Draft }) {
  const body = useDebounced(useMemo(() => recipeOf(draft), [draft]));
  const enabled = body.statement.trim() !== "" && body.answer.trim() !== "";
  const { data, error } = $api.useQuery(
    "post",
    `${BANK}/preview`,
    { ...useCourseParams(), body },
    { enabled, retry: false, placeholderData: keepPreviousData },
  );
  const first = enabled ? data?.[0] : undefined;
  return (
    <Card role="region" aria-label="Preview" className="space-y-4">
      <h2 className="eyebrow">As students will get it</h2>
      {error ? <Notice tone="warn">{errorMessage(error)}</Notice> : null}
      {!first && !error && (
        <p className="text-muted">Write a question and its answer to see it here.</p>
      )}
      {first && (
        <>
          <ol className="divide-y font-serif text-[1.0625rem]">
            {data?.map((sample, index) => (
              <li key={index} className="space-y-2 py-3 first:pt-0">
                <Markdown text={sample.question} />
                <Markdown text={sample.solution} className="text-muted" />
              </li>
            ))}
          </ol>
          <p className="text-sm text-muted">
            {MARKING[first.kind]} {first.kind === "maths" && ASKED[first.form]}
          </p>
        </>
      )}
    </Card>
  );
}
