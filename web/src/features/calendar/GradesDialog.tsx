import { Users } from "lucide-react";
import { $api, type Schemas } from "@/api/client";
import { useCoursePath } from "@/features/learners/queries";
import { useDraft } from "@/lib/draft";
import { onSubmit } from "@/lib/forms";
import {
  Button,
  type Column,
  Dialog,
  DialogActions,
  Empty,
  FormError,
  Input,
  Loaded,
  Table,
  toast,
} from "@/ui";
import { fromLocalField, readScore, toLocalField } from "./fields";

type Line = Schemas["GradeLine"];
/** What has been typed and not saved, by student. */
type Edits = Record<string, { score?: string; extension?: string }>;

const GRADES = "/api/v1/courses/{course}/assignments/{assignment_id}/grades";

interface GradesDialogProps {
  assignment: Schemas["AssignmentView"];
  onClose: () => void;
}

export function GradesDialog({ assignment, onClose }: GradesDialogProps) {
  const params = { path: { ...useCoursePath(), assignment_id: assignment.id } };
  const outOf = assignment.points ?? 100;
  const [edits, setEdits, clearEdits] = useDraft<Edits>(`grades:${assignment.id}`, {});
  const query = $api.useQuery("get", GRADES, { params });
  function discard() {
    clearEdits();
    onClose();
  }
  const save = $api.useMutation("patch", GRADES, {
    meta: { inline: true },
    onSuccess: () =>
      query
        .refetch()
        .then(discard)
        .then(() => toast.success("Saved.")),
  });
  function send(lines: Line[]) {
    const body = lines.flatMap(({ user_id }) => {
      const { score, extension } = edits[user_id] ?? {};
      const entry = {
        user_id,
        score: score === undefined ? undefined : readScore(score, outOf),
        extended_to: extension === undefined ? undefined : fromLocalField(extension),
      };
      return user_id in edits ? [entry] : [];
    });
    save.mutate({ params, body });
  }
  const edit = ({ user_id }: Line, change: Edits[string]) =>
    setEdits({ ...edits, [user_id]: { ...edits[user_id], ...change } });
  const columns: Column<Line>[] = [
    { header: "Student", cell: ({ name }) => name },
    {
      header: `Out of ${outOf}`,
      cell(line) {
        const typed = edits[line.user_id]?.score ?? String(line.score ?? "");
        const isUnreadable = Number.isNaN(readScore(typed, outOf));
        return (
          <Input
            ref={(input) =>
              input?.setCustomValidity(isUnreadable ? "Type points, 17/20 or 85%." : "")
            }
            aria-label={`Score for ${line.name}`}
            aria-invalid={isUnreadable}
            autoComplete="off"
            className="w-24!"
            value={typed}
            onChange={(event) => edit(line, { score: event.target.value })}
          />
        );
      },
    },
    {
      header: "Own deadline",
      cell: (line) => (
        <Input
          type="datetime-local"
          max="2199-12-31T23:59"
          aria-label={`Own deadline for ${line.name}`}
          value={edits[line.user_id]?.extension ?? toLocalField(line.extended_to)}
          onChange={(event) => edit(line, { extension: event.target.value })}
        />
      ),
    },
  ];
  return (
    <Dialog
      open
      size="lg"
      title={assignment.title}
      description="Type points, a fraction or a percentage. A blank is no grade, never zero."
      onClose={onClose}
    >
      <Loaded query={query}>
        {(lines) =>
          lines.length > 0 ? (
            <form onSubmit={onSubmit(() => send(lines))} className="space-y-4">
              <Table
                label="Grades"
                rows={lines}
                rowKey={(line) => line.user_id}
                columns={columns}
              />
              <FormError error={save.error} />
              <DialogActions>
                <Button onClick={discard}>Cancel</Button>
                <Button type="submit" variant="primary" busy={save.isPending}>
                  Save
                </Button>
              </DialogActions>
            </form>
          ) : (
            <Empty icon={Users} title="No students have joined yet" />
          )
        }
      </Loaded>
    </Dialog>
  );
}
