import { Download } from "lucide-react";
import { $api, useRefresh } from "@/api/client";
import { useUser } from "@/app/session";
import { Slot } from "@/app/Slot";
import { onSubmit } from "@/lib/forms";
import { Button, buttonClass, Field, FormError, Page, PasswordInput, Section, toast } from "@/ui";
import { NewPasswordField } from "./NewPasswordField";
import { Devices, Tokens } from "./SignIns";

export default function AccountPage() {
  const { name, username, email } = useUser();
  return (
    <Page
      title="Your account"
      lead={[name, username, email].filter(Boolean).join(" · ")}
      width="text"
    >
      <ChangePassword username={username} />
      <Devices />
      <Tokens />
      <Slot name="account" />
      <Section
        title="Your data"
        lead="Everything that this site stores about you, in one file."
        actions={
          <a href="/api/v1/me/export" download className={buttonClass()}>
            <Download aria-hidden className="size-4" />
            Download
          </a>
        }
      />
    </Page>
  );
}

function ChangePassword({ username }: { username: string }) {
  const refresh = useRefresh();
  const change = $api.useMutation("put", "/api/v1/me/password", {
    meta: { inline: true },
    onSuccess() {
      toast.success("Your password is changed.");
      return refresh("/api/v1/me/sign-ins");
    },
  });
  const submit = onSubmit((field, form) => {
    const body = {
      current_password: field("current-password"),
      new_password: field("new-password"),
    };
    change.mutate({ body }, { onSuccess: () => form.reset() });
  });
  return (
    <Section title="Password" lead="Changing it signs you out everywhere else.">
      <form onSubmit={submit} className="max-w-sm space-y-4">
        <input hidden readOnly autoComplete="username" value={username} />
        <Field label="Current password">
          <PasswordInput name="current-password" required autoComplete="current-password" />
        </Field>
        <NewPasswordField />
        <FormError error={change.error} />
        <Button type="submit" variant="primary" busy={change.isPending}>
          Change password
        </Button>
      </form>
    </Section>
  );
}
