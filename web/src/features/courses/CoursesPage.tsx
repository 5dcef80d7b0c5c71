import { ArrowRight, BookOpen, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { $api, useRefresh } from "@/api/client";
import { type Course, coursePath, useCourses, useUser } from "@/app/session";
import type { ReadField } from "@/lib/forms";
import { Button, Empty, Field, FormDialog, Input, Loaded, Page, Section } from "@/ui";
import { JoinCodeForm } from "./JoinCodeForm";
import { ROLE_NAMES } from "./roles";

export default function CoursesPage() {
  const user = useUser();
  const mayCreate = user.can_teach || user.is_admin;
  const [creating, setCreating] = useState(false);
  const create = mayCreate && (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      New course
    </Button>
  );
  return (
    <Page title="Your courses" width="text" actions={create}>
      <Loaded query={useCourses()}>
        {(courses) =>
          courses.length > 0 ? (
            <CourseList courses={courses} />
          ) : (
            <Empty icon={BookOpen} title="No courses yet">
              {mayCreate
                ? "Create one, add your slides or a textbook, and give your students its code."
                : "Ask your teacher for the course code, and type it below."}
            </Empty>
          )
        }
      </Loaded>
      <Section title="Join a course">
        <JoinCodeForm />
      </Section>
      {creating && <NewCourseDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function CourseList({ courses }: { courses: Course[] }) {
  return (
    <ul className="grid gap-4 sm:grid-cols-2">
      {courses.map((course) => (
        <li key={course.slug}>
          <Link
            to={course.path()}
            className="flex h-full min-h-32 flex-col justify-between gap-4 rounded-l-sm rounded-r-lg border border-l-8 border-l-accent bg-surface p-5 transition-shadow hover:shadow-float"
          >
            <span className="font-serif text-xl leading-snug font-medium wrap-anywhere">
              {course.title}
            </span>
            <span className="eyebrow flex items-center justify-between">
              {ROLE_NAMES[course.role]}
              <ArrowRight aria-hidden className="size-4" />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function NewCourseDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const refresh = useRefresh();
  const create = $api.useMutation("post", "/api/v1/courses", {
    meta: { inline: true },
    async onSuccess({ slug }) {
      // A first course makes its teacher a safety contact.
      await Promise.all([refresh("/api/v1/courses"), refresh("/api/v1/safety/duty")]);
      await navigate(coursePath(slug));
    },
  });
  const submit = (field: ReadField) =>
    create.mutate({ body: { title: field("title"), slug: field("slug").trim() || null } });
  return (
    <FormDialog
      title="New course"
      action="Create course"
      request={create}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Title">
        <Input name="title" required autoComplete="off" />
      </Field>
      <Field
        label="Short name (optional)"
        hint="For links and the command line, such as calculus-1. Left empty, it is made from the title."
      >
        <Input name="slug" autoComplete="off" autoCapitalize="none" spellCheck={false} />
      </Field>
    </FormDialog>
  );
}
