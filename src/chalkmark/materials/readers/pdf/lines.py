"""Lines: runs of text with no wide gap in them, from a page's glyphs or from OCR."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median

from chalkmark.materials.blocks import Box
from chalkmark.materials.markup import Span, to_markdown
from chalkmark.materials.ocr import Sighting
from chalkmark.materials.readers.pdf.formulas import Typeset
from chalkmark.materials.readers.pdf.glyphs import Glyph

_BULLET = re.compile("[•‣⁃∙■-◿❏-❒➢➤✓★\uf06e-\uf0fc]")
_DASH = re.compile("[-–·*]")
_WIDE_GAP = 1.15


@dataclass(slots=True)
class Line:
    """Placed in points. `words` counts those of prose, so it is 0 for bare mathematics."""

    text: str
    markdown: str
    left: float
    top: float
    right: float
    bottom: float
    baseline: float
    size: float
    words: int
    bullet: bool = False
    bold: bool = False
    fixed: bool = False
    maths: bool = False
    garbled: bool = False
    in_figure: bool = False
    drawn: int = 0


@dataclass(slots=True)
class Sheet:
    """A page as it was read, which is `turns` quarter turns clockwise from how it is shown."""

    number: int
    width: float
    height: float
    lines: list[Line]
    turns: int = 0
    scanned: bool = False

    @property
    def is_slide(self) -> bool:
        return self.width > self.height and sum(line.words for line in self.lines) < 200

    def box(self, lines: Iterable[Line]) -> Box:
        lefts, tops, rights, bottoms = zip(
            *((line.left, line.top, line.right, line.bottom) for line in lines), strict=True
        )
        left, right = min(lefts) / self.width, max(rights) / self.width
        top, bottom = min(tops) / self.height, max(bottoms) / self.height
        for _ in range(self.turns):
            left, top, right, bottom = top, 1 - right, bottom, 1 - left
        return Box(*(round(min(max(edge, 0), 1), 4) for edge in (left, top, right, bottom)))


def usual_size(lines: Iterable[Line]) -> float:
    """The size in which most of the prose is set."""
    sizes = Counter[float]()
    for line in lines:
        sizes[round(line.size, 1)] += 0 if line.fixed else line.words
    return sizes.most_common(1)[0][0] if sizes else 10


def typeset_lines(glyphs: list[Glyph]) -> list[Line]:
    return [_line(run, drawn) for drawn, run in enumerate(_runs(glyphs))]


def scanned_lines(sightings: list[Sighting], scale: float) -> list[Line]:
    """OCR's boxes vary with the letters in them, so sizes near the usual one are taken for it."""
    usual = median(seen.bottom - seen.top for seen in sightings) if sightings else 0
    lines = []
    for drawn, seen in enumerate(sightings):
        height = seen.bottom - seen.top
        size = (height if height > 1.45 * usual else usual) * scale * 0.8
        text = re.sub(
            rf"^(?:{_BULLET.pattern}|[·.](?=\s*[A-Z])|{_DASH.pattern} )\s*", "", seen.text
        )
        middle = (seen.top + seen.bottom) / 2 * scale
        place = seen.left * scale, middle - size * 0.5, seen.right * scale, middle + size * 0.5
        words = len(re.findall(r"[^\W\d]{2,}", text))
        line = Line(text, to_markdown([Span(text)]), *place, middle + size * 0.3, size, words)
        line.bullet, line.drawn = text != seen.text, drawn
        lines.append(line)
    return lines


def _runs(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    run: list[Glyph] = []
    anchor, right = None, 0.0
    for glyph in glyphs:
        if anchor and not _continues(run, anchor, right, glyph):
            yield run
            run, anchor = [], None
        if anchor is None:
            anchor, right = glyph, glyph.right
        elif glyph.baseline != run[-1].baseline or glyph.size != run[-1].size:
            # PDFium sees a new line at every subscript, and then says nothing of spaces.
            glyph.after_space |= glyph.left - right > 0.24 * anchor.size
        if glyph.size > 1.1 * anchor.size or anchor.font.huge:
            anchor = glyph
        run.append(glyph)
        right = max(right, glyph.right)
    if run:
        yield run


def _continues(run: list[Glyph], anchor: Glyph, right: float, glyph: Glyph) -> bool:
    size = max(anchor.size, glyph.size)
    shift, gap = abs(glyph.baseline - anchor.baseline) / size, (glyph.left - right) / size
    is_label = len(run) <= 4 and re.fullmatch(r"\W|\(?\w{1,2}[.)]", "".join(g.char for g in run))
    widest = 3 if is_label or (glyph.font.fixed and run[-1].font.fixed) else _WIDE_GAP
    return shift < 0.8 and -2 < gap < widest


def _line(glyphs: list[Glyph], drawn: int) -> Line:
    left, first = glyphs[0].left, glyphs[0]
    dashed = _DASH.match(first.char) and not first.font.fixed and not first.font.maths
    bullet = len(glyphs) > 1 and bool(
        (_BULLET.match(first.char) and not first.font.huge) or (dashed and glyphs[1].after_space)
    )
    glyphs = glyphs[bullet:]
    ordinary = [glyph for glyph in glyphs if not glyph.font.huge] or glyphs
    sizes = Counter(glyph.size for glyph in ordinary)
    size = max(size for size, count in sizes.items() if count >= max(sizes.values()) / 4)
    baseline = median(glyph.baseline for glyph in ordinary if glyph.size == size)
    typeset = Typeset(glyphs, size, baseline)
    letters = [glyph for glyph in glyphs if glyph.char.isalpha() and not glyph.font.maths]
    return Line(
        text=typeset.text,
        markdown=to_markdown(typeset.spans()),
        left=min(left, *(glyph.left for glyph in glyphs)),
        top=min(baseline - 0.75 * size, *(glyph.top for glyph in glyphs)),
        right=max(glyph.right for glyph in glyphs),
        bottom=max(baseline + 0.2 * size, *(glyph.bottom for glyph in glyphs)),
        baseline=baseline,
        size=size,
        words=typeset.prose_words,
        bullet=bullet,
        bold=bool(letters) and all(glyph.font.bold for glyph in letters),
        fixed=sum(glyph.font.fixed for glyph in glyphs) > 0.9 * len(glyphs),
        maths=typeset.has_maths,
        garbled=typeset.garbled,
        in_figure=all(glyph.in_figure for glyph in glyphs),
        drawn=drawn,
    )
