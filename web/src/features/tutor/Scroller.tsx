import { type ReactNode, useEffect, useRef } from "react";

interface ScrollerProps {
  /** Names the latest exchange. */
  follow: string | undefined;
  children: ReactNode;
}

/** Keeps the latest exchange in view, from its start, as it grows, until the reader scrolls. */
export function Scroller({ follow, children }: ScrollerProps) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current;
    if (!element?.firstElementChild || !follow) return;
    const observer = new ResizeObserver(() => {
      const latest = element.querySelector<HTMLElement>("article:last-of-type");
      element.scrollTop = (latest?.offsetTop ?? 0) - 16;
    });
    observer.observe(element.firstElementChild);
    const done = new AbortController();
    for (const event of ["wheel", "touchmove", "keydown", "pointerdown"]) {
      const options = { passive: true, signal: done.signal };
      element.addEventListener(event, () => observer.disconnect(), options);
    }
    return () => {
      observer.disconnect();
      done.abort();
    };
  }, [follow]);
  return (
    <div
      ref={frame}
      role="group"
      aria-label="Conversation"
      tabIndex={0}
      className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2"
    >
      <div className="mx-auto max-w-3xl px-4 py-6 sm:px-8">{children}</div>
    </div>
  );
}
