import { useQuery } from "@tanstack/react-query";
import { Navigate } from "react-router";
import { $api } from "@/api/client";
import { Entrance } from "@/app/Entrance";
import { userQuery } from "@/app/session";
import { useSignOut } from "@/app/signOut";
import { onSubmit } from "@/lib/forms";
import { Button, FormError, Loaded } from "@/ui";
import { destination } from "./destination";
import { NewPasswordField } from "./NewPasswordField";

export default function FirstPasswordPage() {
  return (
    <Loaded query={useQuery(userQuery)}>
      {(user) =>
        user?.must_change_password ? (
          <FirstPassword username={user.username} />
        ) : (
          <Navigate replace to="/" />
        )
      }
    </Loaded>
  );
}

function FirstPassword({ username }: { username: string }) {
  const signOut = useSignOut();
  const change = $api.useMutation("put", "/api/v1/me/password", {
    meta: { inline: true },
    onSuccess: () => window.location.replace(destination(window.location)),
  });
  const submit = onSubmit((field) =>
    change.mutate({ body: { new_password: field("new-password") } }),
  );
  return (
    <Entrance
      title="Choose your own password"
      lead={`The password for ${username} was meant for one use. Pick one that only you know.`}
    >
      <form onSubmit={submit} className="space-y-5">
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <NewPasswordField />
        <FormError error={change.error} />
        <div className="flex gap-2">
          <Button
            type="submit"
            variant="primary"
            busy={change.isPending || change.isSuccess}
            className="flex-1"
          >
            Save and continue
          </Button>
          <Button variant="ghost" onClick={signOut}>
            Sign out
          </Button>
        </div>
      </form>
    </Entrance>
  );
}
