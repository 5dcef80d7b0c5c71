import { X } from "lucide-react";
import type { Schemas } from "@/api/client";
import { onSubmit } from "@/lib/forms";
import { Button, Field, FormError, IconButton, Input } from "@/ui";

interface ContactListProps {
  people: Schemas["SafetyPerson"][];
  adding: { error: unknown; isPending: boolean };
  onAdd: (login: string, onSuccess: () => void) => void;
  onRemove: (id: string) => void;
}

export function ContactList({ people, adding, onAdd, onRemove }: ContactListProps) {
  const submit = onSubmit((field, form) => onAdd(field("login"), () => form.reset()));
  return (
    <div className="max-w-md space-y-4">
      {people.length > 0 && (
        <ul aria-label="Added contacts" className="divide-y border-y">
          {people.map(({ id, name, username }) => (
            <li key={id} className="flex items-center justify-between gap-3 py-1">
              <span className="min-w-0 truncate">
                {name} <span className="text-sm text-muted">{username}</span>
              </span>
              <IconButton label={`Remove ${name}`} icon={X} onClick={() => onRemove(id)} />
            </li>
          ))}
        </ul>
      )}
      <form onSubmit={submit} className="flex items-end gap-2">
        <Field label="A contact’s username or email" className="flex-1">
          <Input name="login" required autoComplete="off" autoCapitalize="none" />
        </Field>
        <Button type="submit" busy={adding.isPending}>
          Add contact
        </Button>
      </form>
      <FormError error={adding.error} />
    </div>
  );
}
