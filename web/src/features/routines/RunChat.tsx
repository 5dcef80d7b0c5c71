import type { ReactNode } from "react";
import { Chat } from "@/features/tutor";
import { Markdown } from "@/text/Markdown";
import { Button } from "@/ui";
import { useRun } from "./queries";

/** A run's conversation, with its choices as buttons. `ending` stands there once it is over. */
export function RunChat({ id, ending }: { id: string; ending: ReactNode }) {
  const query = useRun(id);
  const isOver = Boolean(query.data?.outcome);
  return (
    <Chat
      id={id}
      closed={isOver}
      placeholder="Your answer, or a question"
      onTurnEnd={() => void query.refetch()}
      actions={({ say, busy }) => {
        if (isOver) return <div className="flex flex-wrap gap-2 py-2">{ending}</div>;
        // Until the run is read again, the choices are still those of the question before.
        const send = (message: string) => !query.isFetching && say(message);
        const look = { size: "sm", "aria-disabled": busy || query.isFetching } as const;
        return (
          <div role="group" aria-label="Quick replies" className="flex flex-wrap gap-1.5">
            {query.data?.choices.map((choice) => (
              <Button key={choice} {...look} className="min-w-9" onClick={() => send(choice)}>
                <Markdown inline text={choice} />
              </Button>
            ))}
            <Button {...look} variant="ghost" className="ml-auto" onClick={() => send("Skip")}>
              Skip
            </Button>
            <Button {...look} variant="ghost" onClick={() => send("Finish")}>
              Finish
            </Button>
          </div>
        );
      }}
    />
  );
}
