import { $api, type Schemas } from "@/api/client";
import { ConceptChoice } from "@/features/learners/ConceptChoice";
import { useCoursePath, useRefreshCourse } from "@/features/learners/queries";
import { useDraft } from "@/lib/draft";
import { Field, FormDialog, Textarea } from "@/ui";

const SIDES = [
  ["front", "Question"],
  ["back", "Answer"],
] as const;

export function CardDialog({ card, onClose }: { card?: Schemas["CardView"]; onClose: () => void }) {
  const path = useCoursePath();
  const refresh = useRefreshCourse();
  const [draft, setDraft, clearDraft] = useDraft(`card:${path.course}:${card?.id ?? "new"}`, {
    front: card?.front ?? "",
    back: card?.back ?? "",
    concepts: card?.concept ? [card.concept] : [],
  });
  function close() {
    clearDraft();
    onClose();
  }
  const options = { meta: { inline: true }, onSuccess: () => refresh().then(close) };
  const write = $api.useMutation("post", "/api/v1/courses/{course}/cards", options);
  const change = $api.useMutation("put", "/api/v1/courses/{course}/cards/{card_id}", options);
  function save() {
    const body = { front: draft.front, back: draft.back, concept_id: draft.concepts[0]?.id };
    if (card) change.mutate({ params: { path: { ...path, card_id: card.id } }, body });
    else write.mutate({ params: { path }, body });
  }
  return (
    <FormDialog
      title={card ? "Edit this card" : "Write a card"}
      description="Put mathematics between dollar signs: $x^2$."
      action="Save"
      request={card ? change : write}
      onSubmit={save}
      onClose={close}
    >
      {SIDES.map(([side, label]) => (
        <Field key={side} label={label}>
          <Textarea
            required
            maxLength={5000}
            value={draft[side]}
            onChange={(event) => setDraft({ ...draft, [side]: event.target.value })}
          />
        </Field>
      ))}
      <ConceptChoice
        label="Concept (optional)"
        chosen={draft.concepts}
        onChange={(concepts) => setDraft({ ...draft, concepts: concepts.slice(-1) })}
      />
    </FormDialog>
  );
}
