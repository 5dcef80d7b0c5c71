import { useNavigate, useParams } from "react-router";
import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { useDraft } from "@/lib/draft";
import { formatDateTime } from "@/lib/format";
import {
  Button,
  Checkbox,
  Field,
  FormError,
  Input,
  Loaded,
  Page,
  Section,
  Select,
  toast,
  useConfirm,
} from "@/ui";
import { type Routine, ROUTINE, ROUTINES } from "./queries";
import { RunLog } from "./RunLog";
import starter from "./starter.yaml?raw";
import { Workbench } from "./Workbench";

export default function EditorPage() {
  const { name } = useParams();
  return name ? <Saved key={name} name={name} /> : <Editor />;
}

function Saved({ name }: { name: string }) {
  const query = $api.useQuery("get", ROUTINE, {
    params: { path: { course: useCourse().slug, name } },
  });
  return <Loaded query={query}>{(routine) => <Editor routine={routine} />}</Loaded>;
}

function leadFor(routine: Routine | undefined): string {
  if (!routine) return "Start from this example. The flow and the mistakes follow as you type.";
  if (routine.version === null)
    return "This one is built in. Saving makes a version for this course alone.";
  return `Version ${routine.version}. Students who are part of the way through keep the version they began with.`;
}

function Editor({ routine }: { routine?: Routine }) {
  const course = useCourse();
  const navigate = useNavigate();
  const refresh = useRefresh();
  const confirm = useConfirm();
  const saved = {
    name: routine?.name ?? "",
    source: routine?.source ?? starter,
    is_open: routine?.is_open ?? false,
    based_on: routine?.version ?? null,
  };
  const [draft, setDraft, clearDraft] = useDraft(`routine:${course.slug}:${saved.name}`, saved);
  const { name, ...change } = draft;
  const isChanged = draft.source !== saved.source || draft.is_open !== saved.is_open;
  const params = { path: { course: course.slug, name } };

  const save = $api.useMutation("put", ROUTINE, {
    meta: { inline: true },
    async onSuccess({ version }) {
      await refresh(ROUTINES);
      clearDraft();
      toast.success(`Saved as version ${version}.`);
      if (!routine) void navigate(course.path(`routines/${name}`), { replace: true });
    },
  });
  const remove = $api.useMutation("delete", ROUTINE, {
    async onSuccess() {
      clearDraft();
      await navigate(course.path("routines"));
      void refresh(ROUTINES);
    },
  });
  const removal = routine?.built_in ? "Go back to the built-in one" : "Remove";
  async function askToRemove() {
    const body = "Runs that are under way carry on, and their logs stay.";
    if (await confirm({ title: `${removal}?`, body, action: removal, danger: true }))
      remove.mutate({ params });
  }

  const mayChange = course.role === "teacher";
  return (
    <Page title={routine?.title ?? "New routine"} lead={leadFor(routine)} width="wide">
      <form
        className="mb-5 flex flex-wrap items-end gap-x-5 gap-y-3"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate({ params, body: change });
        }}
      >
        {!routine && mayChange && (
          <Field label="Short name">
            <Input
              required
              placeholder="warm-up"
              value={name}
              onChange={({ target }) =>
                setDraft({
                  ...draft,
                  name: target.value.toLowerCase().replace(/[^a-z0-9_]+/g, "-"),
                })
              }
            />
          </Field>
        )}
        {routine && routine.versions.length > 0 && (
          <Select
            aria-label="Load a saved version"
            value=""
            onChange={({ target }) =>
              setDraft({
                ...saved,
                source: routine.versions[Number(target.value)]?.source ?? saved.source,
              })
            }
          >
            <option value="" disabled>
              Load a saved version…
            </option>
            {routine.versions.map(({ number, created_at }, index) => (
              <option key={number} value={index}>
                Version {number}, {formatDateTime(created_at)}
              </option>
            ))}
          </Select>
        )}
        {mayChange ? (
          <Checkbox
            label="Open to students"
            className="py-2"
            checked={draft.is_open}
            onChange={({ target }) => setDraft({ ...draft, is_open: target.checked })}
          />
        ) : (
          <p className="py-2 text-sm text-muted">You can try changes here. A teacher saves them.</p>
        )}
        <div className="ml-auto flex flex-wrap gap-2">
          {isChanged && (
            <Button variant="ghost" onClick={clearDraft}>
              Discard changes
            </Button>
          )}
          {mayChange && saved.based_on !== null && (
            <Button onClick={() => void askToRemove()}>{removal}</Button>
          )}
          {mayChange && (
            <Button
              type="submit"
              variant="primary"
              busy={save.isPending}
              disabled={routine && !isChanged}
            >
              Save
            </Button>
          )}
        </div>
      </form>
      <div className="mb-4 whitespace-pre-line empty:hidden">
        <FormError error={save.error} />
      </div>
      <Workbench source={draft.source} onChange={(source) => setDraft({ ...draft, source })} />
      {routine && (
        <Section title="Runs">
          <RunLog name={routine.name} />
        </Section>
      )}
    </Page>
  );
}
