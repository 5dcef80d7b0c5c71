import { CalendarDays, Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { useRefreshCourse } from "@/features/learners/queries";
import { formatDateTime, plural } from "@/lib/format";
import { Badge, Button, Empty, IconButton, Loaded, useConfirm } from "@/ui";
import { AssignmentDialog, KINDS } from "./AssignmentDialog";
import { GradesDialog } from "./GradesDialog";

export function Assignments() {
  const { slug, role } = useCourse();
  const [adding, setAdding] = useState(false);
  const query = $api.useQuery("get", "/api/v1/courses/{course}/assignments", {
    params: { path: { course: slug } },
  });
  return (
    <>
      {role === "teacher" && (
        <Button variant="primary" icon={Plus} className="mb-3" onClick={() => setAdding(true)}>
          Add an assignment
        </Button>
      )}
      <Loaded query={query}>
        {(assignments) =>
          assignments.length > 0 ? (
            <ul aria-label="Assignments" className="divide-y">
              {assignments.map((assignment) => (
                <Listed key={assignment.id} assignment={assignment} />
              ))}
            </ul>
          ) : (
            <Empty icon={CalendarDays} title="Nothing is set yet">
              Deadlines appear on each student’s Today page, with a way to get ready. Grades count
              towards mastery of the concepts that they cover.
            </Empty>
          )
        }
      </Loaded>
      {adding && <AssignmentDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Listed({ assignment }: { assignment: Schemas["AssignmentView"] }) {
  const { id, title, kind, due_at, points, published, concepts, concepts_guessed } = assignment;
  const { slug, role } = useCourse();
  const [dialog, setDialog] = useState<"edit" | "grades">();
  const close = () => setDialog(undefined);
  const confirm = useConfirm();
  const remove = $api.useMutation(
    "delete",
    "/api/v1/courses/{course}/assignments/{assignment_id}",
    {
      onSuccess: useRefreshCourse(),
    },
  );
  async function askToRemove() {
    const body = "Its grades, and any work handed in for it, are deleted too.";
    if (await confirm({ title: `Delete “${title}”?`, body, action: "Delete", danger: true }))
      remove.mutate({ params: { path: { course: slug, assignment_id: id } } });
  }
  const facts = [
    KINDS[kind],
    due_at ? formatDateTime(due_at) : "no date",
    points && plural(points, "point"),
  ];
  return (
    <li className="flex flex-wrap items-start gap-x-1 gap-y-2 py-4">
      <div className="min-w-0 flex-1 basis-64">
        <p className="font-serif text-lg wrap-break-word">
          {title} {!published && <Badge tone="warn">Hidden from students</Badge>}
        </p>
        <p className="text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
        <p className="mt-1.5 flex flex-wrap items-center gap-1.5 text-xs text-muted">
          {concepts.map((concept) => (
            <Badge key={concept.id} tone="accent">
              {concept.name}
            </Badge>
          ))}
          {concepts.length === 0
            ? "No concepts, so its grades do not count towards mastery."
            : concepts_guessed && "found from its text"}
        </p>
      </div>
      <Button size="sm" onClick={() => setDialog("grades")}>
        Grades
      </Button>
      {role === "teacher" && (
        <>
          <IconButton
            label={`Edit ${title}`}
            icon={Pencil}
            size="sm"
            onClick={() => setDialog("edit")}
          />
          <IconButton
            label={`Delete ${title}`}
            icon={Trash2}
            size="sm"
            onClick={() => void askToRemove()}
          />
        </>
      )}
      {dialog === "edit" && <AssignmentDialog assignment={assignment} onClose={close} />}
      {dialog === "grades" && <GradesDialog assignment={assignment} onClose={close} />}
    </li>
  );
}
