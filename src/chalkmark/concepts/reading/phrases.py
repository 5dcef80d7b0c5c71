"""Noun phrases, found from function words and a lexicon. A parser would cost more than it adds."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from chalkmark.concepts.reading.lexicon import (
    ARTICLES,
    BE,
    BEFORE_VERB,
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    is_english,
    singular,
    uses,
)
from chalkmark.concepts.reading.sentences import FORMULA

LONGEST_NAME = 6
_JOINERS = frozenset({"of", "by", "per", "in"})
# Latin letters only: Greek and mathematical alphabets in running text are formulas.
_LETTER = "a-zà-öø-ÿā-ž"
_NAME_WORD = re.compile(rf"(?:[{_LETTER}]\d?-)?[{_LETTER}][{_LETTER}'-]+\d?|[a-z]\d")
# A word of Greek, Cyrillic, Hebrew, Arabic, Chinese, Japanese or Korean, and whatever follows it.
_OTHER_SCRIPT = re.compile(
    r"(?:[\u0370-\u06ff]{3,30}|[\u3040-\u9fff\uac00-\ud7af]{2,12})(?:[ -][^\W\d]+)*"
)
_OBJECT_START = ARTICLES | {"its", "their", "this", "these", "us", "them", "it", "our"}


class Span(NamedTuple):
    start: int
    end: int


@lru_cache(100_000)
def is_name_word(word: str) -> bool:
    return word not in FUNCTION_WORDS and _NAME_WORD.fullmatch(word) is not None


def chunks(words: list[str]) -> list[Span]:
    """Runs of adjectives and nouns."""
    found = []
    start = None
    for index, may_name in enumerate([*map(is_name_word, words), False]):
        if may_name and _continues(words, index, opening=start is None):
            start = index if start is None else start
        elif start is not None:
            if (span := _trimmed(words, start, index)) is not None:
                found.append(span)
            start = None
    return found


def joined(words: list[str], spans: list[Span]) -> Iterator[Span]:
    """Neighbouring chunks that may be one name: "rate of change", "integration by parts"."""
    for first, span in enumerate(spans):
        end = span.end
        for following in spans[first + 1 : first + 3]:
            gap = words[end : following.start]
            if not gap or gap[0] not in _JOINERS or gap[1:] not in ([], ["a"], ["the"]):
                break
            end = following.end
            if end - span.start <= LONGEST_NAME:
                yield Span(span.start, end)


def as_name(words: list[str], start: int, end: int) -> Span | None:
    """The stretch without its numbering and article, if what is left could name something."""
    while start < end and (words[start] in ARTICLES or not words[start][0].isalpha()):
        start += 1
    while start < end and words[end - 1] in (".", ",", ":", "*", "**"):
        end -= 1
    name = words[start:end]
    if 0 < len(name) <= LONGEST_NAME and _OTHER_SCRIPT.fullmatch(" ".join(name)):
        return Span(start, end)
    if len(name) > 1 and name[-1] == "i":  # a numeral
        name.pop()
    if not 0 < len(name) <= LONGEST_NAME or not (is_name_word(name[0]) and is_name_word(name[-1])):
        return None
    joiners = ARTICLES | _JOINERS | {"for", "to"}
    return Span(start, end) if all(is_name_word(w) or w in joiners for w in name) else None


def is_nominal(words: list[str], span: Span) -> bool:
    """Whether the phrase is used as a noun here, and not as an adjective on its own."""
    last = words[span.end - 1]
    before = words[span.start - 1] if span.start else ""
    if uses(last).noun:
        return not uses(last).adjective or before not in BE
    return before in ARTICLES or last.endswith("ing")


def _continues(words: list[str], index: int, opening: bool) -> bool:
    word = words[index]
    use = uses(word)
    after = words[index + 1] if index + 1 < len(words) else ""
    before = words[index - 1] if index else ""
    if before == "per" and not is_english(word):  # Latin
        return False
    if not any(use):  # an adverb
        return opening and before in ARTICLES and uses(after).adjective
    if use.adjective and not opening and singular(before) != before:  # "call forces positive"
        return False
    if not use.verb or before in ARTICLES:
        return True
    if after in _OBJECT_START or (word == "means" and not opening and after != "of"):
        return False
    return _opens(word, before, after) if opening else _extends(word, before, after)


def _opens(word: str, before: str, after: str) -> bool:
    """Whether a word that could be a verb starts a noun phrase."""
    if before in BEFORE_VERB or (before in ("that", "this", FORMULA) and word.endswith("s")):
        return False
    if word.endswith(("ing", "ed")):
        return before not in BE and before not in ("by", "has", "have", "had")
    return not uses(word).only_verb or before in DETERMINERS or before == "of"


def _extends(word: str, before: str, after: str) -> bool:
    """Whether a word that could be a verb goes on with the noun phrase before it."""
    if not uses(before).noun:
        return True
    if word.endswith("ed") or (uses(word).only_verb and not word.endswith("ing")):
        return False
    if uses(before).adjective:
        return True
    if singular(before) != before:
        return False
    goes_on = after in PREPOSITIONS or after in ("to", "that", FORMULA) or is_name_word(after)
    return not (goes_on and after != "of" and (singular(word) != word or word.endswith("ing")))


def _trimmed(words: list[str], start: int, end: int) -> Span | None:
    while end - start > 1 and not _can_end(words[end - 1]):
        end -= 1
    if words[end - 1].endswith(("'s", "s'")):
        return None
    return Span(start, end)


def _can_end(word: str) -> bool:
    return uses(word).noun or word.endswith("ing")
