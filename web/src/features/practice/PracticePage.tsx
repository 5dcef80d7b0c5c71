import { BookOpen } from "lucide-react";
import { Link, Navigate, useSearchParams } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { outcomeOf, RUNS, useRoutines } from "@/features/routines";
import { timeAgo } from "@/lib/format";
import { Badge, ButtonLink, Loaded, Page, Section } from "@/ui";
import { SessionForm } from "./SessionForm";

const RECENT = 6;

export default function PracticePage() {
  const course = useCourse();
  const lesson = useSearchParams()[0].get("lesson");
  const offer = $api.useQuery("get", "/api/v1/courses/{course}/practice", {
    params: { path: { course: course.slug } },
  });
  if (lesson !== null) {
    return (
      <Navigate
        replace
        to={course.path(`practice/start/lesson?concept=${encodeURIComponent(lesson)}`)}
      />
    );
  }
  return (
    <Page
      title="Practice"
      lead="Exercises with hints when you want them, and lessons from your course’s own pages."
      width="text"
    >
      <Loaded query={offer}>
        {({ concepts, next_lesson }) => (
          <>
            <Section title="Exercises">
              <SessionForm concepts={concepts} />
            </Section>
            <NextLesson lesson={next_lesson} />
            <TeachersRoutines />
            <RecentRuns />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function NextLesson({ lesson }: { lesson: Schemas["NextLesson"] | null }) {
  const course = useCourse();
  if (!lesson) {
    return (
      <Section
        title="Lessons"
        lead="There is no lesson just now. One appears when the course covers something that you have not mastered."
      />
    );
  }
  return (
    <Section
      title={`Next lesson: ${lesson.name}`}
      lead={lesson.why}
      actions={
        <ButtonLink
          icon={BookOpen}
          to={course.path(`practice/start/lesson?concept=${lesson.concept_id}`)}
        >
          Start the lesson
        </ButtonLink>
      }
    />
  );
}

function TeachersRoutines() {
  const course = useCourse();
  const routines = useRoutines().data?.filter(({ built_in, is_open }) => is_open && !built_in);
  if (!routines?.length) return null;
  return (
    <Section title="From your teacher">
      <ul className="space-y-3">
        {routines.map(({ name, title, description }) => (
          <li key={name}>
            <Link className="link font-serif text-lg" to={course.path(`practice/start/${name}`)}>
              {title}
            </Link>
            <p className="text-sm text-muted">{description}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function RecentRuns() {
  const course = useCourse();
  const runs = $api.useQuery(
    "get",
    RUNS,
    { params: { path: { course: course.slug } } },
    { staleTime: 0 },
  ).data;
  if (!runs?.length) return null;
  return (
    <Section title="Recent">
      <ul className="divide-y">
        {runs.slice(0, RECENT).map((run) => (
          <li key={run.id} className="flex flex-wrap items-baseline gap-x-3 gap-y-1 py-2.5">
            <Link className="link" to={course.path(`practice/runs/${run.id}`)}>
              {run.title}
            </Link>
            <span className="mr-auto text-sm text-muted">
              {timeAgo(run.updated_at)}
              {run.score > 0 && `, ${run.score} right`}
            </span>
            <Badge tone={run.outcome ? "neutral" : "accent"}>{outcomeOf(run)}</Badge>
          </li>
        ))}
      </ul>
    </Section>
  );
}
