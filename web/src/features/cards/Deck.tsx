import { Layers, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { useCoursePath, useRefreshCourse } from "@/features/learners/queries";
import { formatDate, plural } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Empty, IconButton, Input, Loaded, useConfirm } from "@/ui";
import { AddDefinitions } from "./AddDefinitions";
import { CardDialog } from "./CardDialog";
import { cardFacts } from "./cardFacts";

type Card = Schemas["CardView"];

const MOST_SHOWN = 100;

export function Deck() {
  const [search, setSearch] = useState("");
  const query = $api.useQuery("get", "/api/v1/courses/{course}/cards", {
    params: { path: useCoursePath() },
  });
  const wanted = search.trim().toLowerCase();
  const found = query.data?.filter(({ front, back }) =>
    `${front} ${back}`.toLowerCase().includes(wanted),
  );
  return (
    <>
      <div className="mb-3 flex justify-between gap-3">
        <Input
          type="search"
          aria-label="Search cards"
          placeholder="Search"
          className="sm:w-64"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <AddDefinitions />
      </div>
      <Loaded query={{ ...query, data: found }}>
        {(cards) =>
          cards.length > 0 ? (
            <>
              <ul aria-label="Cards" className="divide-y">
                {cards
                  .slice(-MOST_SHOWN)
                  .reverse()
                  .map((card) => (
                    <Listed key={card.id} card={card} />
                  ))}
              </ul>
              {cards.length > MOST_SHOWN && (
                <p className="mt-3 text-sm text-muted">
                  Search to find the other {plural(cards.length - MOST_SHOWN, "card")}.
                </p>
              )}
            </>
          ) : (
            <Empty icon={Layers} title={wanted ? "No card says that" : "No cards yet"}>
              Add the course’s definitions, write your own, or make some from a concept on the map.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Listed({ card }: { card: Card }) {
  const params = { path: { ...useCoursePath(), card_id: card.id } };
  const [editing, setEditing] = useState(false);
  const confirm = useConfirm();
  const remove = $api.useMutation("delete", "/api/v1/courses/{course}/cards/{card_id}", {
    onSuccess: useRefreshCourse(),
  });
  async function askToRemove() {
    const body = "It will not be made again.";
    if (await confirm({ title: "Delete this card?", body, action: "Delete", danger: true }))
      remove.mutate({ params });
  }
  return (
    <li className="flex items-start gap-1 py-3">
      <div className="min-w-0 flex-1">
        <p className="font-serif text-[1.0625rem] wrap-break-word">
          <Markdown inline text={card.front.split("\n\n")[0] ?? ""} />
        </p>
        <p className="text-sm text-muted">
          {cardFacts(card)} · {card.due_at ? `due ${formatDate(card.due_at)}` : "new"}
        </p>
      </div>
      <IconButton label="Edit card" icon={Pencil} size="sm" onClick={() => setEditing(true)} />
      <IconButton label="Delete card" icon={Trash2} size="sm" onClick={() => void askToRemove()} />
      {editing && <CardDialog card={card} onClose={() => setEditing(false)} />}
    </li>
  );
}
