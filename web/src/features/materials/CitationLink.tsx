import { useQuery } from "@tanstack/react-query";
import { BookOpen } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { coursePath } from "@/app/session";
import { ButtonLink, Dialog, Loaded } from "@/ui";
import { Leaf } from "./Leaf";
import { pageQuery, type Passage, passagePath, usePassage } from "./queries";
import { Withdrawn } from "./Withdrawn";

interface Cited {
  courseId: string;
  passageId: string;
}

/** Shows the cited page beside what is being read. In a new tab, it leads to the reader. */
export function CitationLink({ children, ...cited }: Cited & { children: ReactNode }) {
  const [open, setOpen] = useState(false);
  function show(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    setOpen(true);
  }
  return (
    <>
      <a
        className="link"
        href={coursePath(cited.courseId, `passages/${cited.passageId}`)}
        aria-haspopup="dialog"
        onClick={show}
      >
        {children}
      </a>
      {open && <CitationDialog {...cited} onClose={() => setOpen(false)} />}
    </>
  );
}

function CitationDialog({ courseId, passageId, onClose }: Cited & { onClose: () => void }) {
  const query = usePassage(courseId, passageId);
  const title = query.data ? `${query.data.file}, page ${query.data.page}` : "Source";
  return (
    <Dialog open size="side" title={title} onClose={onClose}>
      <Withdrawn error={query.error}>
        <Loaded query={query}>
          {(passage) => <CitedPage course={courseId} passage={passage} />}
        </Loaded>
      </Withdrawn>
    </Dialog>
  );
}

function CitedPage({ course, passage }: { course: string; passage: Passage }) {
  const query = useQuery(pageQuery(course, passage.document_id, passage.page));
  return (
    <>
      <ButtonLink size="sm" icon={BookOpen} className="mb-5" to={passagePath(course, passage)}>
        Open in the reader
      </ButtonLink>
      <Loaded query={query}>
        {(page) => <Leaf course={course} page={page} marked={passage.id} />}
      </Loaded>
    </>
  );
}
