import { expect, test } from "vitest";
import { sortOut } from "./picking";

function sorted(...names: string[]) {
  const { wanted, skipped } = sortOut(names.map((name) => ({ name, file: new File([], name) })));
  return [wanted, skipped].map((group) => group.map(({ name }) => name));
}

test("a folder gives its documents in natural order, without litter", () => {
  expect(
    sorted("w/10.PDF", "w/2.pdf", "w/plot.png", "w/.git/notes.md", "w/~$2.docx", "w/old.doc"),
  ).toEqual([["w/2.pdf", "w/10.PDF", "w/old.doc"], ["w/plot.png"]]);
});

test("a file chosen by itself is sent, so that the server can say what is wrong with it", () => {
  expect(sorted("plot.png")).toEqual([["plot.png"], []]);
});
