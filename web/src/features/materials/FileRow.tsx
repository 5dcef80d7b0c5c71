import { Ellipsis, Eye, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { plural } from "@/lib/format";
import { IconButton, Menu, MenuItem, Progress, useConfirm } from "@/ui";
import { pageRanges } from "./pageRanges";
import { type Material, MATERIALS, readerPath } from "./queries";
import { ReleaseBadge, ReleaseDialog } from "./Release";

const STAGES: Partial<Record<Material["state"], string>> = {
  waiting: "Waiting to be read",
  reading: "Reading",
  embedding: "Searchable by keyword; indexing its meaning",
};

export function FileRow({ file }: { file: Material }) {
  const course = useCourse();
  const { name, pages, error, empty_pages, scanned_pages } = file;
  const stage = STAGES[file.state];
  return (
    <li className="flex items-start gap-2 py-3">
      <div className="min-w-0 flex-1 space-y-0.5 text-sm wrap-anywhere text-muted">
        <p className="font-serif text-lg leading-snug text-ink">
          {pages > 0 ? (
            <Link
              className="hover:text-accent hover:underline"
              to={readerPath(course.slug, file.id)}
            >
              {file.title}
            </Link>
          ) : (
            name
          )}{" "}
          <ReleaseBadge file={file} />
        </p>
        {pages > 0 && (
          <p>
            {name} · {plural(pages, "page")}
            {scanned_pages.length > 0 && ` · ${pageRanges(scanned_pages)} read by OCR`}
          </p>
        )}
        {empty_pages.length > 0 && (
          <p className="text-warn">No text was found on {pageRanges(empty_pages)}.</p>
        )}
        {error && (
          <p className="text-bad">
            {error} {pages > 0 && "The earlier version is still in use."}
          </p>
        )}
        {stage && (
          <div className="flex items-center gap-3">
            <Progress
              label={`${stage}: ${name}`}
              value={file.progress || undefined}
              className="w-24 shrink-0"
            />
            {stage}
          </div>
        )}
      </div>
      {course.isStaff && <FileActions file={file} />}
    </li>
  );
}

function FileActions({ file }: { file: Material }) {
  const { slug } = useCourse();
  const confirm = useConfirm();
  const refresh = useRefresh();
  const [releasing, setReleasing] = useState(false);
  const remove = $api.useMutation("delete", `${MATERIALS}/{document_id}`, {
    onSuccess: () => refresh(MATERIALS),
  });

  async function askToDelete() {
    const body = "It leaves search and the map, and citations of it no longer open.";
    if (await confirm({ title: `Delete ${file.name}?`, body, action: "Delete", danger: true }))
      remove.mutate({ params: { path: { course: slug, document_id: file.id } } });
  }

  return (
    <>
      <Menu trigger={<IconButton label={`Actions for ${file.name}`} icon={Ellipsis} />}>
        <MenuItem icon={Eye} onSelect={() => setReleasing(true)}>
          Who can see it
        </MenuItem>
        <MenuItem icon={Trash2} danger onSelect={() => void askToDelete()}>
          Delete
        </MenuItem>
      </Menu>
      {releasing && <ReleaseDialog file={file} onClose={() => setReleasing(false)} />}
    </>
  );
}
