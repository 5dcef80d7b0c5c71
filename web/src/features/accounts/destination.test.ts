import { expect, test } from "vitest";
import { destination } from "./destination";

const origin = "https://school.example";
const after = (next: string) =>
  new URL(destination({ origin, search: `?next=${encodeURIComponent(next)}` }), origin);

test("a page of this site is kept whole", () => {
  expect(after("/c/maths/check?line=2#top").href).toBe(`${origin}/c/maths/check?line=2#top`);
});

test.each([
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/.//other.example",
  "javascript:void 0",
  "http://[",
])("%s does not leave the site", (next) => {
  expect(after(next).origin).toBe(origin);
});
