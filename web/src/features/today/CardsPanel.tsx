import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";
import { AddDefinitions } from "@/features/cards/AddDefinitions";
import { plural } from "@/lib/format";
import { ButtonLink } from "@/ui";
import { Panel, Quiet } from "./Panel";

interface CardsPanelProps {
  cards: Schemas["CardsToday"];
  hasConcepts: boolean;
}

export function CardsPanel({ cards: { due, reviewed, in_deck }, hasConcepts }: CardsPanelProps) {
  const { path } = useCourse();
  return (
    <Panel title="Cards">
      {due > 0 ? (
        <div className="flex items-center gap-4">
          <span className="grid h-12 min-w-16 place-items-center rounded-md border border-edge/60 bg-surface px-2 font-serif text-2xl shadow-[3px_3px_0_-1px_var(--color-surface),3px_3px_0_0_var(--color-edge)]">
            {due}
          </span>
          <span className="flex-1 font-serif text-lg"> {due === 1 ? "card" : "cards"} due</span>
          <ButtonLink size="sm" to={path("cards")}>
            Review
          </ButtonLink>
        </div>
      ) : in_deck > 0 ? (
        <Quiet>
          {reviewed > 0 ? `All done, after ${plural(reviewed, "review")}.` : "None due today."}
        </Quiet>
      ) : (
        <div className="space-y-3">
          <Quiet>Definitions and your own mistakes become cards as you work.</Quiet>
          {hasConcepts && <AddDefinitions size="sm" />}
        </div>
      )}
    </Panel>
  );
}
