import { LifeBuoy } from "lucide-react";
import { Markdown } from "@/text/Markdown";

/** The school's fixed reply, where something was written outside a conversation. */
export function SafetyReply({ text }: { text: string }) {
  return (
    <div role="alert" className="my-6 flex gap-3 rounded-lg bg-accent-soft p-5">
      <LifeBuoy aria-hidden className="mt-1 size-5 shrink-0 text-accent" />
      <Markdown text={text} />
    </div>
  );
}
