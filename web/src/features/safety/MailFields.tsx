import type { Schemas } from "@/api/client";
import type { ReadField } from "@/lib/forms";
import { Field, Input, PasswordInput, Select } from "@/ui";

type Mail = Schemas["MailSettings-Output"];

export function readMail(field: ReadField): Mail {
  return {
    host: field("host"),
    port: Number(field("port")),
    security: field("security") as Mail["security"],
    username: field("username"),
    password: field("password") || null,
    sender: field("sender"),
    recipients: field("recipients")
      .split(/[\s,;]+/)
      .filter(Boolean),
  };
}

export function MailFields({ saved }: { saved?: Mail | null }) {
  return (
    <div className="grid gap-4 border-l-2 pl-4 sm:grid-cols-2">
      <Field label="Mail server" className="sm:col-span-2">
        <Input name="host" required autoCapitalize="none" defaultValue={saved?.host} />
      </Field>
      <Field label="Port">
        <Input name="port" type="number" required defaultValue={saved?.port ?? 587} />
      </Field>
      <Field label="Encryption">
        <Select name="security" defaultValue={saved?.security}>
          <option value="starttls">STARTTLS</option>
          <option value="tls">TLS</option>
          <option value="none">None</option>
        </Select>
      </Field>
      <Field label="Mail username">
        <Input name="username" autoComplete="off" defaultValue={saved?.username} />
      </Field>
      <Field label="Mail password" hint={saved?.username && "Leave it empty to keep it."}>
        <PasswordInput name="password" autoComplete="new-password" />
      </Field>
      <Field label="Sender’s address" className="sm:col-span-2">
        <Input name="sender" type="email" required defaultValue={saved?.sender} />
      </Field>
      <Field
        label="Also send to"
        hint="Contacts whose accounts have an email get notices anyway."
        className="sm:col-span-2"
      >
        <Input name="recipients" defaultValue={saved?.recipients.join(", ")} />
      </Field>
    </div>
  );
}
