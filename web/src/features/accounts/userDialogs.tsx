import { $api, type Schemas, useRefresh } from "@/api/client";
import type { ReadField } from "@/lib/forms";
import { Checkbox, Field, FormDialog, Input } from "@/ui";
import { OneTimePasswordDialog } from "./OneTimePasswords";
import { RIGHTS } from "./rights";

export function NewUserDialog({ onClose }: { onClose: () => void }) {
  const refresh = useRefresh();
  const create = $api.useMutation("post", "/api/v1/users", {
    meta: { inline: true },
    onSuccess: () => refresh("/api/v1/users"),
  });
  const submit = (field: ReadField) => {
    const logins = { username: field("username").trim() || null, email: field("email") || null };
    create.mutate({ body: { name: field("name"), ...logins, ...chosenRights(field) } });
  };
  if (create.data) return <OneTimePasswordDialog account={create.data} onClose={onClose} />;
  return (
    <FormDialog
      title="New user"
      action="Create user"
      request={create}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required autoComplete="off" />
      </Field>
      <Field label="Username (optional)" hint="Left empty, it is made for you.">
        <Input name="username" autoComplete="off" autoCapitalize="none" />
      </Field>
      <Field label="Email (optional)">
        <Input name="email" type="email" autoComplete="off" />
      </Field>
      <Rights />
    </FormDialog>
  );
}

export function EditUserDialog({
  user,
  onClose,
}: {
  user: Schemas["Account"];
  onClose: () => void;
}) {
  const refresh = useRefresh();
  const change = $api.useMutation("patch", "/api/v1/users/{user_id}", {
    meta: { inline: true },
    onSuccess: () => Promise.all([refresh("/api/v1/users"), refresh("/api/v1/me")]).then(onClose),
  });
  const submit = (field: ReadField) =>
    change.mutate({
      params: { path: { user_id: user.id } },
      body: { name: field("name"), ...chosenRights(field) },
    });
  return (
    <FormDialog
      title={`Edit ${user.username}`}
      action="Save"
      request={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Name">
        <Input name="name" required autoComplete="off" defaultValue={user.name} />
      </Field>
      <Rights user={user} />
    </FormDialog>
  );
}

function Rights({ user }: { user?: Schemas["Account"] }) {
  return (
    <fieldset className="space-y-2.5">
      <legend className="text-sm font-medium">Rights</legend>
      {RIGHTS.map(({ field, label, hint }) => (
        <Checkbox
          key={field}
          name={field}
          label={label}
          hint={hint}
          defaultChecked={user?.[field]}
        />
      ))}
    </fieldset>
  );
}

function chosenRights(field: ReadField) {
  return {
    can_teach: Boolean(field("can_teach")),
    is_researcher: Boolean(field("is_researcher")),
    is_admin: Boolean(field("is_admin")),
  };
}
