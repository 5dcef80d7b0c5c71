"""Rows gathered into paragraphs, list items, code, tables and displayed formulas."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import simplemma

from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.markup import FORMULA, escape, table
from chalkmark.materials.readers.pdf.columns import Row, columns, is_level
from chalkmark.materials.readers.pdf.formulas import with_signs_joined
from chalkmark.materials.readers.pdf.lines import Line, Sheet

_NUMBERED = re.compile(r"(?:\d{1,2}[.)]|\(?[a-h]\)|\(\d{1,2}\))\s")
_SENTENCE_END = re.compile(r"[.?!:][\"'”’)\]]*$")


@dataclass(slots=True)
class Paragraph:
    kind: Kind
    rows: list[Row]

    @property
    def lines(self) -> list[Line]:
        return [line for row in self.rows for line in row]

    @property
    def size(self) -> float:
        return round(_main(self.lines).size, 1)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


class Layout:
    """What a whole document shows about its pages: its line spacing and its spelling."""

    def __init__(self, sheets: list[Sheet]) -> None:
        lines = [line for sheet in sheets for line in sheet.lines]
        self._known = {
            word for line in lines for word in re.findall(r"\w+(?:-\w+)?", line.text.lower())
        }
        pitches = Counter(
            round((second.baseline - first.baseline) / first.size, 1)
            for first, second in pairwise(lines)
            if first.words > 3 and second.text[:1].islower()
        )
        self._pitch = next((pitch for pitch, _ in pitches.most_common() if 0.9 < pitch < 2.6), 1.25)

    def paragraphs(self, sheet: Sheet) -> list[Paragraph]:
        found: list[Paragraph] = []
        for rows in columns(sheet.lines):
            first, *rest = self._gather(rows)
            if found and _runs_on(found[-1], first):
                found[-1].rows += first.rows
            else:
                found.append(first)
            found += rest
        return found

    def block(self, paragraph: Paragraph, sheet: Sheet) -> Block:
        kind, rows = paragraph.kind, paragraph.rows
        if kind is Kind.CODE:
            text = _code(rows)
        elif kind is Kind.TABLE:
            cells = list(_cells(rows))
            text = table(cells)
            if _are_captions(cells):
                kind, text = Kind.PARAGRAPH, " ".join(map(self._joined, zip(*cells, strict=True)))
        else:
            text = with_signs_joined(self._joined(map(_markdown, rows)))
        garbled = any(map(_is_garbled, rows))
        if kind is Kind.FORMULA and not garbled:
            text = _displayed(text)
        if kind is Kind.ITEM:
            text = re.sub(r"^\**(\d+)[.)]\** (?=[^*]*(?:\*[^*]+\*[^*]*)*$)", r"\1. ", text)
        boxes = tuple(sheet.box(row) for row in rows)
        return Block(kind, text, sheet.number, boxes=boxes, garbled=garbled)

    def _gather(self, rows: list[Row]) -> Iterator[Paragraph]:
        edge = max(line.right for row in rows for line in row)
        kinds = _kinds(rows)
        current = Paragraph(kinds[0], [rows[0]])
        for row, kind in zip(rows[1:], kinds[1:], strict=True):
            if self._continues(current, row, kind, edge):
                current.rows.append(row)
            else:
                yield current
                current = Paragraph(kind, [row])
        yield current

    def _continues(self, paragraph: Paragraph, row: Row, kind: Kind, edge: float) -> bool:
        last = paragraph.rows[-1]
        above, line = _main(last), _main(row)
        pitch = (line.baseline - above.baseline) / above.size
        if {kind, paragraph.kind} & {Kind.CODE, Kind.TABLE, Kind.FORMULA}:
            if kind is Kind.FORMULA and paragraph.kind in (Kind.PARAGRAPH, Kind.ITEM):
                return pitch < self._pitch * 1.2 and abs(row[0].left - last[0].left) < line.size
            return kind is paragraph.kind and (kind is Kind.TABLE or pitch < 3.2)
        resized = abs(line.size - above.size) > 0.08 * above.size
        unfinished = not line.text[:1].isupper() and not _SENTENCE_END.search(last[-1].text)
        # Tall mathematics pushes the lines of one paragraph apart.
        slack = 1.6 if unfinished and above.words > 4 and (above.maths or line.maths) else 1.2
        apart = line.left > last[-1].right or row[-1].right < last[0].left
        if kind is Kind.ITEM or resized or apart or pitch > self._pitch * slack:
            return False
        if unfinished:
            return True
        if line.bold != above.bold:
            return False
        first_word = (len(line.text.partition(" ")[0]) + 2) * 0.6 * line.size
        centred = abs(line.left + line.right - above.left - above.right) < line.size
        if last[-1].right + first_word < edge and not (centred and line.left != above.left):
            return False
        indented = row[0].left > last[0].left + 0.6 * line.size
        hanging = paragraph.kind is Kind.ITEM and len(paragraph.rows) == 1
        return hanging or not (indented and _SENTENCE_END.search(last[-1].text))

    def _joined(self, texts: Iterable[str]) -> str:
        joined = ""
        for text in texts:
            # Emphasis that a line break closed and reopened is one stretch.
            closed, opened = re.search(r"(?<![\\*])\*+$", joined[-9:]), re.match(r"\*+", text)
            if closed and opened and closed[0] == opened[0]:
                joined, text = joined[: -len(closed[0])], text[opened.end() :]
            start, end = re.search(r"([^\W\d]+)-$", joined[-40:]), re.match(r"[^\W\d]+", text)
            if start and end:
                joined = (joined if self._is_compound(start[1], end[0]) else joined[:-1]) + text
            else:
                joined = f"{joined} {text}"
        return joined.strip()

    def _is_compound(self, start: str, end: str) -> bool:
        if (start + end).lower() in self._known:
            return False
        return (
            f"{start}-{end}".lower() in self._known
            or (end[0].isupper() and not start.isupper())
            or len(start) == 1
            or (_is_english(start) and _is_english(end) and not _is_english(start + end))
        )


def _is_english(word: str) -> bool:
    return len(word) > 2 and simplemma.is_known(word.lower(), "en")


def _kinds(rows: list[Row]) -> list[Kind]:
    celled = [len(row) > 1 and is_level(row) and not row[0].bullet for row in rows]
    kinds = []
    for index, row in enumerate(rows):
        neighbours = (near for near in (index - 1, index + 1) if 0 <= near < len(rows))
        if all(line.fixed for line in row):
            kinds.append(Kind.CODE)
        elif celled[index] and any(celled[n] and _lined_up(row, rows[n]) for n in neighbours):
            kinds.append(Kind.TABLE)
        elif row[0].bullet or _NUMBERED.match(row[0].text):
            kinds.append(Kind.ITEM)
        elif any(line.maths for line in row) and not any(line.words > 1 for line in row):
            kinds.append(Kind.FORMULA if sum(ln.words for ln in row) < 2 else Kind.PARAGRAPH)
        else:
            kinds.append(Kind.PARAGRAPH)
    return kinds


def _lined_up(row: Row, other: Row) -> bool:
    fewer, more = sorted((row, other), key=len)
    under = [sum(a.left < b.right and b.left < a.right for b in more) for a in fewer]
    return all(count == 1 for count in under)


def _cells(rows: list[Row]) -> Iterator[list[str]]:
    """Each line goes under the nearest cell of the fullest row, so empty cells keep their place."""
    middles = [(line.left + line.right) / 2 for line in max(rows, key=len)]
    for row in rows:
        cells = [""] * len(middles)
        for line in row:
            distances = [abs((line.left + line.right) / 2 - middle) for middle in middles]
            column = distances.index(min(distances))
            cells[column] = f"{cells[column]} {line.markdown}".strip()
        yield cells


def _are_captions(cells: list[list[str]]) -> bool:
    """Whether each column is one sentence that wraps, as under two pictures side by side."""
    wraps = all(cell[:1].islower() for row in cells[1:] for cell in row)
    opens = all(len(cell.split()) > 2 for cell in cells[0])
    return wraps and opens and all(cell.endswith(".") for cell in cells[-1])


def _runs_on(before: Paragraph, after: Paragraph) -> bool:
    """Whether a sentence goes on at the top of the next column."""
    return (
        before.kind in (Kind.PARAGRAPH, Kind.ITEM)
        and after.kind is Kind.PARAGRAPH
        and before.lines[-1].words > 3
        and after.text[:1].islower()
        and not _SENTENCE_END.search(before.text)
    )


def _main(lines: list[Line]) -> Line:
    return max(lines, key=lambda line: (line.words, line.size))


def _is_garbled(row: Row) -> bool:
    uneven = not is_level(row) or min(ln.size for ln in row) < 0.8 * max(ln.size for ln in row)
    stacked = uneven and any(line.maths for line in row)
    return stacked or any(line.garbled for line in row)


def _markdown(row: Row) -> str:
    garbled = _is_garbled(row)
    texts = (escape(line.text) if garbled and line.words < 2 else line.markdown for line in row)
    return " ".join(filter(None, texts))


def _displayed(text: str) -> str:
    if re.search(r"[^\s.,;:?]", FORMULA.sub("", text)):
        return text
    return f"$${' '.join(text.replace('$', '').split())}$$"


def _code(rows: list[Row]) -> str:
    widest = max((line for row in rows for line in row), key=lambda line: len(line.text))
    advance = max((widest.right - widest.left) / max(len(widest.text), 1), 0.6 * widest.size)
    margin = min(row[0].left for row in rows)
    return "\n".join(
        " " * round((row[0].left - margin) / advance) + "  ".join(line.text for line in row)
        for row in rows
    )
