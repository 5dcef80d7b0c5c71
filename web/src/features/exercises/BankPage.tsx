import { Download, FileUp, Library, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import {
  Badge,
  Button,
  buttonClass,
  ButtonLink,
  Empty,
  IconButton,
  Loaded,
  Page,
  Tabs,
  useConfirm,
} from "@/ui";
import { ExerciseList } from "./ExerciseList";
import { ImportDialog } from "./ImportDialog";
import { BANK, type BankEntry, DIFFICULTIES, useBank } from "./queries";
import { BuiltIn, Found } from "./sources";

export default function BankPage() {
  const [search, setSearch] = useSearchParams();
  const [importing, setImporting] = useState(false);
  const actions = (
    <>
      <Button icon={FileUp} onClick={() => setImporting(true)}>
        Import
      </Button>
      <ButtonLink to="new" icon={Plus} variant="primary">
        Write an exercise
      </ButtonLink>
    </>
  );
  return (
    <Page
      title="Exercises"
      lead="What students practise, and what homework is set from."
      actions={actions}
    >
      <Tabs
        label="Where exercises come from"
        value={search.get("tab") ?? "own"}
        onChange={(tab) => setSearch({ tab }, { replace: true })}
        tabs={[
          { id: "own", label: "Your bank", content: <Own /> },
          { id: "found", label: "In the materials", content: <Found /> },
          { id: "built-in", label: "Built in", content: <BuiltIn /> },
        ]}
      />
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}

function Own() {
  const { slug } = useCourse();
  return (
    <Loaded query={useBank()}>
      {(entries) =>
        entries.length === 0 ? (
          <Empty icon={Library} title="Your bank is empty">
            Write an exercise, import a file, or take one from the other two tabs. Until then,
            students practise on built-in exercises and on questions made from the map.
          </Empty>
        ) : (
          <>
            <ExerciseList items={entries.toReversed().map(listed)} />
            <a href={`/api/v1/courses/${slug}/bank/export`} className={buttonClass("ghost", "sm")}>
              <Download aria-hidden className="size-4" />
              Download as YAML
            </a>
          </>
        )
      }
    </Loaded>
  );
}

function listed({ id, recipe, sample, concepts, for_practice }: BankEntry) {
  return {
    key: id,
    question: sample.question,
    answer: sample.shown_answer,
    notes: [DIFFICULTIES[recipe.difficulty], ...concepts],
    badges: (
      <>
        {recipe.parameters && <Badge tone="accent">Numbers vary</Badge>}
        {!for_practice && <Badge>Homework only</Badge>}
      </>
    ),
    actions: <Actions id={id} />,
  };
}

function Actions({ id }: { id: string }) {
  const path = { course: useCourse().slug, exercise_id: id };
  const confirm = useConfirm();
  const refresh = useRefresh();
  const remove = $api.useMutation("delete", `${BANK}/{exercise_id}`, {
    onSuccess: () => refresh(BANK),
  });
  async function ask() {
    const question = { title: "Delete this exercise?", action: "Delete", danger: true };
    if (await confirm(question)) remove.mutate({ params: { path } });
  }
  return (
    <>
      <ButtonLink to={id} size="sm">
        Edit
      </ButtonLink>
      <IconButton label="Delete" icon={Trash2} size="sm" onClick={() => void ask()} />
    </>
  );
}
