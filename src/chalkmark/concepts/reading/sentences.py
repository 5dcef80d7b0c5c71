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
_GLOSSARY = re.compile(
    r"[\W\d]*(?:glossary(?: of .*)?|(?:key |new )?(?:vocabulary|definitions|terminology)"
    r"|(?:key|new|important) ?(?:terms|words))\W*",
    re.IGNORECASE,
)
_TERM_COLUMN = re.compile(
    r"\W*(?:key )?(?:term|word|concept)s?\W+(?:definition|meaning)", re.IGNORECASE
)
_PROSE = (Kind.PARAGRAPH, Kind.ITEM, Kind.NOTE)
_PLAIN = str.maketrans("’‐‑–", "'---")


@dataclass(frozen=True)
class Sentence:
    text: str
    is_heading: bool = False
    garbled: bool = False
    formula: str = ""
    """The displayed formula that finishes it."""
    is_entry: bool = False
    """Whether it is a line of a glossary, written as "term: meaning"."""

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


def sentences(blocks: Sequence[Block], path: Sequence[str] = ()) -> Iterator[Sentence]:
    """`path` is the headings above the blocks."""
    in_glossary = any(map(_GLOSSARY.fullmatch, path[-1:]))
    term = ""
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind is Kind.HEADING:
            yield Sentence(block.text, is_heading=True)
        elif block.kind is Kind.TABLE:
            yield from _rows(block, in_glossary)
        elif in_glossary and not term and following and _is_headword(block, following):
            term = block.text.rstrip(":") + ": "
        elif block.kind in _PROSE:
            for number, text in enumerate(split_sentences(term + block.text.removeprefix(": "))):
                is_open = block.text.endswith(text) and not text.endswith(".")
                formula = _displayed(following) if is_open else ""
                is_entry = in_glossary and not number
                yield Sentence(text, garbled=block.garbled, formula=formula, is_entry=is_entry)
            term = ""


def _is_headword(block: Block, following: Block) -> bool:
    """Whether a glossary gives this term on one line, and its meaning on the next."""
    is_short = len(block.text.split()) <= 4 and not re.search(r"[.:–—] |\.$", block.text)
    return is_short and block.kind in _PROSE and following.kind is Kind.PARAGRAPH


def _rows(table: Block, in_glossary: bool) -> Iterator[Sentence]:
    """Most cells are data, but a table of terms says what it is, or puts them in bold."""
    header, *rows = table.text.split("\n")
    is_titled = bool(_TERM_COLUMN.match(header))
    is_glossary = in_glossary or is_titled
    for row in rows if is_titled else [header, *rows]:
        if (is_glossary or "**" in row) and len(row.split()) > 6:
            garbled = table.garbled or row.count("**") > 2  # entries side by side
            yield Sentence(": ".join(_CELL.findall(row)), garbled=garbled, is_entry=is_glossary)


def _displayed(block: Block | None) -> str:
    return block.text if block and block.kind is Kind.FORMULA and not block.garbled else ""


def key_of(name: str) -> str:
    """What every spelling of a name has in common: "Free-body diagrams" is "free body diagram"."""
    return key_of_words(Sentence(name).words)


def key_of_words(words: list[str]) -> str:
    return " ".join(filter(None, map(key_part, words)))
