import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router";
import { $api } from "@/api/client";
import { Entrance } from "@/app/Entrance";
import { coursePath, type User, userQuery } from "@/app/session";
import { useSignOut } from "@/app/signOut";
import { NewPasswordField } from "@/features/accounts/NewPasswordField";
import { onSubmit } from "@/lib/forms";
import { Button, ButtonLink, Field, FormError, Input, Loaded, Loading } from "@/ui";
import { JoinCodeForm } from "./JoinCodeForm";

const THEN_ENTER = {
  meta: { inline: true },
  onSuccess: ({ slug }: { slug: string }) => window.location.replace(coursePath(slug)),
};

const andBackTo = (code: string) => `?next=${encodeURIComponent(`/join/${code}`)}`;

export default function JoinPage() {
  const { code = "" } = useParams();
  const user = useQuery(userQuery);
  // The server limits guesses at codes, so a wrong one is not tried again unasked.
  const course = $api.useQuery(
    "get",
    "/api/v1/join/{code}",
    { params: { path: { code } } },
    { enabled: code !== "", refetchOnWindowFocus: false },
  );

  if (course.isLoading) return <Loading />;
  if (!course.data) {
    return (
      <Entrance title="Join a course" lead="Type the code that your teacher gave you.">
        <JoinCodeForm code={code} />
        <FormError error={course.error} />
        <p className="border-t pt-6 text-[0.9375rem]">
          <Link to="/" className="link">
            {user.data ? "Back to your courses" : "Back to sign-in"}
          </Link>
        </p>
      </Entrance>
    );
  }
  return (
    <Entrance title={`Join ${course.data.title}`}>
      <Loaded query={user}>
        {(known) =>
          known ? <JoinAs user={known} code={code} /> : <JoinAsNewStudent code={code} />
        }
      </Loaded>
    </Entrance>
  );
}

function JoinAs({ user, code }: { user: User; code: string }) {
  const signOut = useSignOut(`/join/${code}`);
  const join = $api.useMutation("post", "/api/v1/join/{code}", THEN_ENTER);
  if (user.must_change_password) {
    return (
      <ButtonLink to={`/first-password${andBackTo(code)}`} variant="primary">
        First, choose your password
      </ButtonLink>
    );
  }
  return (
    <>
      <FormError error={join.error} />
      <Button
        variant="primary"
        className="w-full"
        busy={join.isPending || join.isSuccess}
        onClick={() => join.mutate({ params: { path: { code } } })}
      >
        Join as {user.name}
      </Button>
      <Button variant="ghost" className="w-full" onClick={signOut}>
        That is not me
      </Button>
    </>
  );
}

function JoinAsNewStudent({ code }: { code: string }) {
  const join = $api.useMutation("post", "/api/v1/join/{code}/account", THEN_ENTER);
  const submit = onSubmit((field) => {
    const body = {
      name: field("name"),
      username: field("username"),
      password: field("new-password"),
    };
    join.mutate({ params: { path: { code } }, body });
  });
  return (
    <>
      <p className="text-[0.9375rem] text-muted">
        Make an account; you need no email. If you have one already,{" "}
        <Link to={`/sign-in${andBackTo(code)}`} className="link">
          sign in
        </Link>
        .
      </p>
      <form onSubmit={submit} className="space-y-5">
        <Field label="Your name" hint="As your teacher knows you.">
          <Input name="name" required autoComplete="name" />
        </Field>
        <Field label="Username" hint="You will sign in with this.">
          <Input
            name="username"
            required
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
          />
        </Field>
        <NewPasswordField label="Password" />
        <FormError error={join.error} />
        <Button
          type="submit"
          variant="primary"
          busy={join.isPending || join.isSuccess}
          className="w-full"
        >
          Create account and join
        </Button>
      </form>
    </>
  );
}
