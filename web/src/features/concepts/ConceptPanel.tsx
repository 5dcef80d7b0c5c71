import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { $api, type Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { useCourse } from "@/app/session";
import { Slot } from "@/app/Slot";
import { plural } from "@/lib/format";
import { Badge, Empty, IconButton, Loaded } from "@/ui";
import { type Atlas, NEIGHBOURS } from "./atlas";
import { ConceptActions } from "./ConceptActions";
import { Neighbours } from "./Neighbours";
import type { MapOverlay } from "./overlay";
import { MAP, useConceptParams } from "./queries";
import { PageLink, Quotation } from "./Quotation";

const FRAGMENT_KINDS = ["definition", "theorem", "example", "exercise"] as const;

interface PanelProps {
  atlas: Atlas;
  overlay: MapOverlay;
  conceptId: string;
  onClose: () => void;
}

export function ConceptPanel({ conceptId, ...rest }: PanelProps) {
  const query = $api.useQuery("get", `${MAP}/concepts/{concept_id}`, useConceptParams(conceptId));
  return (
    <aside
      aria-label="Concept"
      className="relative rounded-lg border bg-surface p-5 lg:w-88 lg:shrink-0 lg:overflow-y-auto xl:w-96"
    >
      {hasStatus(query.error, 404) ? (
        <Empty title="This concept is not on the map">
          It was removed, or its material is not released yet.
        </Empty>
      ) : (
        <Loaded query={query}>{(concept) => <Details concept={concept} {...rest} />}</Loaded>
      )}
      <IconButton
        label="Close"
        icon={X}
        className="absolute top-3 right-2"
        onClick={rest.onClose}
      />
    </aside>
  );
}

type DetailsProps = Omit<PanelProps, "conceptId"> & { concept: Schemas["ConceptDetail"] };

function Details({ concept, atlas, overlay, onClose }: DetailsProps) {
  const course = useCourse();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const mark = overlay.marks?.[concept.id];
  const lead = concept.definition ?? concept.pages[0];
  const pages = new Map(concept.pages.map((page) => [`${page.document_id} ${page.page}`, page]));
  return (
    <div className="space-y-5">
      <header className="space-y-1.5">
        <h2
          ref={heading}
          tabIndex={-1}
          className="pr-8 font-serif text-2xl leading-tight font-medium wrap-break-word outline-none first-letter:uppercase"
        >
          {concept.name}
        </h2>
        {concept.aliases.length > 0 && (
          <p className="text-sm text-muted">Also: {concept.aliases.join(", ")}</p>
        )}
        <div className="flex flex-wrap items-center gap-2 empty:hidden">
          {mark && <Badge tone={mark.tone}>{mark.label}</Badge>}
          {course.isStaff && (
            <Badge>
              {concept.edited ? "Edited" : `Confidence ${Math.round(concept.confidence * 100)}%`}
            </Badge>
          )}
          {course.role === "teacher" && (
            <ConceptActions atlas={atlas} concept={concept} onDeleted={onClose} />
          )}
        </div>
      </header>
      {lead ? (
        <Quotation source={lead} />
      ) : (
        <p className="text-sm text-muted">The materials do not mention this concept.</p>
      )}
      <Slot name="concept-panel" conceptId={concept.id} />
      {NEIGHBOURS.map((way) => (
        <Neighbours key={way} atlas={atlas} concept={concept} way={way} />
      ))}
      {pages.size > 0 && (
        <section>
          <h3 className="eyebrow mb-2">Pages</h3>
          <ul className="space-y-1.5 text-sm wrap-break-word">
            {[...pages].map(([key, page]) => (
              <li key={key}>
                <PageLink source={page} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {FRAGMENT_KINDS.map((kind) => {
        const found = concept.fragments.filter(
          (each) => each.kind === kind && each.source.text !== lead?.text,
        );
        return (
          found.length > 0 && (
            <details key={kind} className="space-y-4 border-t pt-3">
              <summary className="text-sm font-medium not-in-open:mb-0">
                {plural(found.length, kind === "definition" ? "other definition" : kind)}
              </summary>
              {found.map(({ source }, index) => (
                <Quotation key={index} source={source} />
              ))}
            </details>
          )
        );
      })}
      {concept.dbpedia && (
        <a className="link text-sm" href={concept.dbpedia} target="_blank" rel="noreferrer">
          On DBpedia
        </a>
      )}
    </div>
  );
}
