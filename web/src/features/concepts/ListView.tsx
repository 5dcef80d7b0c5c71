import { Link } from "react-router";
import { plural } from "@/lib/format";
import { Badge, cn } from "@/ui";
import { type Atlas, byField, type Concept } from "./atlas";
import type { ViewProps } from "./GraphView";
import type { MapOverlay } from "./overlay";
import { usePlace } from "./place";

const PREVIEWED = 5;
const ROW = "block border-b px-2 py-2.5 -outline-offset-2 hover:bg-sunken";

export function ListView({ atlas, overlay, topic, concept, steps }: ViewProps) {
  const concepts = steps ?? (topic && [...topic.concepts].sort((a, b) => a.position - b.position));
  return (
    <div className={cn("lg:h-full lg:overflow-y-auto", concept && "max-lg:hidden")}>
      {concepts ? (
        <Concepts concepts={concepts} overlay={overlay} chosen={concept} />
      ) : (
        <Topics atlas={atlas} />
      )}
    </div>
  );
}

function Topics({ atlas }: { atlas: Atlas }) {
  const { address } = usePlace();
  return byField(atlas).map(({ name, topics }, index) => (
    <section key={index} className="mb-7 max-w-3xl">
      {name && <h2 className="eyebrow border-b px-2 pb-2">{name}</h2>}
      <ul>
        {topics.map(({ id, name, concepts }) => (
          <li key={id}>
            <Link to={address({ topic: id })} className={ROW}>
              <span className="flex items-baseline justify-between gap-4">
                <span className="min-w-0 font-serif text-lg wrap-break-word">{name}</span>
                <span className="shrink-0 text-sm text-muted">
                  {plural(concepts.length, "concept")}
                </span>
              </span>
              <span className="block truncate text-sm text-muted">
                {concepts
                  .slice(0, PREVIEWED)
                  .map((each) => each.name)
                  .join(", ")}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  ));
}

interface ConceptsProps {
  concepts: Concept[];
  overlay: MapOverlay;
  chosen?: Concept;
}

function Concepts({ concepts, overlay: { marks = {}, path = [] }, chosen }: ConceptsProps) {
  const { place, address } = usePlace();
  return (
    <ol aria-label="Concepts" className="max-w-3xl border-t">
      {concepts.map(({ id, name }) => (
        <li key={id}>
          <Link
            to={address({ ...place, concept: id })}
            aria-current={id === chosen?.id}
            className={cn(ROW, "flex items-center gap-2 aria-[current=true]:bg-accent-soft")}
          >
            <span className="mr-auto min-w-0 wrap-break-word">{name}</span>
            {path.includes(id) && <Badge>Step {path.indexOf(id) + 1}</Badge>}
            {marks[id] && <Badge tone={marks[id].tone}>{marks[id].label}</Badge>}
          </Link>
        </li>
      ))}
    </ol>
  );
}
