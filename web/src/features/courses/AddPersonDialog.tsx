import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { onSubmit } from "@/lib/forms";
import { Button, Dialog, DialogActions, Field, FormError, Input, Select } from "@/ui";
import { type CourseRole, RoleOptions } from "./roles";

export function AddPersonDialog({ onClose }: { onClose: () => void }) {
  const params = { path: { course: useCourse().slug } };
  const refresh = useRefresh();
  const add = $api.useMutation("post", "/api/v1/courses/{course}/people", {
    meta: { inline: true },
    onSuccess: () => refresh("/api/v1/courses/{course}/people").then(onClose),
  });
  const submit = onSubmit((field) =>
    add.mutate({
      params,
      body: { username: field("username"), role: field("role") as CourseRole },
    }),
  );
  return (
    <Dialog
      open
      onClose={onClose}
      title="Add a person"
      description="For someone who has an account already, such as a colleague."
    >
      <form onSubmit={submit} className="space-y-4">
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
        <FormError error={add.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={add.isPending}>
            Add
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
