"""What is on a page but is not its text: running headers, page numbers and a plot's labels."""

import re
from collections import Counter

from chalkmark.materials.readers.pdf.lines import Line, Sheet

_MARGIN = 0.13
_PAGE_NUMBER = re.compile(
    r"(?i)\W*(?:page |slide |p\. ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of) ?\d+)?\W*"
)


def remove_furniture(sheets: list[Sheet], body_size: float) -> None:
    margins = [_marginal(sheet, body_size) for sheet in sheets]
    pages = list(zip(sheets, margins, strict=True))
    repeats = Counter(key for sheet, lines in pages for key in {_key(ln, sheet) for ln in lines})
    numbering = Counter(
        key for sheet, lines in pages for ln in lines for key in _numbers(ln, sheet)
    )
    enough = min(3, max(2, len(sheets)))
    for sheet, lines in pages:
        # A header that changes with each section still shares its line with the page number.
        numbered = [
            line.baseline
            for line in lines
            if line.size < body_size * 1.12 and len(sheets) > 5
            if any(numbering[key] > len(sheets) / 3 for key in _numbers(line, sheet))
        ]
        dropped = {
            id(line)
            for line in lines
            if _PAGE_NUMBER.fullmatch(line.text)
            or any(abs(line.baseline - baseline) < 1 for baseline in numbered)
            or _repeats(line, sheet, repeats) >= enough
        }
        kept = [line for line in sheet.lines if id(line) not in dropped]
        sheet.lines = _without_labels(kept, body_size)


def _marginal(sheet: Sheet, body_size: float) -> list[Line]:
    """Lines near the top or bottom that are small, or stand clear of the text."""
    found = []
    for line in sheet.lines:
        edge = min(line.baseline, sheet.height - line.baseline) / sheet.height
        if edge > _MARGIN or (line.size > body_size * 1.12 and sheet.is_slide):
            continue
        inward = 1 if line.baseline < sheet.height / 2 else -1
        offsets = [(other.baseline - line.baseline) * inward / line.size for other in sheet.lines]
        clear = min((offset for offset in offsets if offset > 0.5), default=0) > 1.7
        alone = len(sheet.lines) == 1 and _PAGE_NUMBER.fullmatch(line.text)
        if line.size < body_size * 0.85 or alone or (clear and min(offsets) > -2):
            found.append(line)
    return found


def _key(line: Line, sheet: Sheet) -> tuple[str, int]:
    # "Question 3" and "Question 4" differ, though they count up as page numbers do.
    labelled = re.fullmatch(r"(?i)(?!page|slide)[^\W\d]+ [\d.]+\W?", line.text)
    text = line.text if labelled else re.sub(r"\d+", "0", line.text)
    return text.replace(" ", "").casefold(), round(50 * line.baseline / sheet.height)


def _repeats(line: Line, sheet: Sheet, repeats: Counter[tuple[str, int]]) -> int:
    text, height = _key(line, sheet)
    return sum(repeats[text, near] for near in (height - 1, height, height + 1))


def _numbers(line: Line, sheet: Sheet) -> set[tuple[int, bool]]:
    ends = re.findall(r"^\d{1,4}(?![\d.)])|(?<![\d.])\d{1,4}$", line.text)
    at_top = line.baseline < sheet.height / 2
    return (
        set() if line.bold and line.words == 1 else {(int(n) - sheet.number, at_top) for n in ends}
    )


def _without_labels(lines: list[Line], body_size: float) -> list[Line]:
    # Some tools wrap a whole page as one drawing; then being inside one means nothing.
    wrapped = sum(line.words for line in lines if line.in_figure) > sum(
        line.words for line in lines if not line.in_figure
    )

    def is_label(line: Line) -> bool:
        small = line.size < 0.8 * body_size
        return line.in_figure and line.words < 4 and (small or not wrapped)

    return [line for line in lines if not is_label(line) and (line.text or line.garbled)]
