import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowLeft, ChevronLeft, ChevronRight, Download, List } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { onSubmit } from "@/lib/forms";
import { Markdown } from "@/text/Markdown";
import { Button, buttonClass, ButtonLink, Dialog, IconButton, Input, Loaded, Page } from "@/ui";
import { Leaf } from "./Leaf";
import { apiPath, type Material, pageQuery, readerPath } from "./queries";
import { ReleaseBadge } from "./Release";
import { Withdrawn } from "./Withdrawn";

export default function ReaderPage() {
  const course = useCourse();
  const { id = "" } = useParams();
  const [address] = useSearchParams();
  const [listing, setListing] = useState(false);
  const number = Math.max(1, Math.trunc(Number(address.get("page"))) || 1);
  const query = useQuery({
    ...pageQuery(course.slug, id, number),
    placeholderData: keepPreviousData,
  });
  const file = query.isError ? undefined : query.data?.document;
  const lead = file && (
    <span className="wrap-anywhere">
      {file.name} <ReleaseBadge file={file} />
    </span>
  );
  const actions = (
    <>
      <ButtonLink size="sm" icon={ArrowLeft} to={course.path("materials")}>
        Materials
      </ButtonLink>
      {file && (
        <>
          <Button size="sm" icon={List} onClick={() => setListing(true)}>
            Contents
          </Button>
          <a
            className={buttonClass("secondary", "sm")}
            href={apiPath(course.slug, `materials/${id}/file`)}
          >
            <Download aria-hidden className="size-4" />
            Download
          </a>
        </>
      )}
    </>
  );
  return (
    <Page
      title={file?.title ?? "Reader"}
      width={file?.has_pictures ? "normal" : "text"}
      lead={lead}
      actions={actions}
    >
      <Withdrawn error={query.error}>
        <Loaded query={query}>
          {(page) => (
            <>
              <Leaf course={course.slug} page={page} marked={address.get("passage") ?? undefined} />
              {page.document.pages > 1 && <Pager file={page.document} number={number} />}
            </>
          )}
        </Loaded>
      </Withdrawn>
      {listing && <Contents id={id} onClose={() => setListing(false)} />}
    </Page>
  );
}

function Pager({ file, number }: { file: Material; number: number }) {
  const { slug } = useCourse();
  const navigate = useNavigate();
  function turnTo(page: number) {
    if (page < 1 || page > file.pages) return;
    void navigate(readerPath(slug, file.id, page));
    window.scrollTo(0, 0);
  }
  // Not `disabled`, which would drop the keyboard's focus at the last page.
  const turner = (to: number) => ({
    className: "aria-disabled:opacity-40",
    "aria-disabled": to < 1 || to > file.pages,
    onClick: () => turnTo(to),
  });
  return (
    <nav
      aria-label="Pages"
      className="sticky bottom-[calc(var(--bottom-bar)+0.75rem)] mx-auto mt-6 flex w-fit items-center gap-1 rounded-xl border bg-surface p-1 shadow-float print:hidden"
    >
      <IconButton label="Previous page" icon={ChevronLeft} {...turner(number - 1)} />
      <form
        className="flex items-center gap-2 text-sm whitespace-nowrap text-muted"
        onSubmit={onSubmit((field) => turnTo(Number(field("page"))))}
      >
        <Input
          key={number}
          required
          name="page"
          aria-label="Page number"
          type="number"
          min={1}
          max={file.pages}
          defaultValue={number}
          className="max-w-20 text-center"
        />
        <span aria-live="polite">
          <span className="sr-only">Page {number}</span> of {file.pages}
        </span>
      </form>
      <IconButton label="Next page" icon={ChevronRight} {...turner(number + 1)} />
    </nav>
  );
}

function Contents({ id, onClose }: { id: string; onClose: () => void }) {
  const { slug } = useCourse();
  const query = $api.useQuery("get", "/api/v1/courses/{course}/materials/{document_id}/contents", {
    params: { path: { course: slug, document_id: id } },
  });
  return (
    <Dialog open size="lg" title="Contents" onClose={onClose}>
      <Loaded query={query}>
        {(entries) =>
          entries.length === 0 ? (
            <p className="text-muted">This file has no headings.</p>
          ) : (
            <ol className="font-serif">
              {entries.map(({ title, depth, page, passage_id }) => (
                <li key={`${passage_id}-${depth}`} style={{ paddingLeft: `${depth}rem` }}>
                  <Link
                    className="flex justify-between gap-4 rounded px-2 py-1.5 hover:bg-sunken"
                    to={readerPath(slug, id, page, passage_id)}
                    onClick={onClose}
                  >
                    <Markdown inline text={title} className={depth ? "" : "font-semibold"} />
                    <span className="font-sans text-sm text-muted tabular-nums">{page}</span>
                  </Link>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Dialog>
  );
}
