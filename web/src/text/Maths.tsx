import katex from "katex";
import "katex/dist/katex.min.css";
import { memo } from "react";
import "./maths.css";

function typeset(tex: string, displayMode: boolean): string | undefined {
  try {
    // Without `trust`, KaTeX writes no links, images or attributes of the author's choosing.
    return katex.renderToString(tex, { displayMode, trust: false, strict: false, maxSize: 10 });
  } catch {
    return undefined;
  }
}

/** A formula too wide for the screen scrolls, and then the keyboard must be able to reach it. */
function focusableWhenScrolling(element: HTMLElement) {
  const observer = new ResizeObserver(() => {
    if (element.scrollWidth > element.clientWidth) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  });
  observer.observe(element);
  return () => observer.disconnect();
}

interface MathsProps {
  tex: string;
  display?: boolean;
  /** Take a line of its own, which scrolls if the formula is too wide. Displayed formulas do. */
  scrolls?: boolean;
}

/** Typesets LaTeX. What cannot be typeset is shown as it was written. */
export const Maths = memo(function Maths({ tex, display = false, scrolls = display }: MathsProps) {
  const html = typeset(tex, display);
  if (html === undefined) return <code>{tex}</code>;
  return (
    <span
      ref={scrolls ? focusableWhenScrolling : undefined}
      className={scrolls ? "relative -m-1 block overflow-x-auto overflow-y-hidden p-1" : "relative"}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
});
