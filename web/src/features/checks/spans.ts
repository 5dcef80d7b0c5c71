export interface Span {
  start: number;
  end: number;
}

/** The text before, inside and after a span. The server counts code points; JavaScript does not. */
export function cutAt(text: string, { start, end }: Span): [string, string, string] {
  const points = Array.from(text);
  return [
    points.slice(0, start).join(""),
    points.slice(start, end).join(""),
    points.slice(end).join(""),
  ];
}

/** Where a step stands in the whole working, as a field's selection counts. Steps may repeat. */
export function locateStep(working: string, steps: string[], index: number): Span | undefined {
  let found: Span | undefined;
  for (const step of steps.slice(0, index + 1)) {
    const start = working.indexOf(step, found?.end);
    if (start < 0) return undefined;
    found = { start, end: start + step.length };
  }
  return found;
}
