"""What every reader makes of a file: a flat run of blocks, each on one page."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    ITEM = "item"
    FORMULA = "formula"
    CODE = "code"
    TABLE = "table"
    NOTE = "note"


class Box(NamedTuple):
    """A rectangle on a page, as fractions of its width and height from the top left."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class Block:
    """`text` is Markdown with formulas between dollar signs, but with no `#`, bullet or fence.

    `level` is a heading's depth from 1, or a list item's from 0. Only PDFs have `boxes`.
    `garbled` marks mathematics whose layout was lost, which is better shown as an image.
    """

    kind: Kind
    text: str
    page: int = 1
    level: int = 0
    boxes: tuple[Box, ...] = ()
    garbled: bool = False

    @property
    def markdown(self) -> str:
        match self.kind:
            case Kind.HEADING:
                return f"{'#' * min(self.level, 6)} {self.text}"
            case Kind.ITEM if self.text.partition(". ")[0].isdecimal():
                return self.text
            case Kind.ITEM:
                return f"- {self.text}"
            case Kind.CODE:
                fence = "~~~~" if "```" in self.text else "```"
                return f"{fence}\n{self.text}\n{fence}"
            case Kind.NOTE:
                return f"> {self.text}"
        return self.text


@dataclass(slots=True)
class Reading:
    """`empty_pages` gave no text, and `scanned_pages` were read by OCR."""

    blocks: list[Block]
    pages: int
    empty_pages: list[int] = field(default_factory=list)
    scanned_pages: list[int] = field(default_factory=list)
