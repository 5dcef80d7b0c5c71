import { useMutation } from "@tanstack/react-query";
import { FileSpreadsheet } from "lucide-react";
import { type Schemas, useRefresh } from "@/api/client";
import { uploadFile } from "@/api/upload";
import { useCourse } from "@/app/session";
import { OneTimePasswordTable, PrintSlips, SHOWN_ONCE } from "@/features/accounts/OneTimePasswords";
import { plural } from "@/lib/format";
import { Button, Dialog, DialogActions, FormError, Loading, Notice, useConfirm } from "@/ui";

type Line = Schemas["RosterLine"];

export function RosterDialog({ onClose }: { onClose: () => void }) {
  const { slug } = useCourse();
  const refresh = useRefresh();
  const send = useMutation({
    meta: { inline: true },
    mutationFn: (file: File) => uploadFile<Line[]>(`/api/v1/courses/${slug}/roster`, file),
    onSuccess: () => refresh("/api/v1/courses/{course}/people"),
  });

  if (send.data) return <Outcome lines={send.data} onClose={onClose} />;
  return (
    <Dialog
      open
      // Closing half-way would lose the passwords that are about to arrive.
      onClose={send.isPending ? () => undefined : onClose}
      title="Upload a roster"
      description="A spreadsheet with a Name column, or First name and Last name. Email, Username and Student ID are used if they are there."
    >
      <div className="space-y-4">
        {send.isPending ? (
          <Loading label="Making accounts…" />
        ) : (
          <FileChooser onChoose={send.mutate} />
        )}
        <FormError error={send.error} />
      </div>
    </Dialog>
  );
}

/** The input covers the whole box, so that the browser itself handles a dropped file. */
function FileChooser({ onChoose }: { onChoose: (file: File) => void }) {
  return (
    <label className="relative flex flex-col items-center gap-1 rounded-lg border border-dashed border-edge px-4 py-9 text-center outline-accent hover:bg-sunken has-focus-visible:outline-2">
      <FileSpreadsheet aria-hidden strokeWidth={1.25} className="mb-2 size-9 text-accent" />
      <span className="font-medium">Choose a file, or drop it here</span>
      <span className="text-sm text-muted">CSV, Excel or OpenDocument</span>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
        }}
      />
    </label>
  );
}

function Outcome({ lines, onClose }: { lines: Line[]; onClose: () => void }) {
  const confirm = useConfirm();
  const accounts = lines.flatMap((line) => line.account ?? []);
  const failed = lines.filter((line) => line.status === "failed");
  const unchanged = lines.filter((line) => line.status === "unchanged").length;
  const added = lines.length - failed.length - unchanged;

  async function close() {
    const question = {
      title: "Have you kept the passwords?",
      body: "They cannot be shown again, though you can reset any student’s password later.",
      action: "Yes, close",
    };
    if (accounts.length === 0 || (await confirm(question))) onClose();
  }

  return (
    <Dialog
      open
      onClose={() => void close()}
      size="lg"
      title={`${plural(added, "student")} added`}
      description={unchanged > 0 && `${plural(unchanged, "was", "were")} in the course already.`}
    >
      <div className="space-y-4">
        {failed.length > 0 && (
          <Notice tone="warn" title={`${plural(failed.length, "row")} could not be used`}>
            <ul>
              {failed.map(({ row, name, error }) => (
                <li key={row}>
                  Row {row}
                  {name && `, ${name}`}: {error}
                </li>
              ))}
            </ul>
          </Notice>
        )}
        {accounts.length > 0 && (
          <>
            <p className="text-[0.9375rem] text-muted">{SHOWN_ONCE}</p>
            <OneTimePasswordTable accounts={accounts} />
          </>
        )}
      </div>
      <DialogActions>
        {accounts.length > 0 && <PrintSlips accounts={accounts} />}
        <Button variant="primary" onClick={() => void close()}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
