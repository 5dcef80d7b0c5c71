import { expect, test } from "vitest";
import { formatBytes, formatDate, timeAgo } from "./format";

const now = new Date("2030-03-20T12:00:00Z");

test.each([
  ["2030-03-20T12:00:40Z", "just now"],
  ["2030-03-20T11:15:00Z", "45 minutes ago"],
  ["2030-03-20T10:30:00Z", "1 hour ago"],
  ["2030-03-17T12:00:00Z", "3 days ago"],
  ["2030-03-01T12:00:00Z", formatDate("2030-03-01T12:00:00Z")],
])("%s was %s", (moment, expected) => {
  expect(timeAgo(moment, now)).toBe(expected);
});

test("a bare date is that day in the reader's own time zone", () => {
  expect(formatDate("2030-03-01")).toBe(formatDate(new Date(2030, 2, 1)));
});

test("sizes keep three figures", () => {
  expect([1, 1234, 200e6].map(formatBytes)).toEqual(["1 byte", "1.23 kB", "200 MB"]);
});
