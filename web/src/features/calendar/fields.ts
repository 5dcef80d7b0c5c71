/** Between the server's values and what is typed in a field. */

/** For a `datetime-local` field, which has no zone. */
export function toLocalField(moment: string | null | undefined): string {
  if (!moment) return "";
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** A bare date stands for the start of that day, here. */
export function fromLocalField(value: string): string | null {
  if (!value) return null;
  return new Date(value.includes("T") ? value : `${value}T00:00`).toISOString();
}

/** Reads "17", "17,5", "17/20" and "85%" as points. Blank is null, and anything else NaN. */
export function readScore(typed: string, outOf: number): number | null {
  const text = typed.replace(/\s*([/%])\s*/g, "$1").trim();
  if (!text) return null;
  // A comma before three digits may as well mark thousands.
  const parts = /^(\d*[.,]?\d+)(?:(%)|\/(\d*[.,]?\d+))?$/.exec(text);
  if (!parts || /,\d{3}/.test(text)) return NaN;
  const number = (digits = "") => Number(digits.replace(",", "."));
  const whole = parts[2] ? 100 : parts[3] ? number(parts[3]) : outOf;
  return whole > 0 ? Number(((number(parts[1]) * outOf) / whole).toFixed(6)) : NaN;
}
