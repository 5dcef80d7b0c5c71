"""Page numbers for formats that have none."""

from collections.abc import Iterable
from dataclasses import replace

from chalkmark.materials.blocks import Block, Kind, Reading

_FULL = 3000
LONGEST_PAGE = 8000


def paginate(blocks: Iterable[Block]) -> Reading:
    """Turn at the first heading after `_FULL` characters, or a paragraph after `LONGEST_PAGE`."""
    paged: list[Block] = []
    page, length = 1, 0
    for block in blocks:
        if not block.text.strip():
            continue
        room = _FULL if block.kind is Kind.HEADING else LONGEST_PAGE
        opens = block.kind in (Kind.HEADING, Kind.PARAGRAPH) or length > 2 * LONGEST_PAGE
        if length >= room and opens and paged[-1].kind is not Kind.HEADING:
            page, length = page + 1, 0
        paged.append(replace(block, page=page))
        length += len(block.text)
    return Reading(paged, page)
