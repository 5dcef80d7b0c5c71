import { useState } from "react";
import { useNavigate } from "react-router";
import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { Slot } from "@/app/Slot";
import { onSubmit } from "@/lib/forms";
import { Button, Field, FormDialog, FormError, Input, Page, Section, toast } from "@/ui";

export default function CourseSettingsPage() {
  const [deleting, setDeleting] = useState(false);
  return (
    <Page title="Course settings" width="text">
      <Naming />
      <Slot name="course-settings" />
      <Section
        title="Delete this course"
        lead="Its materials and all of its students’ work go with it. Their accounts stay."
        actions={
          <Button className="text-bad" onClick={() => setDeleting(true)}>
            Delete course
          </Button>
        }
      />
      {deleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function Naming() {
  const { slug, title } = useCourse();
  const refresh = useRefresh();
  const change = $api.useMutation("patch", "/api/v1/courses/{course}", {
    meta: { inline: true },
    onSuccess() {
      toast.success("The title is saved.");
      return refresh("/api/v1/courses");
    },
  });
  const submit = onSubmit((field) =>
    change.mutate({ params: { path: { course: slug } }, body: { title: field("title") } }),
  );
  return (
    <Section title="Name">
      <form onSubmit={submit} className="max-w-md space-y-4">
        <Field
          label="Title"
          hint={
            <>
              In links and on the command line, the course is{" "}
              <code className="text-xs">{slug}</code>.
            </>
          }
        >
          <Input name="title" required defaultValue={title} autoComplete="off" />
        </Field>
        <FormError error={change.error} />
        <Button type="submit" busy={change.isPending}>
          Save title
        </Button>
      </form>
    </Section>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { slug, title } = useCourse();
  const navigate = useNavigate();
  const refresh = useRefresh();
  const [typed, setTyped] = useState("");
  const remove = $api.useMutation("delete", "/api/v1/courses/{course}", {
    meta: { inline: true },
    async onSuccess() {
      toast.success(`${title} is deleted.`);
      await navigate("/courses", { replace: true });
      await refresh("/api/v1/courses");
    },
  });
  return (
    <FormDialog
      title={`Delete ${title}?`}
      description="This cannot be undone."
      action="Delete for good"
      danger
      disabled={typed.trim() !== slug}
      request={remove}
      onSubmit={() => remove.mutate({ params: { path: { course: slug } } })}
      onClose={onClose}
    >
      <Field
        label={
          <>
            Type <code>{slug}</code> to confirm
          </>
        }
      >
        <Input
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          autoComplete="off"
          autoCapitalize="none"
        />
      </Field>
    </FormDialog>
  );
}
