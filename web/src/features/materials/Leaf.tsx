import { useState } from "react";
import type { Schemas } from "@/api/client";
import { Markdown } from "@/text/Markdown";
import { cn, Notice, Tabs } from "@/ui";
import { PassageImage } from "./PassageImage";
import { apiPath } from "./queries";

interface LeafProps {
  course: string;
  page: Schemas["MaterialPage"];
  /** The id of the passage to mark. */
  marked?: string;
}

// Marks reach a little beyond their letters, as a highlighter's do.
const BLEED = 0.004;

function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}

/** One page of a file. A PDF's page is offered both as printed and as text. */
export function Leaf(props: LeafProps) {
  if (!props.page.document.has_pictures) return <AsText {...props} />;
  return (
    <Tabs
      label="Form of the page"
      tabs={[
        { id: "page", label: "Page", content: <AsPrinted key={props.page.number} {...props} /> },
        { id: "text", label: "Text", content: <AsText {...props} /> },
      ]}
    />
  );
}

function AsPrinted({ course, page, marked }: LeafProps) {
  const [state, setState] = useState<"loading" | "shown" | "failed">("loading");
  const { document, number, passages } = page;
  const boxes = passages.find(({ id }) => id === marked)?.boxes ?? [];
  if (state === "failed") {
    return <Notice tone="warn">The picture of this page could not be loaded. Try its text.</Notice>;
  }
  return (
    <div
      className={cn(
        "relative isolate overflow-hidden rounded-md border",
        state === "loading" && "aspect-4/3 animate-pulse bg-sunken",
      )}
    >
      <img
        src={apiPath(course, `materials/${document.id}/pages/${number}/image`)}
        alt={`Page ${number} of ${document.title}. Its words are under Text.`}
        className="w-full"
        onLoad={() => setState("shown")}
        onError={() => setState("failed")}
      />
      {state === "shown" &&
        boxes.map(({ left, top, right, bottom }, index) => (
          <span
            key={`${marked}-${index}`}
            {...(index === 0 && { ref: reveal, "data-testid": "marked-passage" })}
            className="absolute scroll-my-40 rounded-xs bg-chalk-yellow/60 mix-blend-multiply outline outline-chalk-yellow"
            style={{
              inset: [top, 1 - right, 1 - bottom, left]
                .map((edge) => `${100 * (edge - BLEED)}%`)
                .join(" "),
            }}
          />
        ))}
    </div>
  );
}

function AsText({ course, page, marked }: LeafProps) {
  if (page.passages.length === 0) {
    return (
      <Notice>
        This page has no text of its own: it is a picture, or repeats a slide beside it.
      </Notice>
    );
  }
  return page.passages.map(({ id, text, garbled }) => (
    <div
      key={id}
      {...(id === marked && { ref: reveal, "data-testid": "marked-passage" })}
      className={cn(
        "-mx-3 scroll-mt-6 scroll-mb-20 border-l-2 px-2.5 py-2",
        id === marked ? "rounded-r-md border-warn bg-highlight/45" : "border-transparent",
      )}
    >
      {id === marked && <p className="sr-only">The marked passage:</p>}
      {garbled ? (
        <>
          <PassageImage courseId={course} passageId={id} />
          <details className="mt-1">
            <summary className="w-fit py-1 text-sm text-muted">
              As text, with the layout of its mathematics lost
            </summary>
            <Markdown text={text} />
          </details>
        </>
      ) : (
        <Markdown text={text} />
      )}
    </div>
  ));
}
