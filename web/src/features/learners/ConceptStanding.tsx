import { Link } from "react-router";
import type { Slots } from "@/app/feature";
import { plural } from "@/lib/format";
import { ButtonLink } from "@/ui";
import { useConceptLinks, useMastery } from "./queries";
import { MasteryBar } from "./standing";

/** The student's part of the map's side panel. */
export default function ConceptStanding({ conceptId }: Slots["concept-panel"]) {
  const links = useConceptLinks();
  const standing = useMastery().data?.concepts.find(({ id }) => id === conceptId);
  return (
    <div className="space-y-3">
      {standing && (
        <div>
          <MasteryBar standing={standing} />
          <p className="mt-1 text-sm text-muted">
            Your mastery, from{" "}
            <Link to={links.evidence(conceptId)} className="link">
              {standing.practice ? `${plural(standing.practice, "piece")} of work` : "conversation"}
            </Link>
            .
          </p>
        </div>
      )}
      {standing?.band !== "mastered" && (
        <ButtonLink size="sm" to={links.plan(conceptId)}>
          Plan a path to this
        </ButtonLink>
      )}
    </div>
  );
}
