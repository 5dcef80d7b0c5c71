import { useQueryClient } from "@tanstack/react-query";
import { CircleCheck, Undo2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { PageLink } from "@/features/learners/PageLink";
import { IN_MY_ZONE, useCoursePath } from "@/features/learners/queries";
import { plural } from "@/lib/format";
import { Markdown } from "@/text/Markdown";
import { Button, Empty, Loaded, Progress } from "@/ui";
import { AddDefinitions } from "./AddDefinitions";
import { cardFacts } from "./cardFacts";
import { useKeys } from "./useKeys";
import { formatWait } from "./wait";

type Queue = Schemas["CardQueue"];
type Rating = Schemas["CardRating"]["rating"];

const QUEUE = "/api/v1/courses/{course}/cards/queue";
const RATINGS = [
  [1, "Again"],
  [2, "Hard"],
  [3, "Good"],
  [4, "Easy"],
] as const;

export function Review() {
  const params = { path: useCoursePath(), query: IN_MY_ZONE };
  const client = useQueryClient();
  // Coming back to the window must not swap the card that is being read.
  const query = $api.useQuery("get", QUEUE, { params }, { refetchOnWindowFocus: false });
  const moveOn = {
    onSuccess: (queue: Queue) =>
      client.setQueryData($api.queryOptions("get", QUEUE, { params }).queryKey, queue),
    onError: () => query.refetch(),
  };
  const review = $api.useMutation(
    "post",
    "/api/v1/courses/{course}/cards/{card_id}/reviews",
    moveOn,
  );
  const undo = $api.useMutation("post", "/api/v1/courses/{course}/cards/undo", moveOn);
  const isIdle = !review.isPending && !undo.isPending;
  // With the count that this tab saw, the server can tell that another has moved on.
  const asSeen = { ...params, query: { ...params.query, reviewed: query.data?.reviewed } };
  const takeBack = () => isIdle && query.data?.reviewed && undo.mutate({ params: asSeen });
  useKeys({ u: takeBack });
  function rate(card_id: string, rating: Rating) {
    const path = { ...params.path, card_id };
    if (isIdle) review.mutate({ params: { ...asSeen, path }, body: { rating } });
  }
  return (
    <Loaded query={query}>
      {({ card, waits, left, reviewed }) => (
        <>
          <div className="mb-4 flex min-h-8 items-center gap-4 text-sm text-muted">
            {card && (
              <>
                <span role="status">{left} left</span>
                <Progress
                  label="Today’s cards"
                  value={reviewed / (reviewed + left)}
                  className="flex-1"
                />
              </>
            )}
            {reviewed > 0 && (
              <Button size="sm" variant="ghost" icon={Undo2} className="ml-auto" onClick={takeBack}>
                Undo <Key name="U" />
              </Button>
            )}
          </div>
          {card ? (
            <Flashcard
              key={`${card.id}:${reviewed}`}
              card={card}
              waits={waits}
              onRate={(rating) => rate(card.id, rating)}
            />
          ) : (
            <Empty
              icon={CircleCheck}
              title={
                reviewed > 0
                  ? `Done for today, after ${plural(reviewed, "review")}`
                  : "No cards are due"
              }
              action={<AddDefinitions />}
            >
              Each card comes back shortly before you would forget it. New ones come from your
              practice and your mistakes, up to twenty a day.
            </Empty>
          )}
        </>
      )}
    </Loaded>
  );
}

interface FlashcardProps {
  card: Schemas["CardView"];
  waits: number[];
  onRate: (rating: Rating) => void;
}

function Flashcard({ card, waits, onRate }: FlashcardProps) {
  const [turned, setTurned] = useState(false);
  const side = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone, so the side to read takes the focus.
  useEffect(() => {
    if (turned || document.activeElement === document.body)
      side.current?.focus({ preventScroll: true });
    // Focus alone would leave an answer that is under the ratings where it is.
    if (turned) side.current?.scrollIntoView({ block: "nearest" });
  }, [turned]);
  useKeys(
    turned
      ? Object.fromEntries(RATINGS.map(([rating]) => [rating, () => onRate(rating)]))
      : { " ": () => setTurned(true) },
  );
  const sideProps = { role: "group", tabIndex: -1 };
  return (
    <>
      <div className="flex min-h-72 flex-col rounded-xl border bg-surface px-6 py-5 shadow-[0_6px_0_-3px_var(--color-surface),0_6px_0_-2px_var(--color-line)] sm:px-10 sm:py-8">
        <p className="eyebrow">{cardFacts(card)}</p>
        <div
          {...sideProps}
          aria-label="Question"
          ref={turned ? null : side}
          className="my-auto py-6 outline-none"
        >
          <Markdown text={card.front} className="text-xl! sm:text-2xl!" />
        </div>
        {turned && (
          <div
            {...sideProps}
            aria-label="Answer"
            ref={side}
            className="animate-appear scroll-mb-20 border-t pt-6 outline-none"
          >
            <Markdown text={card.back} />
            {card.page && (
              <p className="mt-4 text-sm">
                <PageLink page={card.page} />
              </p>
            )}
          </div>
        )}
      </div>
      {turned ? (
        <div className="sticky bottom-(--bottom-bar) mt-3 grid grid-cols-4 gap-2 bg-paper py-3">
          {RATINGS.map(([rating, label]) => (
            <Button
              key={rating}
              className="flex-col gap-0! px-1! py-2"
              onClick={() => onRate(rating)}
            >
              <span className="flex items-center gap-2">
                {label} <Key name={String(rating)} />
              </span>
              <span className="text-xs font-normal text-muted">
                {formatWait(waits[rating - 1] ?? 0)}
              </span>
            </Button>
          ))}
        </div>
      ) : (
        <Button variant="primary" className="mt-6 min-h-14! w-full" onClick={() => setTurned(true)}>
          Show the answer <Key name="Space" />
        </Button>
      )}
    </>
  );
}

function Key({ name }: { name: string }) {
  return (
    <kbd className="rounded border border-current/40 px-1 font-sans text-xs font-normal max-sm:hidden">
      {name}
    </kbd>
  );
}
