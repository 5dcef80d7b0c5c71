import { BookOpen } from "lucide-react";
import { useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { useCourse } from "@/app/session";
import { plural } from "@/lib/format";
import { useDebounced } from "@/lib/useDebounced";
import { Empty, Input, Loaded, Page } from "@/ui";
import { FileRow } from "./FileRow";
import { isBusy, type Material, useMaterials } from "./queries";
import { SearchResults } from "./SearchResults";
import { Uploader } from "./Uploader";

export default function MaterialsPage() {
  const { slug, isStaff } = useCourse();
  const query = useMaterials(slug);
  return (
    <Page title="Materials" lead="What the tutor reads and cites.">
      {isStaff && <Uploader key={slug} />}
      <Loaded query={query}>
        {(files) =>
          files.length > 0 ? (
            <Shelf files={files} />
          ) : (
            <Empty icon={BookOpen} title="No materials yet">
              {isStaff
                ? "Add slides, notes or a textbook. Each can be searched as soon as it has been read."
                : "Slides and readings appear here when your teacher releases them."}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Shelf({ files }: { files: Material[] }) {
  const [address, setAddress] = useSearchParams();
  const remembered = address.get("q") ?? "";
  const [typed, setTyped] = useState(remembered);
  const q = useDebounced(typed.trim());
  // In the address, the search is still there on coming back from a result.
  useEffect(() => {
    if (q !== remembered) setAddress(q ? { q } : {}, { replace: true, preventScrollReset: true });
  }, [q, remembered, setAddress]);
  const busy = files.filter(isBusy).length;
  const failed = files.filter(({ error }) => error).length;
  return (
    <>
      <Input
        type="search"
        aria-label="Search the materials"
        placeholder="Search, or ask a question"
        maxLength={2000}
        className="mb-5"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {q ? (
        <SearchResults q={q} />
      ) : (
        <>
          <p role="status" className="eyebrow border-b border-edge pb-2">
            {plural(files.length, "file")}
            {busy > 0 && ` · ${busy} in progress`}
            {failed > 0 && ` · ${failed} could not be read`}
          </p>
          <ul aria-label="Files" className="divide-y">
            {files.map((file) => (
              <FileRow key={file.id} file={file} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
