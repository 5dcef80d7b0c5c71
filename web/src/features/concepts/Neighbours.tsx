import { Plus, Unlink } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { $api, type Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { Button, IconButton } from "@/ui";
import {
  across,
  type Atlas,
  type Concept,
  type Neighbour,
  NEIGHBOUR_TITLES,
  surestFirst,
} from "./atlas";
import { LinkDialog } from "./pairDialogs";
import { usePlace } from "./place";
import { MAP, useEditOptions } from "./queries";
import { Quotation } from "./Quotation";

const SHOWN_AT_FIRST = 9;
const ORIGINS = {
  rules: "Found in the text",
  model: "Proposed by a language model, and found in the text",
  teacher: "Set by a teacher",
};

interface NeighboursProps {
  atlas: Atlas;
  concept: Schemas["ConceptDetail"];
  way: Neighbour;
}

export function Neighbours({ atlas, concept, way }: NeighboursProps) {
  const mayEdit = useCourse().role === "teacher";
  const [adding, setAdding] = useState(false);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const found = surestFirst(concept.links, atlas.concepts).flatMap((link) => {
    const other = atlas.concepts.get(across(link, concept.id, way) ?? "");
    return other ? [{ link, other }] : [];
  });
  const title = NEIGHBOUR_TITLES[way];
  if (!found.length && !mayEdit) return null;
  return (
    <section aria-label={title}>
      <div className="flex items-center justify-between">
        <h3 className="eyebrow">{title}</h3>
        {mayEdit && (
          <IconButton
            size="sm"
            label={`Add to “${title}”`}
            icon={Plus}
            onClick={() => setAdding(true)}
          />
        )}
      </div>
      <ul>
        {found.slice(0, limit).map((each) => (
          <Row key={each.other.id} {...each} mayEdit={mayEdit} />
        ))}
      </ul>
      {found.length > SHOWN_AT_FIRST && (
        <Button
          size="sm"
          variant="ghost"
          className="-ml-2.5"
          onClick={() => setLimit(limit < found.length ? Infinity : SHOWN_AT_FIRST)}
        >
          {limit < found.length ? `Show all ${found.length}` : "Show fewer"}
        </Button>
      )}
      {adding && <LinkDialog concept={concept} way={way} onClose={() => setAdding(false)} />}
    </section>
  );
}

interface RowProps {
  link: Schemas["ExplainedLink"];
  other: Concept;
  mayEdit: boolean;
}

function Row({ link, other, mayEdit }: RowProps) {
  const { place, address } = usePlace();
  const [explained, setExplained] = useState(false);
  const unlink = $api.useMutation("delete", `${MAP}/links/{before}/{after}`, useEditOptions());
  const path = { course: useCourse().slug, before: link.before, after: link.after };
  return (
    <li>
      <div className="flex items-center">
        <Link
          className="link mr-auto min-w-0 py-1 wrap-break-word"
          to={address({ path: place.path, concept: other.id })}
        >
          {other.name}
        </Link>
        <Button
          size="sm"
          variant="ghost"
          aria-label={`Why ${other.name}?`}
          aria-expanded={explained}
          onClick={() => setExplained(!explained)}
        >
          Why
        </Button>
        {mayEdit && (
          <IconButton
            size="sm"
            label={`Remove the link with ${other.name}`}
            icon={Unlink}
            busy={unlink.isPending}
            onClick={() => unlink.mutate({ params: { path, query: { relation: link.relation } } })}
          />
        )}
      </div>
      {explained && (
        <div className="mt-1 mb-3 space-y-1.5">
          {link.source && <Quotation source={link.source} />}
          <p className="text-xs text-muted">
            {ORIGINS[link.origin]}. Confidence {Math.round(link.confidence * 100)}%.
          </p>
        </div>
      )}
    </li>
  );
}
