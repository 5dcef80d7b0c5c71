import { useMutation } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useLocation, useNavigate, useParams } from "react-router";
import { api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { useDraft } from "@/lib/draft";
import { onSubmit } from "@/lib/forms";
import { Button, Empty, FormError, Loaded, Page, toast } from "@/ui";
import { BLANK, type Draft, draftOf, recipeOf } from "./draft";
import { Preview } from "./Preview";
import { BANK, type BankEntry, useBank } from "./queries";
import { RecipeFields } from "./RecipeFields";

export default function EditorPage() {
  const { id } = useParams();
  const given = useLocation().state as Draft | null;
  return (
    <Page title={id ? "Edit an exercise" : "New exercise"} width="wide">
      {id ? <Saved id={id} /> : <Editor start={given ?? draftOf(BLANK)} />}
    </Page>
  );
}

function Saved({ id }: { id: string }) {
  return (
    <Loaded query={useBank()}>
      {(entries) => {
        const entry = entries.find((each) => each.id === id);
        if (!entry) return <Empty icon={SearchX} title="There is no such exercise" />;
        return <Editor id={id} start={savedDraft(entry)} />;
      }}
    </Loaded>
  );
}

function savedDraft({ recipe, concept_ids, concepts, for_practice }: BankEntry): Draft {
  const chosen = concept_ids.map((id, index) => ({ id, name: concepts[index] ?? "" }));
  return draftOf(recipe, { concepts: chosen, forPractice: for_practice });
}

function Editor({ id, start }: { id?: string; start: Draft }) {
  const course = useCourse().slug;
  const navigate = useNavigate();
  const refresh = useRefresh();
  const [draft, setDraft, clearDraft] = useDraft(
    `bank:${course}:${id ?? start.origin ?? "new"}`,
    start,
  );
  async function leave() {
    await navigate(`/c/${course}/bank`);
    clearDraft();
  }
  const save = useMutation({
    meta: { inline: true },
    async mutationFn() {
      const body = {
        recipe: recipeOf(draft),
        concept_ids: draft.concepts.map((concept) => concept.id),
        for_practice: draft.forPractice,
        origin: draft.origin,
      };
      await (id
        ? api.PUT(`${BANK}/{exercise_id}`, { params: { path: { course, exercise_id: id } }, body })
        : api.POST(BANK, { params: { path: { course } }, body }));
    },
    async onSuccess() {
      toast.success("The exercise is saved.");
      await leave();
      await refresh(BANK);
    },
  });
  return (
    <form onSubmit={onSubmit(() => save.mutate())} className="grid gap-x-12 gap-y-8 lg:grid-cols-2">
      <RecipeFields draft={draft} onChange={setDraft} />
      <div className="min-w-0 space-y-5 self-start lg:sticky lg:top-8">
        <Preview draft={draft} />
        <FormError error={save.error} />
        <div className="flex gap-2">
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save to the bank
          </Button>
          <Button onClick={() => void leave()}>Cancel</Button>
        </div>
      </div>
    </form>
  );
}
