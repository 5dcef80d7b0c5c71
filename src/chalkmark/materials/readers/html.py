"""Web pages: the main content, without scripts, navigation or anything hidden."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree, html
from lxml.html import HtmlElement

from chalkmark.core.errors import InvalidInputError
from chalkmark.materials.blocks import Block, Kind, Reading
from chalkmark.materials.markup import (
    FORMULA,
    Span,
    formula,
    is_displayed,
    scripted,
    table,
    to_markdown,
)
from chalkmark.materials.readers.equations import from_mathml
from chalkmark.materials.readers.exhaustion import raise_if_out_of_memory
from chalkmark.materials.readers.paging import paginate
from chalkmark.materials.readers.text import text_of

_UNREAD = re.compile("head|script|style|nav|template|noscript|iframe|object|svg|button|select")
_BLOCK = re.compile(
    "p|div|section|article|main|aside|header|footer|blockquote|ul|ol|dl|dt|dd|figure|figcaption"
    "|details|summary|hr|center|table|tr|td|th|body|form|address"
)
_TYPED_MATHS = re.compile(
    rf"\\\((.{{1,1000}}?)\\\)|\\\[(.{{1,4000}}?)\\\]|({FORMULA.pattern})", re.DOTALL
)


def read_html(data: bytes) -> Reading:
    return paginate(html_blocks(text_of(data)))


def html_blocks(source: str) -> list[Block]:
    parser = html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    try:
        root = html.document_fromstring(source.encode(), parser)
    except etree.ParserError:
        return []
    except etree.XMLSyntaxError as error:
        raise_if_out_of_memory(error)
        raise
    # Old editors leave these open by the hundred, each inside the last.
    for wrapper in list(root.iter("font", "span")):
        wrapper.tag = "span" if _is_unread(wrapper) else "font"
    etree.strip_tags(root, "font")
    main = root.find(".//main")
    try:
        blocks = _Page().read(root if main is None else main)
    except RecursionError as error:
        raise InvalidInputError(
            "This page's tags are nested too deeply. Save it as PDF."
        ) from error
    title = to_markdown([Span(root.findtext("head/title") or "")])
    if title and blocks and not any(b.kind is Kind.HEADING and b.level == 1 for b in blocks):
        blocks.insert(0, Block(Kind.HEADING, title, level=1))
    return blocks


class _Page:
    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._spans: list[Span] = []
        self._next = Block(Kind.PARAGRAPH, "")

    def read(self, element: HtmlElement) -> list[Block]:
        self._children(element, Span(""))
        self._finish()
        return self._blocks

    def _children(self, element: HtmlElement, style: Span) -> None:
        self._spans.extend(_spans(element.text, style))
        for child in element:
            self._element(child, style)
            self._spans.extend(_spans(child.tail, style))

    def _element(self, element: HtmlElement, style: Span) -> None:
        tag = str(element.tag)
        if (inline := _inline(element)) is not None:
            self._spans.append(inline)
        elif _is_unread(element):
            return
        elif whole := _whole_block(element):
            self._finish()
            self._blocks.append(whole)
        elif opened := _opened_by(element):
            self._finish()
            self._next = opened
            self._children(element, style)
            self._finish()
            self._next = Block(Kind.PARAGRAPH, "")
        elif _BLOCK.fullmatch(tag):
            self._finish()
            self._children(element, replace(style, bold=tag == "dt"))
            self._finish()
        else:
            bold = style.bold or tag in ("b", "strong", "dfn")
            italic = style.italic or tag in ("i", "em")
            code = style.code or tag in ("code", "tt", "kbd", "samp")
            self._children(element, Span("", bold, italic, code))

    def _finish(self) -> None:
        text = to_markdown(self._spans)
        self._spans = []
        if is_displayed(text):
            self._blocks.append(Block(Kind.FORMULA, text))
        elif text:
            self._blocks.append(replace(self._next, text=self._next.text + text))
            self._next = Block(Kind.PARAGRAPH, "")


def _spans(text: str | None, style: Span) -> Iterator[Span]:
    text, start = text or "", 0
    for match in () if style.code else _TYPED_MATHS.finditer(text):
        yield replace(style, text=text[start : match.start()])
        display = bool(match[2]) or match[0].startswith("$$")
        yield formula(match[1] or match[2] or match[3], display)
        start = match.end()
    yield replace(style, text=text[start:])


def _inline(element: HtmlElement) -> Span | None:
    match element.tag:
        case "br":
            return Span(" ")
        case "math":
            return formula(from_mathml(element), element.get("display") == "block")
        case "script" if element.get("type", "").startswith("math/tex"):
            return formula(element.text or "", "display" in element.get("type", ""))
        case "img" if latex := element.get("data-equation-content"):
            return formula(latex)
        case "img":
            return Span(f" {element.get('alt', '')} ")
        case "sup" | "sub" if len(element) == 0:
            return scripted(element.text or "", raised=element.tag == "sup")
    return None


def _is_unread(element: HtmlElement) -> bool:
    return bool(
        _UNREAD.fullmatch(str(element.tag))
        or (element.tag == "footer" and element.xpath("parent::body"))
        or "hidden" in element.attrib
        or element.get("aria-hidden") == "true"
        or element.get("role") in ("navigation", "banner", "contentinfo")
        or re.search(r"display:\s*none|visibility:\s*hidden", element.get("style", ""))
    )


def _whole_block(element: HtmlElement) -> Block | None:
    if element.tag == "pre":
        return Block(Kind.CODE, element.text_content().strip("\n"))
    # A table that holds headings or other tables is there for layout.
    if element.tag != "table" or element.xpath(".//table|.//h1|.//h2|.//h3|.//pre"):
        return None
    rows = (
        [" ".join(b.text for b in _Page().read(cell)) for cell in row.iterchildren("td", "th")]
        for row in element.iter("tr")
    )
    return Block(Kind.TABLE, table(rows))


def _opened_by(element: HtmlElement) -> Block | None:
    if heading := re.fullmatch("h([1-6])", str(element.tag)):
        return Block(Kind.HEADING, "", level=int(heading[1]))
    if element.tag != "li":
        return None
    depth = sum(1 for _ in element.iterancestors("li"))
    if not element.xpath("parent::ol"):
        return Block(Kind.ITEM, "", level=depth)
    number = 1 + sum(1 for _ in element.itersiblings("li", preceding=True))
    return Block(Kind.ITEM, f"{number}. ", level=depth)
