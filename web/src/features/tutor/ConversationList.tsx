import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { timeAgo } from "@/lib/format";
import {
  Button,
  cn,
  Dialog,
  DialogActions,
  Field,
  IconButton,
  Input,
  Loaded,
  Menu,
  MenuItem,
  useConfirm,
} from "@/ui";
import { CONVERSATION, CONVERSATIONS } from "./useConversation";

interface ListProps {
  current: string | undefined;
  onOpen?: () => void;
}

export function ConversationList(props: ListProps) {
  const course = useCourse().slug;
  const list = $api.useQuery("get", CONVERSATIONS, { params: { path: { course } } });
  return (
    <Loaded query={list}>
      {(conversations) =>
        conversations.length === 0 ? (
          <p className="px-2 text-sm text-muted">Those you begin will be kept here.</p>
        ) : (
          <ul>
            {conversations.map((each) => (
              <Row key={each.id} conversation={each} onChange={list.refetch} {...props} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

interface RowProps extends ListProps {
  conversation: Schemas["ConversationSummary"];
  onChange: () => Promise<unknown>;
}

function Row({ conversation: { id, title, updated_at }, current, onOpen, onChange }: RowProps) {
  const course = useCourse();
  const navigate = useNavigate();
  const confirm = useConfirm();
  const [newTitle, setNewTitle] = useState<string | null>(null);
  const params = { path: { course: course.slug, conversation_id: id } };
  const rename = $api.useMutation("patch", CONVERSATION, {
    onSuccess: () => onChange().then(() => setNewTitle(null)),
  });
  const remove = $api.useMutation("delete", CONVERSATION, {
    onSuccess: async () => {
      if (id === current) await navigate(course.path("tutor"), { replace: true });
      await onChange();
    },
  });

  async function removeIfSure() {
    const body = `“${title}” will be gone for good.`;
    if (await confirm({ title: "Delete this conversation?", body, action: "Delete", danger: true }))
      remove.mutate({ params });
  }

  return (
    <li className={cn("flex items-center rounded-md", id === current && "bg-sunken")}>
      <Link
        to={course.path(`tutor/${id}`)}
        aria-current={id === current ? "page" : undefined}
        className="min-w-0 flex-1 px-2 py-1.5 hover:text-accent"
        onClick={onOpen}
      >
        <span className="block truncate text-sm">{title}</span>
        <span className="block text-xs text-muted">{timeAgo(updated_at)}</span>
      </Link>
      <Menu trigger={<IconButton size="sm" icon={Ellipsis} label={`Actions for ${title}`} />}>
        <MenuItem icon={Pencil} onSelect={() => setNewTitle(title)}>
          Rename
        </MenuItem>
        <MenuItem danger icon={Trash2} onSelect={() => void removeIfSure()}>
          Delete
        </MenuItem>
      </Menu>
      <Dialog open={newTitle !== null} onClose={() => setNewTitle(null)} title="Rename">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            rename.mutate({ params, body: { title: newTitle ?? title } });
          }}
        >
          <Field label="Title">
            <Input
              required
              maxLength={200}
              value={newTitle ?? ""}
              onChange={({ target }) => setNewTitle(target.value)}
            />
          </Field>
          <DialogActions>
            <Button type="submit" variant="primary" busy={rename.isPending}>
              Save
            </Button>
          </DialogActions>
        </form>
      </Dialog>
    </li>
  );
}
