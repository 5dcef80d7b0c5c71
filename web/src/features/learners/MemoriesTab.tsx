import { NotebookPen, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { timeAgo } from "@/lib/format";
import { useDebounced } from "@/lib/useDebounced";
import { Markdown } from "@/text/Markdown";
import { Button, Empty, IconButton, Input, Loaded, useConfirm } from "@/ui";
import { OLDER_PAGES, rowsOf, ShowOlder } from "./paging";
import { useCoursePath, useRefreshCourse } from "./queries";
import { TextDialog } from "./TextDialog";

const ALL = "/api/v1/courses/{course}/memories";
const ONE = "/api/v1/courses/{course}/memories/{memory_id}";
const KINDS = {
  exchange: "Conversation",
  grade: "Grade",
  insight: "Your work",
  summary: "Summary",
};
const AUTHORS = { facts: null, model: "written by the model", student: "edited by you" };

export function MemoriesTab() {
  const path = useCoursePath();
  const [search, setSearch] = useState("");
  const containing = useDebounced(search.trim(), 250);
  const query = $api.useInfiniteQuery(
    "get",
    ALL,
    { params: { path, query: { containing } } },
    OLDER_PAGES,
  );
  const confirm = useConfirm();
  const forgetAll = $api.useMutation("delete", ALL, { onSuccess: useRefreshCourse() });
  async function askToForgetAll() {
    const body = "This cannot be undone. Your conversations and your mastery stay.";
    if (await confirm({ title: "Delete every memory?", body, action: "Delete all", danger: true }))
      forgetAll.mutate({ params: { path } });
  }
  return (
    <>
      <div className="mb-3 flex justify-between gap-3">
        <Input
          type="search"
          aria-label="Search memories"
          placeholder="Search"
          className="sm:w-64"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Button icon={Trash2} busy={forgetAll.isPending} onClick={() => void askToForgetAll()}>
          Delete all
        </Button>
      </div>
      <Loaded query={query}>
        {(data) =>
          rowsOf(data).length > 0 ? (
            <ul aria-label="Memories" className="divide-y">
              {rowsOf(data).map((memory) => (
                <Remembered key={memory.id} memory={memory} />
              ))}
            </ul>
          ) : (
            <Empty icon={NotebookPen} title={containing ? "No memory says that" : "No memories"}>
              The tutor keeps short notes on your conversations, work and grades, and recalls the
              few that bear on what you ask.
            </Empty>
          )
        }
      </Loaded>
      <ShowOlder query={query} />
    </>
  );
}

function Remembered({ memory }: { memory: Schemas["MemoryView"] }) {
  const params = { path: { ...useCoursePath(), memory_id: memory.id } };
  const refresh = useRefreshCourse();
  const confirm = useConfirm();
  const [editing, setEditing] = useState(false);
  const close = () => setEditing(false);
  const rewrite = $api.useMutation("put", ONE, {
    meta: { inline: true },
    onSuccess: () => refresh().then(close),
  });
  const forget = $api.useMutation("delete", ONE, { onSuccess: refresh });
  async function askToForget() {
    const body =
      memory.kind === "summary"
        ? "The memories that it sums up go with it."
        : "It goes for good, from every summary too.";
    if (await confirm({ title: "Delete this memory?", body, action: "Delete", danger: true }))
      forget.mutate({ params });
  }
  const facts = [
    KINDS[memory.kind],
    memory.concepts.map(({ name }) => name).join(", "),
    timeAgo(memory.created_at),
    AUTHORS[memory.written_by],
    memory.summary_id && "part of a summary",
  ];
  return (
    <li className="flex items-start gap-1 py-4">
      <div className="min-w-0 flex-1">
        <p className="mb-1 text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
        <Markdown text={memory.text} />
      </div>
      <IconButton label="Edit memory" icon={Pencil} size="sm" onClick={() => setEditing(true)} />
      <IconButton
        label="Delete memory"
        icon={Trash2}
        size="sm"
        onClick={() => void askToForget()}
      />
      {editing && (
        <TextDialog
          title="Edit this memory"
          label="Memory"
          action="Save"
          initial={memory.text}
          maxLength={1500}
          request={rewrite}
          onSubmit={(text) => rewrite.mutate({ params, body: { text } })}
          onClose={close}
        />
      )}
    </li>
  );
}
