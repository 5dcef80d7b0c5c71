import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTitle } from "@/ui";
import { Wordmark } from "./Wordmark";

interface EntranceProps {
  title: string;
  lead?: ReactNode;
  children?: ReactNode;
}

/** The frame of the pages before sign-in: a blackboard beside a short form. */
export function Entrance({ title, lead, children }: EntranceProps) {
  useTitle(title);
  return (
    <div className="min-h-dvh lg:grid lg:grid-cols-[5fr_6fr]">
      <header className="flex flex-col justify-between board px-6 py-5 lg:p-14">
        <div>
          <Wordmark />
        </div>
        <Blackboard />
        <p className="max-w-sm font-serif text-lg text-chalk-dim max-lg:hidden">
          A tutor that knows your course, and shows you the line where it went wrong.
        </p>
      </header>
      <main className="mx-auto w-full max-w-md self-center px-6 py-10">
        <h1 className="font-serif text-4xl leading-tight font-medium tracking-tight text-balance wrap-break-word">
          {title}
        </h1>
        {lead && <p className="mt-2 font-serif text-lg text-pretty text-muted">{lead}</p>}
        <div className="mt-8 space-y-6">{children}</div>
      </main>
    </div>
  );
}

function Blackboard() {
  const x = <i>x</i>;
  return (
    <div
      aria-hidden
      className="grid grid-cols-[auto_auto_1fr] items-baseline gap-x-3 gap-y-4 font-serif text-4xl font-light whitespace-nowrap max-lg:hidden xl:text-5xl"
    >
      <span className="text-right">3({x} + 2)</span>
      <span>= 21</span>
      <Check strokeWidth={1.5} className="ml-3 size-8 text-chalk-yellow" />
      <span className="text-right">
        3{x} +{" "}
        <span className="underline decoration-chalk-red decoration-wavy decoration-2 underline-offset-8">
          2
        </span>
      </span>
      <span>= 21</span>
      <span className="col-span-3 mt-3 text-xl whitespace-normal text-chalk-red italic">
        The 3 multiplies both terms.
      </span>
    </div>
  );
}
