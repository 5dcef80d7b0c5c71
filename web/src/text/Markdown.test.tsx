import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./Markdown";

const cite = (number: number) => (number <= 2 ? <cite>{number}</cite> : null);
const html = (text: string) => renderToStaticMarkup(<Markdown text={text} citation={cite} />);

test.each([
  "<script>alert(1)</script>",
  "a <img src=x onerror=alert(1)> b",
  "![a picture](https://example.org/a.png)",
  "[press](javascript:alert(1))",
  "[press](//example.org)",
  String.raw`$\href{https://example.org}{x}$ $\includegraphics{https://example.org/a.png}$`,
])("%j makes no script, image or link", (text) => {
  expect(html(text)).not.toMatch(/<(script|img|a)\b/);
});

test("HTML is shown as it was typed", () => {
  expect(html("if a <b and c> d")).toContain("if a &lt;b and c&gt; d");
});

test("bars inside a formula do not split a table's cell", () => {
  expect(html("| f | g |\n|---|---|\n| $|x|$ | 1 |")).toMatch(/katex.*<\/td><td>1<\/td>/);
});

test("a formula that cannot be typeset is shown as written", () => {
  expect(html(String.raw`$\frac{1$`)).toContain(String.raw`<code>\frac{1</code>`);
});

test.each(["2*x*y", "3*4*5 = 60", "a*(b + c)*d", "m*g*h", "x**2 + y**2"])(
  "the stars in %s are operators",
  (text) => {
    expect(html(text)).toContain(text);
  },
);

test("stars round a word emphasise it", () => {
  expect(html("the *inner* function")).toContain("<em>inner</em>");
});

test("citation markers are drawn only for sources that exist", () => {
  expect(html("True [^1][^2](really). On [1, 2] [^7].")).toContain(
    "True <cite>1</cite><cite>2</cite>(really). On [1, 2] [^7].",
  );
  expect(html("`a[^1]`")).not.toContain("<cite>");
});
