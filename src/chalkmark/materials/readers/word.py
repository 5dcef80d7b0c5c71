"""Word documents: styles give the headings, and Word's own page breaks give the pages."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import docx
from docx.document import Document
from lxml.etree import _Element

from chalkmark.materials.blocks import Block, Kind, Reading
from chalkmark.materials.markup import Span, is_displayed, scripted, table, to_markdown, unstressed
from chalkmark.materials.readers.office import (
    equation,
    is_fixed_width,
    listing,
    opening,
    with_listings_joined,
)
from chalkmark.materials.readers.paging import paginate

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_TURN = f"{_W}lastRenderedPageBreak"
_CHARACTERS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_NOT_SHOWN = (f"{_W}del", f"{_W}moveFrom", f"{_W}pPr")


@dataclass(frozen=True, slots=True)
class _Style:
    """A style and those that it is based on, nearest first."""

    names: str = ""
    elements: tuple[_Element, ...] = ()


def read_word(data: bytes) -> Reading:
    with opening(data, "Word") as package:
        return _Body(docx.Document(package)).read()


class _Body:
    def __init__(self, document: Document) -> None:
        self._body: _Element = document.element.body
        self._styles = _styles(document.styles.element)
        self._numbered = _numbered_lists(document)
        self._counts = Counter[tuple[str | None, int]]()
        self._page = 1
        # Word records where its pages fell when it saves; other programs leave only forced breaks.
        self._rendered = self._body.find(f".//{_TURN}") is not None

    def read(self) -> Reading:
        blocks = list(with_listings_joined(self._blocks(self._body)))
        length = sum(len(block.text) for block in blocks)
        if self._rendered or (self._page > 1 and length < 4000 * self._page):
            return Reading(blocks, self._page)
        return paginate(blocks)

    def _blocks(self, parent: _Element) -> Iterator[Block]:
        for element in parent:
            if element.tag == f"{_W}p":
                yield self._paragraph(element)
                for frame in element.iter(f"{_W}txbxContent"):
                    if not any(str(up.tag).endswith("}Fallback") for up in frame.iterancestors()):
                        yield from self._blocks(frame)
            elif element.tag == f"{_W}tbl":
                yield from self._table(element)
            elif element.tag not in _NOT_SHOWN:
                yield from self._blocks(element)

    def _table(self, element: _Element) -> Iterator[Block]:
        page = self._page
        rows = [
            [list(self._blocks(cell)) for cell in row.iterchildren(f"{_W}tc")]
            for row in element.iterchildren(f"{_W}tr")
        ]
        if all(len(row) < 2 for row in rows):
            yield from (block for row in rows for cell in row for block in cell)
            return
        texts = ([" ".join(" ".join(b.text.split()) for b in cell) for cell in r] for r in rows)
        yield Block(Kind.TABLE, table(texts), page)

    def _paragraph(self, element: _Element) -> Block:
        page = self._turn_pages(element)
        style = self._styles.get(_value([element], "pPr/pStyle") or "", _Style())
        sources = [element, *style.elements]
        spans = list(self._spans(element))
        written = [span for span in spans if span.text.strip()]
        if re.search(r"code|verbatim|preformatted", style.names) or listing(spans):
            return Block(Kind.CODE, "".join(span.text for span in spans).rstrip(), page)
        text = "" if re.match(r"toc \d", style.names) else to_markdown(spans)
        if level := _heading_level(style, sources, written):
            return Block(Kind.HEADING, unstressed(text), page, level)
        if is_displayed(text):
            return Block(Kind.FORMULA, text, page)
        series = _value(sources, "pPr/numPr/numId")
        if not text or series in (None, "0"):
            return Block(Kind.PARAGRAPH, text, page)
        depth = int(_value(sources, "pPr/numPr/ilvl") or 0)
        self._counts[series, depth] += 1
        self._counts[series, depth + 1] = 0
        number = f"{self._counts[series, depth]}. " if (series, depth) in self._numbered else ""
        return Block(Kind.ITEM, number + text, page, depth)

    def _turn_pages(self, paragraph: _Element) -> int:
        """Count the breaks in a paragraph, and give the page on which its text starts."""
        start = None
        for part in paragraph.iter(f"{_W}t", _TURN if self._rendered else f"{_W}br"):
            if part.tag == f"{_W}t":
                start = start or self._page
            elif self._rendered or part.get(f"{_W}type") == "page":
                self._page += 1
        return start or self._page

    def _spans(self, parent: _Element) -> Iterator[Span]:
        for element in parent:
            if (maths := equation(element)) is not None:
                yield maths
            elif element.tag == f"{_W}r":
                yield self._run(element)
            elif element.tag not in _NOT_SHOWN:
                yield from self._spans(element)

    def _run(self, run: _Element) -> Span:
        style = self._styles.get(_value([run], "rPr/rStyle") or "", _Style())
        sources = [run, *style.elements]
        if _is_on(sources, "vanish"):
            return Span("")
        text = "".join(
            (part.text or "") if part.tag == f"{_W}t" else _CHARACTERS.get(str(part.tag), "")
            for part in run
        )
        if (position := _value(sources, "rPr/vertAlign")) in ("superscript", "subscript"):
            return scripted(text, raised=position == "superscript")
        code = is_fixed_width(_value(sources, "rPr/rFonts", "ascii"))
        return Span(text, _is_on(sources, "b"), _is_on(sources, "i"), code)


def _heading_level(style: _Style, sources: list[_Element], spans: list[Span]) -> int:
    if named := re.search(r"heading (\d)", style.names):
        return int(named[1])
    if style.names.startswith("title"):
        return 1
    if (outline := int(_value(sources, "pPr/outlineLvl") or 9)) < 9:
        return outline + 1
    # Many writers make a heading by hand, as a short line in bold.
    text = "".join(span.text for span in spans).strip()
    bold = all(span.bold for span in spans) and _value(sources, "pPr/numPr/numId") is None
    return 4 if bold and 2 < len(text) < 80 and text[-1] not in ".,;:" else 0


def _value(sources: list[_Element], path: str, attribute: str = "val") -> str | None:
    """The first of the sources' values for a property; empty if it is set with no value."""
    for source in sources:
        found = source.find("/".join(_W + step for step in path.split("/")))
        if found is not None:
            return found.get(_W + attribute, "")
    return None


def _is_on(sources: list[_Element], name: str) -> bool:
    return _value(sources, f"rPr/{name}") not in (None, "0", "false", "off")


def _styles(root: _Element) -> dict[str, _Style]:
    elements = {style.get(f"{_W}styleId", ""): style for style in root.iter(f"{_W}style")}
    styles = {}
    for identifier, element in elements.items():
        chain = [element]
        while len(chain) < 10 and (parent := _value(chain[-1:], "basedOn") or "") in elements:
            chain.append(elements[parent])
        names = "/".join(_value([each], "name") or "" for each in chain)
        styles[identifier] = _Style(names.lower(), tuple(chain))
    return styles


def _numbered_lists(document: Document) -> set[tuple[str | None, int]]:
    """The list and depth of every level that counts, as opposed to having bullets."""
    relations = [rel for rel in document.part.rels.values() if rel.reltype.endswith("/numbering")]
    if not relations:
        return set()
    root: _Element = document.part.numbering_part.element
    forms = {form.get(f"{_W}abstractNumId"): form for form in root.iter(f"{_W}abstractNum")}
    return {
        (series.get(f"{_W}numId"), int(level.get(f"{_W}ilvl", 0)))
        for series in root.iter(f"{_W}num")
        if (form := forms.get(_value([series], "abstractNumId"))) is not None
        for level in form.iter(f"{_W}lvl")
        if _value([level], "numFmt") not in ("bullet", "none")
    }
