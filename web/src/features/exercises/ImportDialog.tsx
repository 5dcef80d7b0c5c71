import { useMutation } from "@tanstack/react-query";
import { type Schemas, useRefresh } from "@/api/client";
import { uploadFile } from "@/api/upload";
import { useCourse } from "@/app/session";
import { plural } from "@/lib/format";
import { Button, Dialog, DialogActions, Field, FormError, Input, Loading, Notice } from "@/ui";
import { BANK } from "./queries";

type Line = Schemas["ImportedLine"];

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const { slug } = useCourse();
  const refresh = useRefresh();
  const send = useMutation({
    meta: { inline: true },
    mutationFn: (file: File) => uploadFile<Line[]>(`/api/v1/courses/${slug}/bank/import`, file),
    onSuccess: () => refresh(BANK),
  });
  return (
    <Dialog
      open
      onClose={onClose}
      title="Import exercises"
      description="A spreadsheet with Question and Answer columns, or a YAML file. Concepts, Parameters, Choices, Hint, Solution and Difficulty are used if they are there."
    >
      <div className="space-y-4">
        <Field label="File" hint="CSV, Excel, OpenDocument or YAML">
          <Input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,.yaml,.yml"
            className="cursor-pointer py-2 file:mr-3 file:font-medium file:text-accent"
            onChange={({ target }) => {
              if (target.files?.[0]) send.mutate(target.files[0]);
              // So that choosing the same file again, once it is mended, is a change.
              target.value = "";
            }}
          />
        </Field>
        {send.isPending && <Loading label="Trying each exercise…" />}
        <FormError error={send.error} />
        <div role="status">{send.data && <Outcome lines={send.data} />}</div>
      </div>
      <DialogActions>
        <Button onClick={onClose}>Close</Button>
      </DialogActions>
    </Dialog>
  );
}

function Outcome({ lines }: { lines: Line[] }) {
  const count = (status: Line["status"]) => lines.filter((line) => line.status === status).length;
  const failed = lines.filter((line) => line.status === "failed");
  return (
    <div className="space-y-3">
      <Notice
        tone={count("added") ? "good" : "neutral"}
        title={`${plural(count("added"), "exercise")} added`}
      >
        {count("unchanged") > 0 &&
          `${plural(count("unchanged"), "was", "were")} in the bank already.`}
      </Notice>
      {failed.length > 0 && (
        <Notice tone="warn" title={`${failed.length} could not be used`}>
          <ul>
            {failed.map(({ line, error }, index) => (
              <li key={index}>
                Line {line}: {error}
              </li>
            ))}
          </ul>
          <p>Put these right and send the file again. Nothing is added twice.</p>
        </Notice>
      )}
    </div>
  );
}
