import { $api, type Schemas, useRefresh } from "@/api/client";
import { onSubmit } from "@/lib/forms";
import { Button, Checkbox, Dialog, DialogActions, Field, FormError, Input } from "@/ui";
import { OneTimePasswordDialog } from "./OneTimePasswords";
import { RIGHTS } from "./rights";

export function NewUserDialog({ onClose }: { onClose: () => void }) {
  const refresh = useRefresh();
  const create = $api.useMutation("post", "/api/v1/users", {
    meta: { inline: true },
    onSuccess: () => refresh("/api/v1/users"),
  });
  const submit = onSubmit((field) => {
    const logins = { username: field("username").trim() || null, email: field("email") || null };
    create.mutate({ body: { name: field("name"), ...logins, ...chosenRights(field) } });
  });
  if (create.data) return <OneTimePasswordDialog account={create.data} onClose={onClose} />;
  return (
    <Dialog open onClose={onClose} title="New user">
      <form onSubmit={submit} className="space-y-4">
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
        <FormError error={create.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={create.isPending}>
            Create user
          </Button>
        </DialogActions>
      </form>
    </Dialog>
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
  const submit = onSubmit((field) =>
    change.mutate({
      params: { path: { user_id: user.id } },
      body: { name: field("name"), ...chosenRights(field) },
    }),
  );
  return (
    <Dialog open onClose={onClose} title={`Edit ${user.username}`}>
      <form onSubmit={submit} className="space-y-4">
        <Field label="Name">
          <Input name="name" required autoComplete="off" defaultValue={user.name} />
        </Field>
        <Rights user={user} />
        <FormError error={change.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={change.isPending}>
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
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

function chosenRights(field: (name: string) => string) {
  return {
    can_teach: Boolean(field("can_teach")),
    is_researcher: Boolean(field("is_researcher")),
    is_admin: Boolean(field("is_admin")),
  };
}
