import { Plus } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { Badge, ButtonLink, Loaded, Page } from "@/ui";
import { useRoutines } from "./queries";

function Status({ routine }: { routine: Schemas["RoutineSummary"] }) {
  if (routine.version === null) return <Badge>Built in</Badge>;
  if (routine.is_open)
    return <Badge tone="good">Version {routine.version}, open to students</Badge>;
  const seen = routine.built_in ? "students get the built-in one" : "hidden from students";
  return (
    <Badge tone="warn">
      Version {routine.version}, {seen}
    </Badge>
  );
}

export default function RoutinesPage() {
  const course = useCourse();
  const query = useRoutines();
  return (
    <Page
      title="Routines"
      lead="How the tutor teaches, step by step. Change a built-in routine for this course, or write your own."
      width="text"
      actions={
        <ButtonLink variant="primary" icon={Plus} to={course.path("routines/-/new")}>
          New routine
        </ButtonLink>
      }
    >
      <Loaded query={query}>
        {(routines) => (
          <ul className="divide-y border-y">
            {routines.map((routine) => (
              <li key={routine.name} className="py-4">
                <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1">
                  <Link
                    className="link font-serif text-xl"
                    to={course.path(`routines/${routine.name}`)}
                  >
                    {routine.title}
                  </Link>
                  <Status routine={routine} />
                </div>
                <p className="mt-1 text-[0.9375rem] text-muted">{routine.description}</p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}
