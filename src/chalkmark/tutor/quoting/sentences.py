"""A passage as sentences that can be quoted alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.hits import Hit, Quote
from chalkmark.materials.markup import FORMULA
from chalkmark.materials.passages import Passage
from chalkmark.materials.search.quotes import quotes_in
from chalkmark.materials.wording import terms
from chalkmark.tutor.quoting.cues import fitness
from chalkmark.tutor.quoting.extracts import fingerprint, heading_of

_LONGEST_DISPLAY_IN_LINES = 14
_WORKING = re.compile(r"(?i)(?:strategy|solution|discussion)(?: (?:for|to)\b|$)")
_LABEL = re.compile(
    r"(?i)\**(?:worked )?(?P<kind>example|definition|theorem|lemma|corollary|proof|remark|note"
    r"|exercise|activity)\b[ \d.]*(?:\([^)]*\))?[.:]\**\s*"
)


@dataclass(frozen=True)
class Placed:
    """`place` counts the passage's sentences, and `block` its paragraphs and items."""

    quote: Quote
    place: int
    block: int
    in_example: bool

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(self.quote.text))

    @cached_property
    def fingerprint(self) -> int:
        return fingerprint(self.quote)

    @cached_property
    def fitness(self) -> float:
        return fitness(self.quote)


def label_of(block: Block) -> str:
    """Such as "example", for a paragraph that begins "**Example 2.**"."""
    if block.kind is Kind.HEADING:
        return "example" if re.search(r"(?i)\bexample\b", block.text) else "heading"
    found = _LABEL.match(block.text)
    return found["kind"].lower() if found else ""


@lru_cache(maxsize=2048)
def sentences_of(passage: Passage) -> Sequence[Placed]:
    blocks = passage.blocks
    placed: list[Placed] = []
    index = 0
    for found in quotes_in(Hit(passage, 0.0)):
        quote, sentence = found, found.text.partition("\n\n")[0]
        holders = (n for n in range(index, len(blocks)) if sentence in blocks[n].text)
        index = next(holders, index)
        if _LABEL.fullmatch(quote.text) or any(quote.text in each.quote.text for each in placed):
            continue
        if placed and placed[-1].quote.text.endswith(f"\n\n{sentence}"):
            # A displayed formula, and the words that carry on after it.
            before = placed[-1].quote
            whole = replace(before, text=before.text + quote.text.removeprefix(sentence))
            placed[-1] = replace(placed[-1], quote=whole)
            continue
        labels = [label for block in blocks[: index + 1] if (label := label_of(block))]
        in_example = labels[-1:] == ["example"] or bool(_WORKING.match(heading_of(passage)))
        if blocks[index].kind is Kind.ITEM:
            # An entry of a glossary that ends in a colon does not lead up to the next entry.
            quote = replace(quote, text=quote.text.partition("\n\n- **")[0])
        placed.append(Placed(_with_display(quote, blocks[index:]), len(placed), index, in_example))
    return placed


def _with_display(quote: Quote, blocks: tuple[Block, ...]) -> Quote:
    """Code, a table or a formula belongs with the sentence before it, full stop or not."""
    if len(blocks) < 2 or not blocks[0].text.endswith(quote.text):
        return quote
    display = blocks[1]
    is_short = display.text.count("\n") < _LONGEST_DISPLAY_IN_LINES
    is_display = display.kind in (Kind.CODE, Kind.TABLE) or FORMULA.fullmatch(display.text)
    if is_display and is_short and not display.garbled:
        return replace(quote, text=f"{quote.text}\n\n{display.markdown}")
    return quote
