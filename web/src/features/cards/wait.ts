import { plural } from "@/lib/format";

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
] as const;

export function formatWait(seconds: number): string {
  const [name, size] = UNITS.find(([, size]) => seconds >= size) ?? [undefined, 60];
  const count = Math.max(1, Math.round(seconds / size));
  return name ? plural(count, name) : `${count} min`;
}
