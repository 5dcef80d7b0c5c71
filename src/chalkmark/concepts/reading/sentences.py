"""The prose of a passage, as sentences of words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from chalkmark.concepts.reading.lexicon import ARTICLES, stems
from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.sentences import split_sentences

FORMULA = "§"

_OPAQUE = re.compile(
    r"\$\$[^$]{1,2000}\$\$|(?<!\\)\$[^$\n]{1,500}\$|`[^`\n]{1,200}`|https?://\S+|@\w\S*"
)
_EMPHASIS = re.compile(rf"({_OPAQUE.pattern})|\*\*|(?<![\s\\])\*|(?<!\\)\*(?!\s)")
_LETTER_PREFIX = re.compile(r"\$([A-Za-z])\$(?=-[A-Za-z]{3})")  # $u$-substitution
_TOKEN = re.compile(r"[^\W_]+(?:[-‐‑–'’_][^\W_]+)*(?:(?<=s)['’](?!\w))?|\*\*|\S")
_PLAIN = str.maketrans("’‐‑–", "'---")


@dataclass(frozen=True)
class Sentence:
    text: str
    is_heading: bool = False
    garbled: bool = False

    @cached_property
    def written(self) -> list[str]:
        """Words and marks as they stand, with FORMULA for mathematics, code and addresses."""
        return _TOKEN.findall(_OPAQUE.sub(f" {FORMULA} ", _LETTER_PREFIX.sub(r"\1", self.text)))

    @cached_property
    def words(self) -> list[str]:
        return " ".join(self.written).lower().translate(_PLAIN).split()

    @property
    def plain(self) -> str:
        """The text without emphasis marks."""
        return _EMPHASIS.sub(r"\1", self.text).strip()


def sentences(blocks: Iterable[Block]) -> Iterator[Sentence]:
    for block in blocks:
        if block.kind is Kind.HEADING:
            yield Sentence(block.text, is_heading=True)
        elif block.kind in (Kind.PARAGRAPH, Kind.ITEM, Kind.NOTE):
            for text in split_sentences(block.text):
                yield Sentence(text, garbled=block.garbled)


def key_of(name: str) -> str:
    """What every spelling of a name has in common: "Free-body diagrams" is "free body diagram"."""
    return key_of_words(Sentence(name).words)


def key_of_words(words: list[str]) -> str:
    kept = (word for word in words if word[0].isalnum() and word not in ARTICLES)
    return " ".join(stem for word in kept for stem in stems(word))
