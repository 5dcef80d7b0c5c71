"""Passages: the pieces of a document that are searched and cited."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from chalkmark.materials.blocks import Block, Box, Kind
from chalkmark.materials.sentences import split_sentences

LONGEST = 2000
# Past this length a passage ends at the next paragraph, so that a citation stays precise.
USUAL = 1100

_GAP = "\n\n"
_MARKUP = 16


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Consecutive blocks of one page and one section, whose headings are `path`.

    The first excerpt of a section starts with its heading, so together they are the document.
    """

    page: int
    path: tuple[str, ...]
    blocks: tuple[Block, ...]

    @property
    def text(self) -> str:
        return _GAP.join(block.markdown for block in self.blocks)

    @property
    def boxes(self) -> list[Box]:
        return [box for block in self.blocks for box in block.boxes]

    @property
    def garbled(self) -> bool:
        return any(block.garbled for block in self.blocks)


@dataclass(frozen=True, slots=True)
class Passage(Excerpt):
    """A stored excerpt. Its `id` outlives a new version of the file that keeps its text."""

    id: str
    document_id: str
    file: str
    position: int


def cut(blocks: Iterable[Block]) -> list[Excerpt]:
    """Cut at pages, headings and paragraphs into excerpts of at most `LONGEST` characters."""
    excerpts: list[Excerpt] = []
    headings: list[Block] = []
    run: list[Block] = []

    def finish() -> None:
        if run:
            path = tuple(heading.text for heading in headings)
            excerpts.append(Excerpt(run[0].page, path, tuple(run)))
            run.clear()

    for block in (piece for whole in blocks for piece in _pieces(whole)):
        if run and _starts_anew(block, run):
            finish()
        if block.kind is Kind.HEADING:
            headings = [*(each for each in headings if each.level < block.level), block]
        run.append(block)
    finish()
    return excerpts


def section_starts(passages: Iterable[Passage]) -> Iterator[tuple[Passage, int]]:
    """Each passage that opens a section, with the place of that section's heading in its path."""
    before: tuple[str, ...] = ()
    for passage in passages:
        for depth in range(len(passage.path)):
            if passage.path[: depth + 1] != before[: depth + 1]:
                yield passage, depth
        before = passage.path


def _starts_anew(block: Block, run: list[Block]) -> bool:
    length = sum(len(each.markdown) + len(_GAP) for each in run)
    last = run[-1]
    if block.page != last.page or length + len(block.markdown) > LONGEST:
        return True
    if last.kind is Kind.HEADING:
        return False
    if block.kind is Kind.HEADING:
        return True
    if length + len(block.text) / 2 < USUAL:
        return False
    # A formula, a list or the rest of a sentence belongs with what introduces it.
    return block.kind in (Kind.PARAGRAPH, Kind.NOTE) and not re.match(r"[a-z,.;)]", block.text)


def _pieces(block: Block) -> Iterator[Block]:
    room = LONGEST - _MARKUP
    if len(block.text) <= room:
        yield block
        return
    if block.kind in (Kind.CODE, Kind.TABLE):
        joiner, units = "\n", block.text.split("\n")
    else:
        joiner, units = " ", split_sentences(block.text)
    kind = Kind.PARAGRAPH if block.kind is Kind.HEADING else block.kind
    header = units[:2] if kind is Kind.TABLE and len("".join(units[:2])) < room / 4 else []
    room -= sum(len(line) + 1 for line in header)
    done = 0
    for text in _packed(units[len(header) :], joiner, room):
        share = len(block.boxes) / len(block.text)
        first, last = int(done * share), int((done + len(text)) * share) + 1
        done += len(text) + 1
        yield replace(
            block, kind=kind, text=joiner.join([*header, text]), boxes=block.boxes[first:last]
        )


def _packed(units: list[str], joiner: str, room: int) -> Iterator[str]:
    text = ""
    for unit in (part for whole in units for part in _no_longer_than(whole, room)):
        if text and len(text) + len(joiner) + len(unit) > max(USUAL, len(unit)):
            yield text
            text = ""
        text = f"{text}{joiner}{unit}" if text else unit
    if text.strip():
        yield text


def _no_longer_than(text: str, room: int) -> Iterator[str]:
    start = 0
    while len(text) - start > room:
        space = text.rfind(" ", start + room // 2, start + room)
        end = space if space > 0 else start + room
        yield text[start:end]
        start = end + (space > 0)
    yield text[start:]
