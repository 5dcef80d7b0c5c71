import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import type { ReadField } from "@/lib/forms";
import { Field, FormDialog, Input, Select } from "@/ui";
import { type CourseRole, RoleOptions } from "./roles";

export function AddPersonDialog({ onClose }: { onClose: () => void }) {
  const params = { path: { course: useCourse().slug } };
  const refresh = useRefresh();
  const add = $api.useMutation("post", "/api/v1/courses/{course}/people", {
    meta: { inline: true },
    onSuccess: () => refresh("/api/v1/courses/{course}/people").then(onClose),
  });
  const submit = (field: ReadField) =>
    add.mutate({
      params,
      body: { username: field("username"), role: field("role") as CourseRole },
    });
  return (
    <FormDialog
      title="Add a person"
      description="For someone who has an account already, such as a colleague."
      action="Add"
      request={add}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Username or email">
        <Input
          name="username"
          required
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
      </Field>
      <Field label="Role">
        <Select name="role">
          <RoleOptions />
        </Select>
      </Field>
    </FormDialog>
  );
}
