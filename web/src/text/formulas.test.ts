import { describe, expect, test } from "vitest";
import { liftFormulas, placeFormulas } from "./formulas";

const found = (source: string) => liftFormulas(source).formulas.map(({ tex }) => tex);

describe("finding formulas", () => {
  test.each([
    ["Let $x_1 * y_2$ be", ["x_1 * y_2"]],
    ["$2$ and $3x$", ["2", "3x"]],
    [String.raw`so \(a^2\) and \[b \\ c\]`, ["a^2", String.raw`b \\ c`]],
    ["$$\nx = 1\n$$", ["x = 1"]],
    ["> $$\n> x = 1\n> $$", ["x = 1"]],
    ["then $ x^2 $ grows", ["x^2"]],
    [String.raw`$p = \$5$`, [String.raw`p = \$5`]],
    ["It costs $5, so $c = 5n$.", ["c = 5n"]],
    [String.raw`\begin{align*}a &= b\end{align*}`, [String.raw`\begin{align*}a &= b\end{align*}`]],
  ])("%j", (source, expected) => {
    expect(found(source)).toEqual(expected);
  });

  test.each([
    "It costs $5.",
    "Between $5 and $10",
    "$5-$10 or $1,000/$2,000",
    "5$ + 3$ = 8$",
    "5 $ + 3 = 8 $ in all",
    "He has $5 and she has ($x)",
    String.raw`\$a\$`,
    "`$HOME/$USER`",
    "```sh\necho $a$b\n```",
    "$a\n\nb$",
    "still streaming $x^",
  ])("leaves %j alone", (source) => {
    expect(liftFormulas(source)).toEqual({ text: source, formulas: [] });
  });

  test("tells displayed formulas from inline ones", () => {
    const { formulas } = liftFormulas(String.raw`$a$ $$b$$ \(c\) \[d\]`);
    expect(formulas.map(({ display }) => display)).toEqual([false, true, false, true]);
  });
});

test("placing undoes lifting, and text cannot forge a placeholder", () => {
  const { text, formulas } = liftFormulas("a $x$ b \uE0000\uE001");
  expect(placeFormulas(text, formulas)).toEqual(["a ", formulas[0], " b 0"]);
});
