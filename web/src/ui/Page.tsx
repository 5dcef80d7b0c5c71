import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from "react";
import { NavigationType, useNavigationType } from "react-router";
import { cn } from "./cn";

const WIDTHS = { text: "max-w-3xl", normal: "max-w-5xl", wide: "max-w-7xl" };

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Chalkmark`;
  }, [title]);
}

/** When the control that led here has gone with its page, a screen reader starts at the heading. */
function useArrivalFocus() {
  const heading = useRef<HTMLHeadingElement>(null);
  const followedLink = useRef(useNavigationType() === NavigationType.Push);
  useEffect(() => {
    const isLost = document.activeElement === document.body;
    if (followedLink.current && isLost) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

interface Headed {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Page({
  title,
  lead,
  actions,
  width = "normal",
  className,
  children,
}: Headed & { width?: keyof typeof WIDTHS }) {
  useTitle(title);
  const heading = useArrivalFocus();
  return (
    <div className={cn("mx-auto px-4 py-6 sm:px-8 md:py-11 lg:px-12", WIDTHS[width], className)}>
      <header className="mb-6 flex flex-wrap items-end justify-between gap-x-6 gap-y-4 md:mb-9">
        <div className="min-w-0">
          <h1
            ref={heading}
            tabIndex={-1}
            className="font-serif text-3xl leading-tight font-medium tracking-tight wrap-break-word outline-none md:text-[2.5rem]"
          >
            {title}
          </h1>
          {lead && (
            <p className="mt-1.5 max-w-2xl font-serif text-[1.0625rem] text-pretty text-muted md:text-lg">
              {lead}
            </p>
          )}
        </div>
        {actions && <div className="flex flex-wrap gap-2 print:hidden">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, className, children }: Headed) {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={cn("mt-10 border-t pt-6 first:mt-0 [header+&]:mt-0", className)}
    >
      <div className="mb-5 flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-52">
          <h2 id={id} className="font-serif text-[1.375rem] leading-snug font-medium">
            {title}
          </h2>
          {lead && <p className="mt-1 max-w-xl text-sm text-pretty text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2 print:hidden">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Card({ className, ...rest }: ComponentProps<"div">) {
  return <div className={cn("rounded-lg border bg-surface p-5", className)} {...rest} />;
}
