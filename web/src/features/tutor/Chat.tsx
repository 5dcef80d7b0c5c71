import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useCourse } from "@/app/session";
import { ErrorState, Loading } from "@/ui";
import { Composer } from "./Composer";
import { Exchange } from "./Exchange";
import { newKey } from "./newKey";
import { Offers } from "./Offers";
import { Scroller } from "./Scroller";
import { type Turn, useConversation } from "./useConversation";

export interface ChatControls {
  /** Sends a message as the student. It is ignored while `busy`. */
  say: (message: string) => void;
  busy: boolean;
  last: Turn | undefined;
}

type Part = (controls: ChatControls) => ReactNode;

interface ChatProps {
  /** With none, the first message begins a conversation with the tutor. */
  id: string | undefined;
  before?: Part;
  after?: Part;
  /** Stays in view above the composer. */
  actions?: Part;
  closed?: boolean;
  placeholder?: string;
  longest?: number;
  /** Stands in the composer, ready to send. */
  suggested?: string;
  onBegun?: (id: string) => void;
  /** Also called on opening a conversation whose last turn has ended. */
  onTurnEnd?: (turn: Turn) => void;
}

/** A conversation of any kind. It fills a flex column of fixed height. */
export function Chat({ id, before, after, actions, onBegun, onTurnEnd, ...props }: ChatProps) {
  const course = useCourse();
  const { query, turns, send, stop, retry } = useConversation(id);
  const last = turns.at(-1);
  const latest = last && `${last.id}:${last.attempt}`;

  async function sendMessage(message: string, key: string) {
    const turn = await send(message, key);
    if (!id) onBegun?.(turn.conversation_id);
  }
  const button = useMutation({ mutationFn: (message: string) => sendMessage(message, newKey()) });
  const busy = button.isPending || Boolean(stop);
  const controls: ChatControls = {
    busy,
    last,
    say: (message) => {
      if (!busy) button.mutate(message);
    },
  };

  const announceEnd = useEffectEvent(() => last && onTurnEnd?.(last));
  const ended = !stop && latest;
  useEffect(() => {
    if (ended) announceEnd();
  }, [ended]);

  if (id && !query.data) {
    if (query.error) return <ErrorState error={query.error} retry={() => void query.refetch()} />;
    return <Loading />;
  }
  return (
    <>
      <Scroller follow={latest}>
        {before?.(controls)}
        <div role="log" aria-label="Messages" aria-busy={Boolean(stop)} className="space-y-10">
          {turns.map((turn) => (
            <Exchange
              key={turn.id}
              turn={turn}
              onRetry={turn === last ? () => retry(turn) : undefined}
            />
          ))}
        </div>
        {last?.status === "done" && <Offers offers={last.offers} onPick={controls.say} />}
        {after?.(controls)}
      </Scroller>
      <div className="mx-auto w-full max-w-3xl space-y-2 px-4 pt-2 pb-3 sm:px-8">
        {actions?.(controls)}
        {!props.closed && (
          <Composer
            draftName={`tutor:${course.slug}:${id ?? props.suggested ?? "new"}`}
            suggested={props.suggested}
            placeholder={props.placeholder ?? "Ask, or paste your working"}
            longest={props.longest}
            onSend={sendMessage}
            onStop={stop}
          />
        )}
      </div>
    </>
  );
}
