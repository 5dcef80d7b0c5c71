import { Link } from "react-router";
import { $api } from "@/api/client";
import { Entrance } from "@/app/Entrance";
import { onSubmit } from "@/lib/forms";
import { Button, Field, FormError, Input, PasswordInput } from "@/ui";
import { destination } from "./destination";

export default function SignInPage() {
  const signIn = $api.useMutation("post", "/api/v1/sign-in", {
    meta: { inline: true },
    // A fresh page keeps nothing of an earlier user in memory.
    onSuccess: () => window.location.replace(destination(window.location)),
  });
  const submit = onSubmit((field) =>
    signIn.mutate({ body: { username: field("username"), password: field("password") } }),
  );
  return (
    <Entrance title="Sign in">
      <form onSubmit={submit} className="space-y-5">
        <Field label="Username or email">
          <Input
            name="username"
            required
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
          />
        </Field>
        <Field label="Password" hint="Forgotten it? Your teacher can give you a new one.">
          <PasswordInput name="password" required autoComplete="current-password" />
        </Field>
        <FormError error={signIn.error} />
        <Button
          type="submit"
          variant="primary"
          busy={signIn.isPending || signIn.isSuccess}
          className="w-full"
        >
          Sign in
        </Button>
      </form>
      <p className="border-t pt-6 text-[0.9375rem] text-muted">
        New here?{" "}
        <Link to="/join" className="link">
          Join with a course code
        </Link>
      </p>
    </Entrance>
  );
}
