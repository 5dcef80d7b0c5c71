import { FileUp, FolderUp } from "lucide-react";
import { type ChangeEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { useCourse } from "@/app/session";
import { plural } from "@/lib/format";
import { Button, cn, Notice, Progress, toast } from "@/ui";
import { fromDrop, fromPicker, type Picked, sortOut } from "./picking";
import { AT_ONCE, ReleaseFields } from "./Release";
import { type Receipt, useUploads } from "./useUploads";

export function Uploader() {
  const { send, left, sending, receipts } = useUploads(useCourse().slug);
  const [release, setRelease] = useState(AT_ONCE);
  const [skipped, setSkipped] = useState<Picked[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  const isDragging = useDrop(take);

  function take(picked: Picked[]) {
    if (!form.current?.reportValidity()) return;
    const { wanted, skipped } = sortOut(picked);
    setSkipped(skipped);
    send(wanted, release);
  }

  function onPick({ target }: ChangeEvent<HTMLInputElement>) {
    take(fromPicker(target.files));
    target.value = "";
  }

  const open = (picker: HTMLInputElement | null) =>
    form.current?.reportValidity() && picker?.click();
  return (
    <section aria-label="Add materials" className="mb-8 space-y-3">
      <form
        ref={form}
        onSubmit={(event) => event.preventDefault()}
        className={cn(
          "grid items-center gap-x-10 gap-y-5 rounded-lg border border-dashed p-5 transition-colors lg:grid-cols-[1fr_16rem]",
          isDragging ? "border-accent bg-accent-soft" : "border-edge bg-surface",
        )}
      >
        <div>
          <p className="font-serif text-xl font-medium">Drop files or a folder here</p>
          <p className="mt-1 text-sm text-muted">
            PDF, PowerPoint, Word, Markdown, text, HTML, LaTeX or zip. A file replaces the one of
            the same name.
          </p>
          <div className="mt-4 flex flex-wrap gap-2">
            <Button variant="primary" icon={FileUp} onClick={() => open(filePicker.current)}>
              Choose files
            </Button>
            <Button icon={FolderUp} onClick={() => open(folderPicker.current)}>
              Choose a folder
            </Button>
          </div>
        </div>
        <ReleaseFields label="Who can see what you add" value={release} onChange={setRelease} />
        <input
          ref={filePicker}
          data-testid="file-picker"
          type="file"
          multiple
          hidden
          onChange={onPick}
        />
        <input
          ref={folderPicker}
          data-testid="folder-picker"
          type="file"
          {...{ webkitdirectory: "" }}
          hidden
          onChange={onPick}
        />
      </form>
      <div role="status" className="text-sm wrap-anywhere text-muted">
        {sending
          ? `Sending ${sending.name}${left > 1 ? `, and then ${left - 1} more` : ""}…`
          : summary(receipts, skipped)}
      </div>
      {sending && <Progress label="Sending" value={sending.share} />}
      <Refusals receipts={receipts.filter(({ error }) => error)} />
    </section>
  );
}

/** Takes a drop anywhere on the page, since a near miss would make the browser open the file. */
function useDrop(take: (picked: Picked[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type !== "drop") return;
    fromDrop(event.dataTransfer).then(take, () => toast.error("Those files could not be opened."));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}

function summary(receipts: Receipt[], skipped: Picked[]): string {
  const count = (status: Receipt["status"]) => receipts.filter((r) => r.status === status).length;
  const counts = [
    [count("added"), "received"],
    [count("updated"), "received as a new version"],
    [count("unchanged"), "unchanged"],
    [skipped.length, `skipped as not a document, such as ${skipped[0]?.name}`],
  ] as const;
  return counts
    .filter(([files]) => files > 0)
    .map(([files, fate]) => `${plural(files, "file")} ${fate}.`)
    .join(" ");
}

function Refusals({ receipts }: { receipts: Receipt[] }) {
  if (receipts.length === 0) return null;
  return (
    <Notice tone="bad" title={`${plural(receipts.length, "file")} could not be added`}>
      <ul className="space-y-1">
        {receipts.map(({ file, error }, index) => (
          <li key={index}>
            <span className="font-medium">{file}:</span> {error}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
