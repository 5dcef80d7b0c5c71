import { Pencil, Plus, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { Slot } from "@/app/Slot";
import { formatDateTime } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { ButtonLink, IconButton, Loaded, Page, useConfirm } from "@/ui";
import { MarkedLine } from "./MarkedLine";
import { useCheck } from "./queries";
import { Sheet } from "./Sheet";
import { headline } from "./verdicts";

export default function ResultPage() {
  return <Loaded query={useCheck()}>{(check) => <Result check={check} />}</Loaded>;
}

function Result({ check }: { check: Schemas["CheckView"] }) {
  const course = useCourse();
  const { result } = check;
  const isCorrect = result.verdict === "correct";
  return (
    <Page title={headline(result)} lead={result.summary} width="text">
      {check.problem.trim() && (
        <div className="mb-5">
          <h2 className="eyebrow mb-1">Problem</h2>
          <Markdown
            inline
            text={check.problem.trim()}
            className="block font-serif text-lg wrap-break-word whitespace-pre-line"
          />
        </div>
      )}
      <Sheet label="Your working, marked">
        {result.steps.map((step, index) => (
          <MarkedLine
            key={index}
            number={index + 1}
            step={step}
            isFirstError={index === result.first_error}
          />
        ))}
      </Sheet>
      <div className="mt-5 flex flex-wrap gap-2 print:hidden">
        <ButtonLink to="edit" icon={Pencil} variant={isCorrect ? "secondary" : "primary"}>
          Edit and recheck
        </ButtonLink>
        <ButtonLink
          to={course.path("check")}
          icon={Plus}
          variant={isCorrect ? "primary" : "secondary"}
        >
          New check
        </ButtonLink>
      </div>
      <Slot name="check-result" checkId={check.id} />
      <footer className="mt-10 flex items-center justify-between gap-4 border-t pt-2 text-sm text-muted">
        <p>
          Checked as {result.subject.replace(/[_-]/g, " ")}, {formatDateTime(check.created_at)}
        </p>
        <DeleteButton id={check.id} />
      </footer>
    </Page>
  );
}

function DeleteButton({ id }: { id: string }) {
  const course = useCourse();
  const navigate = useNavigate();
  const confirm = useConfirm();
  const remove = $api.useMutation("delete", "/api/v1/courses/{course}/checks/{check_id}", {
    onSuccess: () => navigate(course.path("check"), { replace: true }),
  });
  async function askToDelete() {
    if (await confirm({ title: "Delete this check?", action: "Delete", danger: true })) {
      remove.mutate({ params: { path: { course: course.slug, check_id: id } } });
    }
  }
  return (
    <IconButton
      label="Delete this check"
      icon={Trash2}
      busy={remove.isPending}
      onClick={() => void askToDelete()}
    />
  );
}
