import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { onSubmit } from "@/lib/forms";
import { Button, Checkbox, Field, FormError, Input, Loaded, Notice, Section, Textarea } from "@/ui";
import { MailFields, readMail } from "./MailFields";

const PATH = "/api/v1/safety/settings";

export default function SettingsSection() {
  const query = $api.useQuery("get", PATH);
  return (
    <Section
      title="Safety replies and notices"
      lead="A student who may be at risk gets these words, and the names of those who will be told. A notice holds a link, never the student’s name or message."
    >
      <Loaded query={query}>{(saved) => <Form saved={saved} onSaved={query.refetch} />}</Loaded>
    </Section>
  );
}

function Form({
  saved,
  onSaved,
}: {
  saved: Schemas["SafetySettings-Output"];
  onSaved: () => unknown;
}) {
  const [byMail, setByMail] = useState(Boolean(saved.mail));
  const test = $api.useMutation("post", `${PATH}/test`);
  const save = $api.useMutation("put", PATH, { meta: { inline: true }, onSuccess: onSaved });
  const submit = onSubmit((field) => {
    test.reset();
    const body = {
      support: field("support"),
      help_lines: field("help_lines"),
      check_in: field("check_in"),
      escalate_after_minutes: Number(field("minutes")),
      webhook: field("webhook"),
      mail: byMail ? readMail(field) : null,
    };
    save.mutate({ body });
  });
  return (
    <form onSubmit={submit} className="max-w-xl space-y-4">
      <Field label="Turning to an adult">
        <Textarea name="support" required defaultValue={saved.support} />
      </Field>
      <Field label="Help lines" hint="Put your own country’s and your school’s here.">
        <Textarea name="help_lines" required defaultValue={saved.help_lines} />
      </Field>
      <Field label="Check-in question">
        <Input name="check_in" required defaultValue={saved.check_in} />
      </Field>
      <Field
        label="Minutes before escalating"
        hint="A concern that nobody has acknowledged by then is sent again, and to the admins too."
      >
        <Input
          name="minutes"
          type="number"
          required
          min={1}
          max={10080}
          className="w-28"
          defaultValue={saved.escalate_after_minutes}
        />
      </Field>
      <Field label="Webhook" hint="Optional. It is sent JSON with a text and a link.">
        <Input name="webhook" inputMode="url" autoComplete="off" defaultValue={saved.webhook} />
      </Field>
      <Checkbox
        label="Send notices by email"
        checked={byMail}
        onChange={(event) => setByMail(event.target.checked)}
      />
      {byMail && <MailFields saved={saved.mail} />}
      <FormError error={save.error} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" busy={save.isPending}>
          Save safety settings
        </Button>
        {(saved.mail || saved.webhook) && (
          <Button busy={test.isPending} onClick={() => test.mutate({})}>
            Send a test notice
          </Button>
        )}
      </div>
      <div role="status" className="space-y-2">
        {save.isSuccess && !test.data && <Notice tone="good">Saved.</Notice>}
        {test.data?.map(({ channel, error }) => (
          <Notice key={channel} tone={error ? "bad" : "good"}>
            {error ?? `The test ${channel} was accepted.`}
          </Notice>
        ))}
      </div>
    </form>
  );
}
