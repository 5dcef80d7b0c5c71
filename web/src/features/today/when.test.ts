import { expect, test } from "vitest";
import { daysUntil, inDays } from "./when";

test("days turn at midnight, not every 24 hours", () => {
  const now = new Date(2030, 2, 30, 23, 50);
  expect(inDays(daysUntil(new Date(2030, 2, 30, 23, 59), now))).toBe("today");
  expect(inDays(daysUntil(new Date(2030, 2, 31, 0, 5), now))).toBe("tomorrow");
  expect(inDays(daysUntil(new Date(2030, 3, 2, 9), now))).toBe("in 3 days");
});
