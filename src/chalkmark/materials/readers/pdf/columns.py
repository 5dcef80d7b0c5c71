"""Reading order: a page's lines as columns, each a list of rows from top to bottom."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from chalkmark.materials.readers.pdf.lines import Line

Row = list[Line]

_GUTTERS_TRIED = 12
_DEEPEST = 4


def columns(lines: list[Line], depth: int = 0) -> Iterator[list[Row]]:
    """Split at the gutter that has most text on both sides, and again within each part."""
    starts = Counter(round(line.left) for line in lines if line.words)
    gutters = [start - 4 for start, _ in starts.most_common(_GUTTERS_TRIED * (depth < _DEEPEST))]
    splits = [_split(lines, gutter) for gutter in gutters]
    strength, parts = max(splits, key=lambda split: split[0], default=(0, []))
    if strength:
        for part in parts:
            yield from columns(part, depth + 1)
    elif lines:
        yield _rows(lines)


def _split(lines: list[Line], gutter: float) -> tuple[int, list[list[Line]]]:
    """Lines that cross the gutter divide the page into zones, which may each be two columns."""
    crossing = sorted((ln for ln in lines if ln.left < gutter < ln.right), key=_height)
    heights = [line.baseline for line in crossing]
    zones: list[list[Line]] = [[] for _ in range(len(crossing) + 1)]
    for line in lines:
        if not line.left < gutter < line.right:
            zones[bisect(heights, line.baseline)].append(line)
    strength = 0
    parts: list[list[Line]] = [[]]
    for index, zone in enumerate(zones):
        left = sorted((line for line in zone if line.right <= gutter), key=_height)
        right = [line for line in zone if line.right > gutter]
        if found := _strength(left, right):
            strength += found
            end = _end_of_column(left, right) if index < len(crossing) else len(left)
            parts += [left[:end], right, left[end:]]
        else:
            parts[-1] += zone
        parts[-1] += crossing[index : index + 1]
    return strength, parts


def _strength(left: list[Line], right: list[Line]) -> int:
    """0 unless these are two columns of text, as opposed to a table or a formula."""
    sides = [[line for line in side if line.words] for side in (left, right)]
    fewer = min(sides, key=len)
    if len(fewer) < 2:
        return 0
    tops, bottoms = ([pick(map(_height, side)) for side in sides] for pick in (min, max))
    if max(tops) > min(bottoms):
        return 0
    full = [sum(map(_is_running_text, side)) for side in sides]
    if all(count >= max(2, len(side) / 3) for count, side in zip(full, sides, strict=True)):
        return min(full) * 2
    other = {round(line.baseline) for line in (right if fewer is sides[0] else left)}
    level = sum(any(round(ln.baseline) + near in other for near in (-1, 0, 1)) for ln in fewer)
    return len(fewer) if level < len(fewer) / 2 else 0


def _is_running_text(line: Line) -> bool:
    wrapped = line.text[:1].islower() and len(line.text) > 15
    return line.words >= 4 or line.bullet or line.fixed or wrapped


def _end_of_column(left: list[Line], right: list[Line]) -> int:
    """A short heading under both columns belongs to the full-width text that follows it."""
    bottom = max(map(_height, right))
    for index, (above, line) in enumerate(pairwise(left), 1):
        apart = line.baseline - above.baseline > 1.5 * above.size
        if apart and line.top > bottom and len(left) - index <= 2:
            return index
    return len(left)


def _rows(lines: list[Line]) -> list[Row]:
    """Lines side by side make a row, which also takes in the stacked parts of its formulas."""
    rows: list[Row] = []
    for line in sorted(lines, key=lambda line: line.top):
        if rows and any(_together(line, other) for other in rows[-1][-40:]):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda ln: ln.left if is_level(row) else ln.drawn) for row in rows]


def is_level(row: Row) -> bool:
    return max(map(_height, row)) - min(map(_height, row)) < 0.5 * max(ln.size for ln in row)


def _together(line: Line, other: Line) -> bool:
    size = max(line.size, other.size)
    # A diagram's label may stand level with a slide's title.
    unlike = min(line.size, other.size) < 0.6 * size and line.words and other.words
    if abs(line.baseline - other.baseline) < 0.4 * size and not unlike:
        return True
    if min(line.words, other.words) > 0 or not (line.maths or other.maths):
        return False
    # The limits of a sum, and what stands under "min", are small and just clear of their formula.
    is_limit = min(line.size, other.size) < 0.85 * size and max(line.words, other.words) < 3
    is_stacked = (line.garbled or other.garbled) and line.words + other.words == 0
    reach = 0.6 if is_limit else 0.25 if is_stacked else -0.15
    return line.top < other.bottom + reach * size


def _height(line: Line) -> float:
    return line.baseline
