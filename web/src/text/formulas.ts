/**
 * Finds mathematics in text. It is lifted out before Markdown is parsed, since Markdown would
 * read the `*`, `_`, `|` and `\` in a formula as its own.
 */

export interface Formula {
  tex: string;
  display: boolean;
  /** As it was written, delimiters included. */
  source: string;
}

// A character of a formula: an escape pair or anything else, but never a blank line.
const INSIDE = String.raw`(?:\\[^]|(?!\n[ \t]*\n)[^\\$])`;

const PIECES = new RegExp(
  [
    // Code and escapes are matched only to be passed over.
    String.raw`^ {0,3}(?<fence>\x60{3,}|~{3,})[^\x60\n]*\n[^]*?(?:\k<fence>|(?![^]))`,
    String.raw`(?<!\x60)(?<ticks>\x60+)[^\x60\n][^\n]*?\k<ticks>`,
    String.raw`\\[\\$\x60]`,
    String.raw`\$\$(?<dollars>${INSIDE}+?)\$\$`,
    String.raw`\\\[(?<brackets>${INSIDE}+?)\\\]`,
    String.raw`(?<environment>\\begin\{(?<name>(?:align|equation|gather)\*?)\}[^]*?\\end\{\k<name>\})`,
    String.raw`\\\((?<parentheses>${INSIDE}+?)\\\)`,
    // Dollars hug their formula, and no digit follows: "$5 and $10" and "$5-$10" are money.
    String.raw`\$(?<dollar>(?!\s)${INSIDE}+?(?<![\s(]))\$(?!\d)`,
    // Padded dollars count only round something that is plainly mathematics.
    String.raw`(?<!\d ?)\$ (?<padded>[^$\n]*[\\^_=][^$\n]*) \$(?! ?\d)`,
  ].join("|"),
  "gm",
);

// Private-use characters, which mean nothing to Markdown.
const [OPEN, CLOSE] = ["\uE000", "\uE001"];
const RESERVED = new RegExp(`[${OPEN}${CLOSE}]`, "g");
const PLACEHOLDER = new RegExp(`${OPEN}(\\d+)${CLOSE}`);

/** Replaces each formula with a placeholder. */
export function liftFormulas(source: string): { text: string; formulas: Formula[] } {
  const formulas: Formula[] = [];
  const text = source.replace(RESERVED, "").replace(PIECES, (match, ...rest: unknown[]) => {
    const groups = rest.at(-1) as Partial<Record<string, string>>;
    const displayed = groups.dollars ?? groups.brackets ?? groups.environment;
    const tex = displayed ?? groups.parentheses ?? groups.dollar ?? groups.padded;
    if (tex === undefined) return match;
    // Inside a quotation, each further line of a formula starts with the quotation's mark.
    const unquoted = tex.replace(/\n>/g, "\n").trim();
    formulas.push({ tex: unquoted, display: displayed !== undefined, source: match });
    return `${OPEN}${formulas.length - 1}${CLOSE}`;
  });
  return { text, formulas };
}

/** Splits lifted text into plain runs and the formulas that its placeholders stand for. */
export function placeFormulas(text: string, formulas: Formula[]): (string | Formula)[] {
  return text
    .split(PLACEHOLDER)
    .map((piece, index) => (index % 2 ? (formulas[Number(piece)] ?? "") : piece))
    .filter((piece) => piece !== "");
}
