"""PowerPoint decks: a page for each slide, with its speaker's notes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pptx
from lxml.etree import _Element
from pptx.slide import Slide

from chalkmark.materials.blocks import Block, Kind, Reading
from chalkmark.materials.markup import Span, is_displayed, scripted, table, to_markdown, unstressed
from chalkmark.materials.readers.equations import OMML
from chalkmark.materials.readers.office import (
    equation,
    is_fixed_width,
    listing,
    opening,
    with_listings_joined,
)
from chalkmark.materials.readers.slides import without_build_ups

_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_P = "{http://schemas.openxmlformats.org/presentationml/2006/main}"
_FURNITURE = ("ftr", "hdr", "dt", "sldNum", "sldImg")


@dataclass(frozen=True, slots=True)
class _Shape:
    """`role` is the kind of placeholder, if it is one. Those often take the layout's position."""

    element: _Element
    role: str | None
    left: int
    top: int

    @property
    def text(self) -> str:
        return "".join(part.text or "" for part in self.element.iter(f"{_A}t"))


def read_powerpoint(data: bytes) -> Reading:
    """Hidden slides keep their numbers but are not read, since the class was not shown them."""
    with opening(data, "PowerPoint") as package:
        deck = pptx.Presentation(package)
        slides, height = list(deck.slides), deck.slide_height or 1
        shown = {
            number: list(_shapes(slide.element))
            for number, slide in enumerate(slides, 1)
            if slide.element.get("show") not in ("0", "false")
        }
        repeats = Counter(
            key for shapes in shown.values() for key in {(s.text, s.top) for s in shapes}
        )
        blocks = []
        for number, shapes in shown.items():
            own = [
                shape
                for shape in shapes
                if shape.role
                or 0.08 < shape.top / height < 0.85
                or repeats[shape.text, shape.top] < max(3, len(shown) / 2)
            ]
            found = [*_slide(own, height, number), *_notes(slides[number - 1])]
            blocks += [replace(block, page=number) for block in found if block.text.strip()]
    empty = sorted(set(range(1, len(slides) + 1)) - {block.page for block in blocks})
    return Reading(without_build_ups(blocks), len(slides), empty)


def _shapes(parent: _Element) -> Iterator[_Shape]:
    for element in parent:
        if element.tag in (f"{_P}sp", f"{_P}graphicFrame"):
            placeholder, offset = element.find(f".//{_P}ph"), element.find(f".//{_A}off")
            role = None if placeholder is None else placeholder.get("type", "body")
            left, top = (0 if offset is None else int(offset.get(axis, 0)) for axis in "xy")
            if role not in _FURNITURE:
                yield _Shape(element, role, left, top)
        elif not str(element.tag).endswith("}Fallback"):
            yield from _shapes(element)


def _slide(shapes: list[_Shape], height: int, number: int) -> Iterator[Block]:
    shapes = sorted(shapes, key=lambda s: (s.role is None, round(12 * s.top / height), s.left))
    title = next((s for s in shapes if s.role in ("title", "ctrTitle") and s.text.strip()), None)
    if title is None:
        high = (s for s in shapes if not s.role and s.top < height / 8 and 2 < len(s.text) < 70)
        title = next((shape for shape in high if _largest_type(shape) >= 2400), None)
    if title:
        text = unstressed(_text(title.element))
        yield Block(Kind.HEADING, text, level=1 if number == 1 else 2)
    for shape in shapes:
        if shape is not title:
            yield from with_listings_joined(_content(shape))


def _largest_type(shape: _Shape) -> int:
    return max((int(run.get("sz", 0)) for run in shape.element.iter(f"{_A}rPr")), default=0)


def _content(shape: _Shape) -> Iterator[Block]:
    if rows := list(shape.element.iter(f"{_A}tr")):
        yield Block(Kind.TABLE, table(map(_text, row.iter(f"{_A}tc")) for row in rows))
        return
    for paragraph in shape.element.iter(f"{_A}p"):
        spans = list(_spans(paragraph))
        text = to_markdown(spans)
        marks = {str(mark.tag).removeprefix(_A) for mark in paragraph.iterfind(f"{_A}pPr/*")}
        if code := listing(spans):
            yield Block(Kind.CODE, code)
        elif is_displayed(text):
            yield Block(Kind.FORMULA, text)
        elif text.startswith(("\\- ", "• ", "– ")):
            yield Block(Kind.ITEM, text.partition(" ")[2])
        elif marks & {"buChar", "buAutoNum"} or (shape.role == "body" and "buNone" not in marks):
            depth = next((int(p.get("lvl", 0)) for p in paragraph.iterfind(f"{_A}pPr")), 0)
            yield Block(Kind.ITEM, text, level=depth)
        else:
            yield Block(Kind.PARAGRAPH, text)


def _notes(slide: Slide) -> Iterator[Block]:
    for shape in _shapes(slide.notes_slide.element) if slide.has_notes_slide else ():
        for paragraph in shape.element.iter(f"{_A}p"):
            yield Block(Kind.NOTE, to_markdown(_spans(paragraph)))


def _text(element: _Element) -> str:
    return " ".join(to_markdown(_spans(each)) for each in element.iter(f"{_A}p")).strip()


def _spans(paragraph: _Element) -> Iterator[Span]:
    for element in paragraph:
        if element.tag == f"{_A}br":
            yield Span("\n")
        elif element.tag == f"{_A}r":
            yield _run(element)
        else:
            outermost = next(element.iter(f"{OMML}oMathPara", f"{OMML}oMath"), element)
            yield equation(outermost) or Span("")


def _run(run: _Element) -> Span:
    text = run.findtext(f"{_A}t") or ""
    style = run.find(f"{_A}rPr")
    if style is None:
        return Span(text)
    if rise := float(style.get("baseline", "0").rstrip("%")):
        return scripted(text, raised=rise > 0)
    code = any(is_fixed_width(font.get("typeface")) for font in style.iter(f"{_A}latin"))
    return Span(text, style.get("b") in ("1", "true"), style.get("i") in ("1", "true"), code)
