"""Slides that are revealed a step at a time, and so saved many times over."""

from itertools import groupby

from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.markup import plain


def without_build_ups(blocks: list[Block]) -> list[Block]:
    """Keep only the finished slide. Where a step replaces text, keep what is new in it."""
    pages = [list(page) for _, page in groupby(blocks, lambda block: block.page)]
    finished = [
        page
        for page, following in zip(pages, [*pages[1:], []], strict=False)
        if _new(page, following)
    ]
    kept: list[Block] = []
    for before, page in zip([[], *finished], finished, strict=False):
        new = _new(page, before)
        same_title = before and page[0].kind is Kind.HEADING and page[0].text == before[0].text
        if not new:
            continue
        repeats = same_title and _length(new) < 0.7 * _length(page[1:])
        kept += [page[0], *new] if repeats else page
    return kept


def _new(page: list[Block], other: list[Block]) -> list[Block]:
    there = "".join(map(_words, other)).replace("  ", " ")
    return [block for block in page if _words(block) not in there]


def _words(block: Block) -> str:
    return f" {' '.join(plain(block.text).split())} "


def _length(blocks: list[Block]) -> int:
    return sum(len(block.text) for block in blocks)
