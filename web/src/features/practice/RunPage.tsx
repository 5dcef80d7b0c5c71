import { ArrowLeft } from "lucide-react";
import { useParams } from "react-router";
import { useCourse } from "@/app/session";
import { type Run, RunChat, useRun } from "@/features/routines";
import { Button, ButtonLink, cn, Loaded, useTitle } from "@/ui";
import { useStart } from "./useStart";

export default function RunPage() {
  const { id = "" } = useParams();
  return <Loaded query={useRun(id)}>{(run) => <Sitting key={run.id} run={run} />}</Loaded>;
}

function Sitting({ run }: { run: Run }) {
  const course = useCourse();
  const { start, request } = useStart();
  useTitle(run.title);
  const ending = (
    <>
      <ButtonLink variant="primary" to={course.path("practice")}>
        Back to Practice
      </ButtonLink>
      <Button
        busy={request.isPending}
        onClick={() => start(run.name, run.name === "lesson" ? {} : run.inputs)}
      >
        {run.name === "lesson" ? "Another lesson" : "Go again"}
      </Button>
    </>
  );
  return (
    <div className="flex h-page flex-col">
      <header className="flex flex-wrap items-center gap-x-2 border-b px-2 py-2 sm:px-6">
        <ButtonLink
          variant="ghost"
          size="sm"
          icon={ArrowLeft}
          to={course.path("practice")}
          aria-label="Practice"
        />
        <h1 className="min-w-0 flex-1 truncate font-serif text-xl font-medium">{run.title}</h1>
        {run.stages.length > 0 && (
          <ol aria-label="Stages" className="flex flex-wrap gap-3 px-2 text-sm text-muted">
            {run.stages.map((stage) => (
              <li
                key={stage}
                aria-current={stage === run.stage ? "step" : undefined}
                className={cn(
                  stage === run.stage && "border-b-2 border-accent font-medium text-ink",
                )}
              >
                {stage}
              </li>
            ))}
          </ol>
        )}
      </header>
      <RunChat id={run.id} ending={ending} />
    </div>
  );
}
