import { $api, useRefresh } from "@/api/client";
import type { ReadField } from "@/lib/forms";
import { Button, CopyButton, Dialog, DialogActions, Field, FormDialog, Input, Select } from "@/ui";

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const refresh = useRefresh();
  const create = $api.useMutation("post", "/api/v1/me/tokens", {
    meta: { inline: true },
    onSuccess: () => refresh("/api/v1/me/sign-ins"),
  });
  const submit = (field: ReadField) =>
    create.mutate({ body: { label: field("label"), days: Number(field("days")) || null } });

  if (create.data) {
    return (
      <Dialog
        open
        onClose={onClose}
        title="Your new token"
        description="Copy it now. It will not be shown again."
      >
        <code className="block rounded-md bg-sunken p-3 text-sm break-all select-all">
          {create.data.token}
        </code>
        <p className="mt-3 text-sm text-muted">
          Send it in the header <code className="text-xs">Authorization: Bearer …</code>
        </p>
        <DialogActions>
          <CopyButton text={create.data.token} />
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="New token"
      action="Create token"
      request={create}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="What is it for?">
        <Input name="label" required autoComplete="off" />
      </Field>
      <Field label="Expires">
        <Select name="days" defaultValue="90">
          <option value="7">In a week</option>
          <option value="90">In 90 days</option>
          <option value="365">In a year</option>
          <option value="">Never</option>
        </Select>
      </Field>
    </FormDialog>
  );
}
