import { plural } from "@/lib/format";

const DAY_MS = 86_400_000;

/** By the calendar, so that late tonight is "today" and early tomorrow is "tomorrow". */
export function daysUntil(moment: Date, now: Date): number {
  const day = (date: Date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return (day(moment) - day(now)) / DAY_MS;
}

export function inDays(days: number): string {
  return ["today", "tomorrow"][days] ?? `in ${plural(days, "day")}`;
}

export function greeting(now: Date): string {
  const hour = now.getHours();
  return `Good ${hour < 12 ? "morning" : hour < 18 ? "afternoon" : "evening"}`;
}
