import { expect, test } from "vitest";
import { fromLocalField, readScore, toLocalField } from "./fields";

test("a time comes back from its field unchanged", () => {
  expect(toLocalField(fromLocalField("2030-03-31T09:30"))).toBe("2030-03-31T09:30");
  expect(toLocalField(fromLocalField("2030-07-01"))).toBe("2030-07-01T00:00");
  expect(fromLocalField(toLocalField(null))).toBeNull();
});

test.each([
  ["17", 17],
  [" 17,5 ", 17.5],
  ["0", 0],
  ["8.5 / 10", 17],
  ["85 %", 17],
  ["", null],
  ["B+", NaN],
  ["-1", NaN],
  ["1 7", NaN],
  ["1,000", NaN],
  ["3/0", NaN],
])("the score “%s” out of 20 is %s", (typed, points) => {
  expect(readScore(typed, 20)).toBe(points);
});
