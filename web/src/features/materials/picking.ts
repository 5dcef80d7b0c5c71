/** Files from a picker or a drop, each named by its path from the folder that was chosen. */

export interface Picked {
  name: string;
  /** Null if the browser cannot open it: a broken link, say, or a file kept only in a cloud. */
  file: File | null;
}

// The server reads the first group, and says how to convert the second.
const DOCUMENT =
  /\.(?:pdf|pptx|docx|md|markdown|rmd|qmd|txt|text|x?html|htm|tex|latex|zip|(?:doc|odt|rtf|pages|ppt|ppsx?|odp|key|epub|djvu|ps|xps))$/i;
const LITTER = /(?:^|\/)(?:\.|~\$|__MACOSX)/;
const NATURAL = new Intl.Collator(undefined, { numeric: true });

/** Of a folder's files only the documents are sent. A file chosen by itself always is. */
export function sortOut(picked: Picked[]): { wanted: Picked[]; skipped: Picked[] } {
  const isLoose = ({ name }: Picked) => !name.includes("/");
  // One that cannot be opened may have lost its name too, and must not vanish among the skipped.
  const isWanted = (each: Picked) => isLoose(each) || !each.file || DOCUMENT.test(each.name);
  const listed = picked
    .filter((each) => isLoose(each) || !LITTER.test(each.name))
    .sort((a, b) => NATURAL.compare(a.name, b.name));
  return { wanted: listed.filter(isWanted), skipped: listed.filter((each) => !isWanted(each)) };
}

export function fromPicker(files: FileList | null): Picked[] {
  return [...(files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
}

/** Call it during the drop: the browser empties `transfer` afterwards. */
export async function fromDrop(transfer: DataTransfer): Promise<Picked[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return fromPicker(transfer.files);
  return (await Promise.all(entries.map(filesIn))).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File | null>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(null)),
    );
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
