import { expect, test } from "vitest";
import { cutAt, locateStep } from "./spans";

test("a span counts a letter outside the basic plane once", () => {
  expect(cutAt("𝑥 + 𝑦 = 12", { start: 4, end: 5 })).toEqual(["𝑥 + ", "𝑦", " = 12"]);
});

test("a step is found after the steps before it, even if its text occurs earlier", () => {
  expect(locateStep("2x = 4\n\nx = 4", ["2x = 4", "x = 4"], 1)).toEqual({ start: 8, end: 13 });
});

test("a step that was edited away is not found", () => {
  expect(locateStep("2x = 4\nx = 2", ["2x = 4", "x = 4"], 1)).toBeUndefined();
});
