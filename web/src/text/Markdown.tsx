import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { createElement, Fragment, type ReactNode, useMemo } from "react";
import { cn } from "@/ui";
import { type Formula, liftFormulas, placeFormulas } from "./formulas";
import { Maths } from "./Maths";

/** Draws the marker `[^number]`. Null leaves the marker as text. */
type Citation = (number: number) => ReactNode;

interface Context {
  formulas: Formula[];
  citation?: Citation;
}

const MARKER = /(\[\^\d{1,3}\])/;
// In 2*x**2 the stars are operators. Code is matched only to be passed over.
const TIMES = /(`+)[^]*?\1|(?<=[\w)])(?:\*(?=[\w(])|\*\*(?=\(?-?\d))/g;
const PUNCTUATION = /^[.,;:?!)]{1,3}/;
const LONGEST_UNBROKEN = 20;
const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
const ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&nbsp;": "\u00a0",
};

const keyed = (nodes: ReactNode[]) =>
  nodes.map((node, index) => <Fragment key={index}>{node}</Fragment>);

function withCitations(text: string, citation: Citation): ReactNode {
  const pieces = text.split(MARKER);
  return keyed(
    pieces.map((piece, index) =>
      index % 2 ? (citation(Number(piece.slice(2, -1))) ?? piece) : piece,
    ),
  );
}

/** A browser may break the line after a formula, even before a comma. A long one must break. */
function formula({ tex, display }: Formula, punctuation: string): ReactNode {
  const maths = <Maths tex={tex} display={display} />;
  if (!punctuation || tex.length > LONGEST_UNBROKEN)
    return (
      <>
        {maths}
        {punctuation}
      </>
    );
  return (
    <span className="whitespace-nowrap">
      {maths}
      {punctuation}
    </span>
  );
}

function words(text: string, { formulas, citation }: Context): ReactNode {
  const pieces = placeFormulas(text, formulas);
  const punctuationAfter = (index: number) => {
    const [piece, next] = [pieces[index], pieces[index + 1]];
    const follows = typeof piece === "object" && !piece.display && typeof next === "string";
    return follows ? (PUNCTUATION.exec(next)?.[0] ?? "") : "";
  };
  return keyed(
    pieces.map((piece, index) => {
      if (typeof piece !== "string") return formula(piece, punctuationAfter(index));
      const rest = piece.slice(punctuationAfter(index - 1).length);
      const plain = rest.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
      return citation ? withCitations(plain, citation) : plain;
    }),
  );
}

function verbatim(text: string, { formulas }: Context): string {
  return placeFormulas(text, formulas)
    .map((piece) => (typeof piece === "string" ? piece : piece.source))
    .join("");
}

function table({ header, rows }: Tokens.Table, context: Context): ReactNode {
  const row = (tag: "th" | "td", cells: Tokens.TableCell[]) => (
    <tr>
      {cells.map(({ tokens, align }, key) =>
        createElement(
          tag,
          { key, style: { textAlign: align ?? undefined } },
          renderAll(tokens, context),
        ),
      )}
    </tr>
  );
  return (
    <div role="group" aria-label="Table" tabIndex={0} className="overflow-x-auto">
      <table>
        <thead>{row("th", header)}</thead>
        <tbody>{keyed(rows.map((cells) => row("td", cells)))}</tbody>
      </table>
    </div>
  );
}

function render(token: MarkedToken, context: Context): ReactNode {
  const inner = "tokens" in token && token.tokens ? renderAll(token.tokens, context) : null;
  switch (token.type) {
    case "space":
      return null;
    case "text":
      return inner ?? words(token.text, context);
    case "escape":
    case "image":
      return verbatim(token.text, context);
    case "paragraph":
      return <p>{inner}</p>;
    case "heading":
      // The page has the only first-level heading.
      return createElement(`h${Math.max(token.depth, 2)}`, null, inner);
    case "em":
    case "blockquote":
    case "strong":
    case "del":
      return createElement(token.type, null, inner);
    case "br":
    case "hr":
      return createElement(token.type);
    case "list": {
      const items = renderAll(token.items, context);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "list_item":
      return <li>{inner}</li>;
    case "codespan":
      return <code>{verbatim(token.text, context)}</code>;
    case "code":
      return (
        <pre>
          <code>{verbatim(token.text, context)}</code>
        </pre>
      );
    case "table":
      return table(token, context);
    case "link":
      if (!SAFE_LINK.test(token.href)) return words(token.raw, context);
      return (
        <a className="link" href={verbatim(token.href, context)} target="_blank" rel="noreferrer">
          {renderAll(token.tokens, { formulas: context.formulas })}
        </a>
      );
    default:
      // HTML among them: it is shown, never obeyed.
      return words(token.raw, context);
  }
}

function renderAll(tokens: Token[], context: Context): ReactNode {
  return keyed(tokens.map((token) => render(token as MarkedToken, context)));
}

interface MarkdownProps {
  text: string;
  citation?: Citation;
  /** For a title or a single line: no paragraphs, and the font of the text around it. */
  inline?: boolean;
  className?: string;
}

/** Renders untrusted Markdown with mathematics. It emits no raw HTML and loads no image. */
export function Markdown({ text, citation, inline = false, className }: MarkdownProps) {
  const { tokens, formulas } = useMemo(() => {
    const lifted = liftFormulas(text);
    const source = lifted.text.replace(TIMES, (match, code) =>
      code ? match : match.replaceAll("*", "\\*"),
    );
    const tokens = inline ? Lexer.lexInline(source) : Lexer.lex(source);
    return { tokens, formulas: lifted.formulas };
  }, [text, inline]);
  const content = renderAll(tokens, { formulas, citation });
  if (inline) return <span className={className}>{content}</span>;
  return <div className={cn("prose", className)}>{content}</div>;
}
