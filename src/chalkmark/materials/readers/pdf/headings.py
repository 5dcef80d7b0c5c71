"""Which paragraphs are headings, and how deep, judged by their type against the body's."""

import re
from itertools import pairwise, takewhile

from chalkmark.materials.blocks import Kind
from chalkmark.materials.readers.pdf.lines import Sheet
from chalkmark.materials.readers.pdf.paragraphs import Paragraph

_LARGER = 1.14
_CAPTION = re.compile(r"(?i)(?:fig(?:ure)?|table)\.? ?\d")


def heading_levels(
    pages: list[tuple[Sheet, list[Paragraph]]], body_size: float
) -> list[list[int | None]]:
    """A level or None for each paragraph of each page."""
    if sum(sheet.is_slide for sheet, _ in pages) > 0.6 * len(pages):
        return [_on_slide(sheet, paragraphs, body_size) for sheet, paragraphs in pages]
    found = [
        [_is_heading(paragraph, sheet, body_size) for paragraph in paragraphs]
        for sheet, paragraphs in pages
    ]
    _drop_byline(pages[0][1], found[0])
    sizes = {
        round(paragraph.size)
        for (_, paragraphs), flags in zip(pages, found, strict=True)
        for paragraph, is_heading in zip(paragraphs, flags, strict=True)
        if is_heading
    }
    levels = {size: min(level, 6) for level, size in enumerate(sorted(sizes, reverse=True), 1)}
    return [
        [levels[round(p.size)] if flag else None for p, flag in zip(paragraphs, flags, strict=True)]
        for (_, paragraphs), flags in zip(pages, found, strict=True)
    ]


def _on_slide(sheet: Sheet, paragraphs: list[Paragraph], body_size: float) -> list[int | None]:
    """Slides mix sizes freely, so only the title, and bold lines beneath it, are headings."""
    reach = 0.7 if sheet.number == 1 or len(paragraphs) < 3 else 0.25
    high = [p for p in paragraphs if _could_head(p) and p.lines[0].top < reach * sheet.height]
    title = max(high, key=lambda paragraph: paragraph.size, default=None)
    if title and title.size < body_size * _LARGER and not _is_bold(title):
        topmost = title is paragraphs[0] and title.size >= max(p.size for p in paragraphs)
        title = title if topmost and _is_label(title) and len(title.rows) == 1 else None
    levels: list[int | None] = []
    for paragraph in paragraphs:
        if sheet.number == 1 and title and paragraph in high and paragraph.size == title.size:
            levels.append(1)
        elif paragraph is title:
            levels.append(2)
        else:
            bold = _could_head(paragraph) and _is_bold(paragraph) and _is_label(paragraph)
            levels.append(3 if bold and paragraph.size >= body_size * 0.95 else None)
    return levels


def _is_heading(paragraph: Paragraph, sheet: Sheet, body_size: float) -> bool:
    if not _could_head(paragraph):
        return False
    if paragraph.size >= body_size * _LARGER:
        return len(paragraph.rows) == 1 or not paragraph.text.endswith(".")
    if sheet.scanned:
        # OCR does not see bold type, but it does see Title Case.
        words = re.findall(r"\w{4,}", paragraph.text)
        titled = all(word[0].isupper() for word in words) and not re.search(
            r"[,\d]", paragraph.text
        )
        return titled and _is_label(paragraph) and len(paragraph.rows) == 1
    return _is_bold(paragraph) and _is_label(paragraph) and paragraph.size >= body_size * 0.95


def _drop_byline(paragraphs: list[Paragraph], flags: list[bool]) -> None:
    """Authors and dates under a title are large too, but light, and have no text of their own."""
    opening = len(list(takewhile(bool, flags)))
    for index, (paragraph, following) in enumerate(pairwise(paragraphs[1:opening]), 1):
        outranked = following.size >= paragraph.size or _is_bold(following)
        if outranked and not _is_bold(paragraph) and paragraph.size < paragraphs[0].size:
            flags[index] = False


def _could_head(paragraph: Paragraph) -> bool:
    text = paragraph.text
    return (
        paragraph.kind in (Kind.PARAGRAPH, Kind.ITEM)
        and not paragraph.lines[0].bullet
        and len(paragraph.rows) <= 3
        and len(text) < 160
        and bool(re.search(r"[^\W\d]{3}|[\u2e80-\ud7af]", text))
        and not _CAPTION.match(text)
        and not any(line.garbled for line in paragraph.lines)
        and not (paragraph.lines[0].maths and "=" in text)
        and not re.search(r"=.*\(", text)
    )


def _is_bold(paragraph: Paragraph) -> bool:
    return all(line.bold for line in paragraph.lines if line.words)


def _is_label(paragraph: Paragraph) -> bool:
    text = paragraph.text
    single = all(len(row) == 1 or not row[0].words for row in paragraph.rows)
    return single and len(text) < 90 and text[-1] not in ".,;" and not text[0].islower()
