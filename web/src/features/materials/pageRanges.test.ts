import { expect, test } from "vitest";
import { pageRanges } from "./pageRanges";

test("runs of pages are joined", () => {
  expect(pageRanges([4])).toBe("page 4");
  expect(pageRanges([1, 2, 3, 7, 9, 10])).toBe("pages 1–3, 7, 9–10");
});
