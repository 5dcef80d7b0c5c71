"""LaTeX sources, articles and Beamer alike. Nothing is run, and no other file is opened."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pylatexenc import latexwalker as tex
from pylatexenc.latex2text import LatexNodes2Text
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

from chalkmark.core.errors import InvalidInputError
from chalkmark.materials.blocks import Block, Kind, Reading
from chalkmark.materials.markup import Span, formula, table, to_markdown, unstressed
from chalkmark.materials.readers.latex_source import prepare
from chalkmark.materials.readers.paging import paginate
from chalkmark.materials.readers.text import text_of

_LEVELS = {
    "title": 1,
    "part": 1,
    "chapter": 1,
    "section": 2,
    "subsection": 3,
    "subsubsection": 4,
    "frametitle": 4,
    "paragraph": 5,
}
_BOLD = ("textbf", "alert", "bf", "bfseries")
_ITALIC = ("emph", "textit", "textsl", "em", "it", "itshape")
_UNREAD = {
    **dict.fromkeys(("label", "index", "vspace", "hspace", "input", "include", "color"), "*[{"),
    **dict.fromkeys(("author", "date", "institute", "includegraphics", "bibliography"), "*[{"),
    **dict.fromkeys(("usepackage", "documentclass", "pagestyle", "thispagestyle"), "[{"),
    **dict.fromkeys(("ref", "eqref", "cite", "citep", "citet", "bibliographystyle"), "*[[{"),
    **dict.fromkeys(("setlength", "setcounter", "addtolength"), "{{"),
    **dict.fromkeys(("maketitle", "titlepage", "hline", "today"), ""),
}
# Of these only the last argument is text.
_WRAPPERS = {"href": "{{", "textcolor": "[{{", "multicolumn": "{{{", "caption": "[{", "url": "{"}
_DISPLAYS = re.compile(r"(equation|displaymath|align|alignat|flalign|eqnarray|gather|multline)\*?")
_STATEMENTS = re.compile(
    "theorem|lemma|corollary|proposition|definition|example|exercise|problem|remark|proof|solution"
)
_CODE = re.compile("\ue000(\\d+)\ue001")

_CONTEXT = tex.get_default_latex_context_db()
_CONTEXT.add_context_category(
    "chalkmark",
    prepend=True,
    macros=[
        *(MacroSpec(name, "*[{") for name in _LEVELS),
        *(MacroSpec(name, arguments) for name, arguments in (_UNREAD | _WRAPPERS).items()),
        *(MacroSpec(name, "{") for name in ("alert", "note", "textsl")),
    ],
    environments=[
        *(EnvironmentSpec(name, "[") for name in (*_STATEMENTS.pattern.split("|"), "columns")),
        *(EnvironmentSpec(name, "[{") for name in ("minipage", "column", "multicols", "longtable")),
    ],
)
_PLAIN = LatexNodes2Text(math_mode="verbatim")


def read_latex(data: bytes) -> Reading:
    source, listings = prepare(text_of(data))
    try:
        nodes = tex.LatexWalker(source, _CONTEXT, tolerant_parsing=True).get_latex_nodes()[0]
        writer = _Writer(listings)
        blocks = writer.read(nodes)
    except (tex.LatexWalkerError, RecursionError) as error:
        raise InvalidInputError("This LaTeX is corrupt: its braces do not match.") from error
    return Reading(blocks, writer.frames) if writer.frames else paginate(blocks)


class _Writer:
    def __init__(self, listings: list[str]) -> None:
        self.frames = 0
        self._listings = listings
        self._in_frame = False
        self._blocks: list[Block] = []
        self._spans: list[Span] = []
        self._next = Block(Kind.PARAGRAPH, "")
        self._item_numbers: list[int | None] = []

    def read(self, nodes: Iterable[tex.LatexNode]) -> list[Block]:
        self._nodes(nodes, Span(""))
        self._finish()
        return [replace(block, page=min(block.page, self.frames or 1)) for block in self._blocks]

    def _nodes(self, nodes: Iterable[tex.LatexNode | None], style: Span) -> None:
        for node in nodes:
            match node:
                case tex.LatexCharsNode():
                    self._characters(node.chars, style)
                case tex.LatexGroupNode():
                    self._nodes(node.nodelist, style)
                case tex.LatexMathNode():
                    opening, closing = node.delimiters
                    latex = node.latex_verbatim()[len(opening) : -len(closing)]
                    self._maths(latex, display=node.displaytype == "display")
                case tex.LatexEnvironmentNode():
                    self._environment(node, style)
                case tex.LatexMacroNode():
                    style = self._macro(node, style)
                case tex.LatexSpecialsNode():
                    self._spans.append(replace(style, text=_PLAIN.node_to_text(node)))

    def _characters(self, text: str, style: Span) -> None:
        for index, part in enumerate(re.split(r"\n\s*\n", text)):
            if index:
                self._finish()
            if listing := _CODE.fullmatch(part.strip()):
                self._add(Block(Kind.CODE, self._listings[int(listing[1])]))
            else:
                self._spans.append(replace(style, text=part))

    def _maths(self, latex: str, display: bool) -> None:
        span = formula(re.sub(r"\\label\{[^{}]*\}|\\nonumber|\\notag", "", latex), display)
        if display:
            self._add(Block(Kind.FORMULA, span.text))
        else:
            self._spans.append(span)

    def _macro(self, node: tex.LatexMacroNode, style: Span) -> Span:
        """Returns the style of what follows, which a switch such as `\\bf` changes."""
        name, last = node.macroname, _arguments(node)[-1:]
        if name in _LEVELS:
            self._add(Block(Kind.HEADING, unstressed(self._line(last)), level=_LEVELS[name]))
        elif name == "note":
            self._add(Block(Kind.NOTE, self._line(last)))
        elif name == "item":
            self._item(last)
        elif name in (*_BOLD, *_ITALIC, "texttt"):
            bold, italic = style.bold or name in _BOLD, style.italic or name in _ITALIC
            changed = Span("", bold, italic, code=name == "texttt")
            self._nodes(last, changed)
            return style if last else changed
        elif name in _WRAPPERS or name == "footnote":
            self._spans.append(Span(" "))
            self._nodes(last, style)
        elif name not in _UNREAD:
            self._spans.append(replace(style, text=_PLAIN.node_to_text(node)))
            if "\n" in node.macro_post_space:
                self._spans.append(Span(" "))
        return style

    def _item(self, label: list[tex.LatexNode]) -> None:
        self._finish()
        number = self._item_numbers[-1] if self._item_numbers else None
        if number:
            self._item_numbers[-1] = number + 1
        depth = max(len(self._item_numbers) - 1, 0)
        self._next = Block(Kind.ITEM, f"{number}. " if number else "", level=depth)
        self._nodes(label, Span("", bold=True))
        self._spans.append(Span(" "))

    def _environment(self, node: tex.LatexEnvironmentNode, style: Span) -> None:
        name = node.environmentname
        self._finish()
        if _DISPLAYS.fullmatch(name):
            body = "".join(child.latex_verbatim() for child in node.nodelist if child)
            aligned = rf"\begin{{aligned}}{body}\end{{aligned}}"
            self._maths(body if name.startswith(("equation", "display")) else aligned, display=True)
        elif name.startswith(("tabular", "longtable")):
            self._add(Block(Kind.TABLE, table(map(self._line, row) for row in _cells(node))))
        elif name in ("itemize", "enumerate", "description"):
            self._item_numbers.append(1 if name == "enumerate" else None)
            self._nodes(node.nodelist, style)
            self._item_numbers.pop()
        elif name == "frame":
            self.frames, self._in_frame = self.frames + 1, True
            self._nodes(node.nodelist, style)
            self._finish()
            self._in_frame = False
        elif name not in ("tikzpicture", "picture", "thebibliography"):
            if _STATEMENTS.fullmatch(name):
                title = self._line(_arguments(node))
                label = f"{name.title()} ({unstressed(title)})." if title else f"{name.title()}."
                self._spans.append(Span(f"**{label}**", verbatim=True))
            self._nodes(node.nodelist, style)
        self._finish()

    def _line(self, nodes: list[tex.LatexNode]) -> str:
        return " ".join(block.text for block in _Writer(self._listings).read(nodes))

    def _add(self, block: Block) -> None:
        self._finish()
        if block.text.strip():
            # What stands between frames, such as a section's title, goes with the next one.
            self._blocks.append(replace(block, page=self.frames + (not self._in_frame)))

    def _finish(self) -> None:
        text, self._spans = to_markdown(self._spans), []
        if text:
            block, self._next = self._next, Block(Kind.PARAGRAPH, "")
            self._add(replace(block, text=block.text + text))


def _arguments(node: tex.LatexNode) -> list[tex.LatexNode]:
    return [argument for argument in getattr(node.nodeargd, "argnlist", ()) if argument]


def _cells(node: tex.LatexEnvironmentNode) -> list[list[list[tex.LatexNode]]]:
    rows: list[list[list[tex.LatexNode]]] = [[[]]]
    for child in node.nodelist:
        if getattr(child, "macroname", None) == "\\":
            rows.append([[]])
        elif getattr(child, "specials_chars", None) == "&":
            rows[-1].append([])
        else:
            rows[-1][-1].append(child)
    return rows
