import { Play, RotateCw } from "lucide-react";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { Button, Empty } from "@/ui";
import { useRun } from "./queries";
import { RunChat } from "./RunChat";

export interface Tried {
  id: string;
  source: string;
}

interface TrialProps {
  source: string;
  isValid: boolean;
  tried: Tried | undefined;
  onStart: (tried: Tried) => void;
}

export function Trial({ source, isValid, tried, onStart }: TrialProps) {
  const course = useCourse();
  const trial = $api.useMutation("post", "/api/v1/courses/{course}/routine-trials", {
    onSuccess: ({ id }, { body }) => onStart({ id, source: body.source }),
  });
  const start = {
    disabled: !isValid,
    busy: trial.isPending,
    onClick: () => trial.mutate({ params: { path: { course: course.slug } }, body: { source } }),
  };
  if (!tried) {
    return (
      <Empty
        title="Be the student"
        action={
          <Button variant="primary" icon={Play} {...start}>
            Start
          </Button>
        }
      >
        {isValid
          ? "This runs what is in the editor, saved or not, and leaves no record."
          : "Mend the mistakes first."}
      </Empty>
    );
  }
  return (
    <div className="flex h-[60dvh] min-h-96 flex-col rounded-md border">
      <div className="flex items-center gap-2 border-b py-1 pr-1 pl-4 text-sm text-muted">
        {tried.source === source ? (
          <Position id={tried.id} />
        ) : (
          "You have edited it since this began."
        )}
        <Button variant="ghost" size="sm" icon={RotateCw} className="ml-auto" {...start}>
          Start again
        </Button>
      </div>
      <RunChat
        key={tried.id}
        id={tried.id}
        ending={<p className="text-sm text-muted">The routine has ended.</p>}
      />
    </div>
  );
}

function Position({ id }: { id: string }) {
  const run = useRun(id).data;
  if (!run?.step) return null;
  return (
    <span>
      Step <code>{run.step}</code>, attempts {run.attempts}, hints {run.hints}
    </span>
  );
}
