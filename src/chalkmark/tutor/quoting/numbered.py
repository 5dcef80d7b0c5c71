"""Finding "exercise 3" in the materials."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.hits import Quote
from chalkmark.materials.markup import plain
from chalkmark.materials.passages import Passage
from chalkmark.materials.wording import question_terms, terms
from chalkmark.tutor.quoting.extracts import Extract, heading_of

_NAMES = r"(?:exercise|problem|question|activity)"
_ASKED = re.compile(rf"(?i)\b(?:{_NAMES}|q) ?#?(?P<number>\d+(?:\.\d+)*)")
_PLACE = re.compile(
    r"(?i)\b(?:chapter|ch|section|lecture|unit|week|sheet|(?P<page>page|slide|p))\.? ?"
    r"(?P<number>\d+(?:\.\d+)?)"
)
_LABEL = re.compile(rf"(?i)\**{_NAMES} (\d+(?:\.\d+)*)\b[.:]?\**[.:]?\s*")
_ITEM = re.compile(r"(\d+)\. ")
_OF_EXERCISES = re.compile(rf"(?i)\b{_NAMES}s\b|\bhomework\b")
_SOLUTION = re.compile(r"(?i)\W*(?:solution|answer|hint)\b")
_MOST_BLOCKS = 6


def exercises_meant(
    message: str, passages: Sequence[Passage], last_cited: Collection[str]
) -> list[Extract]:
    """Those with the number, in the place that is named or else the one last talked of."""
    if not (asked := _ASKED.search(message)):
        return []
    found = [each for passage in passages for each in _numbered(passage, asked["number"])]
    if place := _PLACE.search(message):
        return [each for each in found if _is_at(each.passage, place)]
    words = set(question_terms(_ASKED.sub(" ", message)))
    shared = [len(words.intersection(terms(place_of(each.passage)))) for each in found]
    if any(shared):
        return [each for each, count in zip(found, shared, strict=True) if count == max(shared)]
    recent = {_chapter(passage) for passage in passages if passage.id in last_cited}
    return [each for each in found if _chapter(each.passage) in recent] or found


def statement_of(exercise: Extract) -> str:
    text = "\n".join(quote.text for quote in exercise.quotes)
    label = _LABEL.match(text) or _ITEM.match(text)
    return text[label.end() if label else 0 :].strip()


def place_of(passage: Passage) -> str:
    return plain(passage.path[0]) if len(passage.path) > 1 else passage.file


def _chapter(passage: Passage) -> tuple[str, ...]:
    return passage.document_id, *passage.path[:1]


def _is_at(passage: Passage, place: re.Match[str]) -> bool:
    wanted = [int(part) for part in place["number"].split(".")]
    if place["page"]:
        return wanted == [passage.page]
    numbers = (
        re.search(r"(?<![^\W_])\d+(?:\.\d+)*|\d+(?=\.\w+$)", each)
        for each in (passage.file, *passage.path)
    )
    return any(
        [int(part) for part in number[0].split(".")][: len(wanted)] == wanted
        for number in filter(None, numbers)
    )


def _numbered(passage: Passage, number: str) -> Iterator[Extract]:
    def goes_on(block: Block) -> bool:
        return _number_of(passage, block) is None and not _SOLUTION.match(block.text)

    for index, block in enumerate(passage.blocks):
        if _number_of(passage, block) == number:
            rest = takewhile(goes_on, passage.blocks[index + 1 : index + _MOST_BLOCKS])
            texts = [(block.text, block), *((each.markdown, each) for each in rest)]
            quotes = tuple(Quote(passage, text, 0.0, each.garbled) for text, each in texts)
            yield Extract(passage, quotes, on_target=True)


def _number_of(passage: Passage, block: Block) -> str | None:
    is_listed = block.kind is Kind.ITEM and _OF_EXERCISES.search(heading_of(passage))
    found = _LABEL.match(block.text) or (_ITEM.match(block.text) if is_listed else None)
    return found[1] if found else None
