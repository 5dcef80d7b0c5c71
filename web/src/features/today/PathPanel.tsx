import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { BANDS } from "@/features/learners/standing";
import { ButtonLink, cn } from "@/ui";
import { Panel, Quiet } from "./Panel";

interface PathPanelProps {
  path: Schemas["RoadmapView"] | null;
  hasProposal: boolean;
}

export function PathPanel({ path, hasProposal }: PathPanelProps) {
  const course = useCourse();
  const action = hasProposal ? "See the proposal" : path ? "See the steps" : "Plan a path";
  return (
    <Panel title="Your path">
      {path ? (
        <div>
          <p className="font-serif text-[1.0625rem] wrap-break-word first-letter:uppercase">
            {path.goal || "Whatever helps most"}
          </p>
          <div aria-hidden className="my-2 flex gap-1">
            {path.steps.map(({ concept }) => (
              <span
                key={concept.id}
                title={concept.name}
                className={cn("h-2 flex-1 rounded-full", BANDS[concept.band].fill)}
              />
            ))}
          </div>
          <p className="text-sm text-muted">
            {path.steps.filter(({ concept }) => concept.band === "mastered").length} of{" "}
            {path.steps.length} steps mastered
          </p>
        </div>
      ) : (
        <Quiet>Name a goal or an exam, and get the shortest way there.</Quiet>
      )}
      <ButtonLink size="sm" className="mt-3" to={course.path("path")}>
        {action}
      </ButtonLink>
    </Panel>
  );
}
