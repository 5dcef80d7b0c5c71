/** Working set out as in an exercise book: ruled lines, numbered in a red margin. */

import type { ReactNode } from "react";
import { Maths } from "@/text/Maths";
import { cn } from "@/ui";
import { cutAt, type Span } from "./spans";

export function Sheet({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ol aria-label={label} className="divide-y overflow-hidden rounded-lg border bg-surface">
      {children}
    </ol>
  );
}

interface SheetLineProps {
  number: number;
  className?: string;
  children: ReactNode;
}

export function SheetLine({ number, className, children }: SheetLineProps) {
  return (
    <li
      className={cn(
        "grid grid-cols-[2.25rem_minmax(0,1fr)] items-baseline sm:grid-cols-[3rem_minmax(0,1fr)]",
        className,
      )}
    >
      <span className="text-center font-serif text-sm text-muted">
        <span className="sr-only">Line </span>
        {number}
      </span>
      <div className="border-l border-bad/35 px-3.5 py-3 sm:px-5">{children}</div>
    </li>
  );
}

/** The mathematics as it was read. Unlike a displayed formula, this wraps on a narrow screen. */
export function Reading({ tex, className }: { tex: string; className?: string }) {
  return (
    <p className={cn("text-lg", className)}>
      <Maths tex={`\\displaystyle ${tex}`} scrolls />
    </p>
  );
}

interface TypedProps {
  text: string;
  underline?: Span | null;
  className?: string;
}

export function Typed({ text, underline, className }: TypedProps) {
  const [before, inside, after] = underline ? cutAt(text, underline) : [text];
  return (
    <p className={cn("font-mono text-sm wrap-anywhere whitespace-pre-wrap", className)}>
      {before}
      {inside && (
        <mark className="bg-transparent font-semibold text-inherit underline decoration-bad decoration-wavy decoration-[1.5px] underline-offset-5 [text-decoration-skip-ink:none]">
          {inside}
        </mark>
      )}
      {after}
    </p>
  );
}
