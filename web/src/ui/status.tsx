import { CircleAlert, CircleCheck, Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

const TONES = {
  neutral: { colours: "bg-ink/6 text-muted", icon: Info },
  accent: { colours: "bg-accent-soft text-accent", icon: Info },
  good: { colours: "bg-good-soft text-good", icon: CircleCheck },
  warn: { colours: "bg-warn-soft text-warn", icon: TriangleAlert },
  bad: { colours: "bg-bad-soft text-bad", icon: CircleAlert },
};

export type Tone = keyof typeof TONES;

export function Badge({
  tone = "neutral",
  className,
  ...rest
}: ComponentProps<"span"> & { tone?: Tone }) {
  return (
    <span
      className={cn(
        "inline-flex items-center gap-1 rounded px-1.5 py-0.5 font-sans text-xs font-medium whitespace-nowrap",
        TONES[tone].colours,
        className,
      )}
      {...rest}
    />
  );
}

interface NoticeProps {
  tone?: Tone;
  title?: string;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = "neutral", title, className, children }: NoticeProps) {
  const { colours, icon: Icon } = TONES[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : "note"}
      className={cn("flex gap-2.5 rounded-md px-3.5 py-3 font-sans text-sm", colours, className)}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1 space-y-1 wrap-break-word text-ink">
        {title && <p className="font-semibold">{title}</p>}
        {children}
      </div>
    </div>
  );
}

export function Spinner({ className }: { className?: string }) {
  return <LoaderCircle aria-hidden className={cn("size-4 shrink-0 animate-spin", className)} />;
}

interface ProgressProps {
  label: string;
  /** From 0 to 1. Leave it out when the amount of work is unknown. */
  value?: number;
  className?: string;
}

export function Progress({ label, value, className }: ProgressProps) {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={cn("h-1.5 overflow-hidden rounded-full bg-line", className)}
    >
      <div
        className={cn(
          "h-full rounded-full bg-accent transition-[width]",
          percent === undefined && "animate-pulse bg-accent/50",
        )}
        style={{ width: `${percent ?? 100}%` }}
      />
    </div>
  );
}
