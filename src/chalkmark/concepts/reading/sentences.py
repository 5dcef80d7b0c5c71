"""The prose of a passage, as sentences of words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from chalkmark.concepts.reading.lexicon import key_part
from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.sentences import split_sentences

FORMULA = "§"

_OPAQUE = re.compile(
    r"\$\$[^$]{1,2000}\$\$|(?<!\\)\$[^$\n]{1,500}\$(?:-?th\b)?|`[^`\n]{1,200}`|https?://\S+|@\w\S*"
)
_EMPHASIS = re.compile(rf"({_OPAQUE.pattern})|\*\*|(?<![\s\\])\*|(?<!\\)\*(?!\s)")
_LETTER_PREFIX = re.compile(r"\$([A-Za-z])\$(?=-[A-Za-z]{3})")  # $u$-substitution
_TOKEN = re.compile(r"[^\W_]+(?:[-‐‑–'’_][^\W_]+)*(?:(?<=s)['’](?!\w))?|\*\*|\S")
_CELL = re.compile(r"(?<=\| )(?!\|).+?(?= \|)")
_PLAIN = str.maketrans("’‐‑–", "'---")


@dataclass(frozen=True)
class Sentence:
    text: str
    is_heading: bool = False
    garbled: bool = False
    formula: str = ""
    """The displayed formula that finishes it."""

    @cached_property
    def written(self) -> list[str]:
        """Words and marks as they stand, with FORMULA for mathematics, code and addresses."""
        text = self.text
        if "$" in text or "`" in text or "@" in text or "://" in text:
            text = _OPAQUE.sub(f" {FORMULA} ", _LETTER_PREFIX.sub(r"\1", text))
        return _TOKEN.findall(text)

    @cached_property
    def words(self) -> list[str]:
        text = " ".join(self.written).lower()
        return (text if text.isascii() else text.translate(_PLAIN)).split()

    @cached_property
    def is_prose(self) -> bool:
        return not self.is_heading and sum(map(str.islower, self.written)) >= 3

    @property
    def plain(self) -> str:
        """The text without emphasis marks."""
        return (_EMPHASIS.sub(r"\1", self.text) if "*" in self.text else self.text).strip()


def sentences(blocks: Sequence[Block]) -> Iterator[Sentence]:
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind is Kind.HEADING:
            yield Sentence(block.text, is_heading=True)
        elif block.kind in (Kind.PARAGRAPH, Kind.ITEM, Kind.NOTE):
            for text in split_sentences(block.text):
                is_open = block.text.endswith(text) and not text.endswith(".")
                formula = _displayed(following) if is_open else ""
                yield Sentence(text, garbled=block.garbled, formula=formula)
        elif block.kind is Kind.TABLE:
            # Most cells are data, but a table of terms puts them in bold.
            for row in block.text.split("\n"):
                if "**" in row and len(row.split()) > 6:
                    side_by_side = row.count("**") > 2
                    yield Sentence(
                        ": ".join(_CELL.findall(row)), garbled=block.garbled or side_by_side
                    )


def _displayed(block: Block | None) -> str:
    return block.text if block and block.kind is Kind.FORMULA and not block.garbled else ""


def key_of(name: str) -> str:
    """What every spelling of a name has in common: "Free-body diagrams" is "free body diagram"."""
    return key_of_words(Sentence(name).words)


def key_of_words(words: list[str]) -> str:
    return " ".join(filter(None, map(key_part, words)))
