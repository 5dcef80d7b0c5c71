import { LifeBuoy } from "lucide-react";
import { Markdown } from "@/text/Markdown";

export function SafetyReply({ text }: { text: string }) {
  return (
    <div className="flex gap-3 rounded-lg bg-accent-soft p-5">
      <LifeBuoy aria-hidden className="mt-1 size-5 shrink-0 text-accent" />
      <Markdown text={text} />
    </div>
  );
}
