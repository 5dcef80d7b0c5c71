"""The ways in which a sentence shows that a phrase is a term being introduced."""

import re
from enum import StrEnum

from chalkmark.concepts.reading.lexicon import word_set
from chalkmark.concepts.reading.phrases import Span
from chalkmark.concepts.reading.sentences import FORMULA, Sentence


class Cue(StrEnum):
    NAMED = "named"  # "... is called torque"
    DEFINED = "defined"  # "torque is defined as ..."
    DESCRIBED = "described"  # "Torque is the ..."
    GLOSSED = "glossed"  # "torque, which is ...", "Torque: ..."
    BOLD = "bold"
    ITALIC = "italic"
    TITLE = "title"  # the whole of a heading
    HEADING = "heading"  # part of one
    ABBREVIATED = "abbreviated"
    PROPOSED = "proposed"  # by a language model, and found in the text


_ARTICLES = ("a", "an", "the", "its", "their")
_ARTICLE = f"(?:(?:{'|'.join(_ARTICLES)}) )?"
_ASIDE = r"(?:§ |\( [^()]{1,40} \) |, § , )*"
_NAMING = re.compile(
    r"(?:called|termed|named|dubbed|known as|referred to as|so-called|said to (?:be|have)"
    r"|(?:we|to) call(?: \S+){0,4}?|refers? to(?: \S+){1,5}? as|the (?:term|word|name)"
    r"|(?:concept|notion|definition) of|defined? to be|is defined as the)"
    rf" (?:simply |just )?{_ARTICLE}(?:§ )?$"
)
_NAMING_AGAIN = re.compile(rf"(?:called|known as|termed) (?:\S+ ){{1,5}}(?:or|and) {_ARTICLE}$")
_DEFINING = re.compile(rf"\bdefin(?:e|es|ing) {_ARTICLE}$")
_SAYING = re.compile(r"\b(?:we say|is said)\b.* (?:is|are|has) (?:an? )?$")
_OWNER = r"(?:(?:of|for|on|in|between) (?:[^\s,]+ ){1,6}?)?"
_IS_DEFINED = re.compile(
    rf"{_ASIDE}{_OWNER}(?:(?:is|are|can be) (?:\w+ly |then |thus )?defined|refers? to|states? that"
    r"|is (?:a|the) (?:measure|study|process|name|term)|means)\b"
)
_IS_A = re.compile(
    rf"{_ASIDE}{_OWNER}(?:(?:is|are|was|were) (?:\w+ly )?"
    r"(?:an?|the|its|one|any|those|when|given by)"
    r"|occurs? when|describes?|consists? of|measures)\b"
)
_ARE = re.compile(r"(?:is|are) (?:[a-z-]+ ){1,3}(?:that|which|in which|whose)\b")
_GLOSS = re.compile(
    rf"{_ASIDE}(?:, (?:which (?:is|are|means)|that is|defined|or)\b|— (?:an?|the) )"
)
_LABEL = re.compile(r"(?::|—|-) \w")
_CONDITION = re.compile(r"(?:\S+ ){0,3}(?:if and only if|provided|whenever)\b")
_WINDOW = 12
_QUOTES = frozenset({"*", "**", '"', "“", "”"})
# Cheap tests that spare most phrases the patterns above.
_HINTS_BEFORE = word_set(
    "called termed named dubbed known referred refer refers so-called said say call term word name"
    " concept notion definition define defines defined defining"
)
_CLAUSE_STARTS = frozenset({",", ":", ";", "—", "that", "and", "while", "whereas"})
_OPENERS = _CLAUSE_STARTS | _QUOTES | {"or", "is"}
_CLOSERS = _QUOTES | {FORMULA, "(", ",", "—"}


def cues_around(sentence: Sentence, span: Span) -> set[Cue]:
    """What the wording on either side of a phrase says about it."""
    found: set[Cue] = set()
    if sentence.is_heading or not _may_have_cue(sentence, span):
        return found
    left = sentence.words[max(0, span.start - _WINDOW) : span.start]
    right = sentence.words[span.end : span.end + _WINDOW]
    if not _QUOTES.isdisjoint(left) or not _QUOTES.isdisjoint(right):
        left, right = ([word for word in side if word not in _QUOTES] for side in (left, right))
    after = " ".join([*right, ""])
    is_object = "call" in left and right[:1] in (["a"], ["an"], ["the"])  # "call this sum a series"
    if not (is_object or _HINTS_BEFORE.isdisjoint(left)):
        found |= _announced(" ".join([*left, ""]))
    if left and left[-1] in _ARTICLES:
        left = left[:-1]
    if not left or left[-1] in _CLAUSE_STARTS:
        if _IS_DEFINED.match(after):
            found.add(Cue.DEFINED)
        elif _IS_A.match(after) or _ARE.match(after):
            found.add(Cue.DESCRIBED)
    if (
        _GLOSS.match(after)
        or left[-2:] in ([",", "or"], ["(", "or"])
        or (not left and _LABEL.match(after))
        or (left[-1:] == ["is"] and _CONDITION.match(after))
    ):
        found.add(Cue.GLOSSED)
    return found


def _may_have_cue(sentence: Sentence, span: Span) -> bool:
    words, (start, end) = sentence.words, span
    if start and words[start - 1] in _ARTICLES:
        start -= 1
    return (
        not start
        or words[start - 1] in _OPENERS
        or (end < len(words) and words[end] in _CLOSERS)
        or not _HINTS_BEFORE.isdisjoint(words[max(0, start - _WINDOW) : start])
    )


def _announced(before: str) -> set[Cue]:
    if _NAMING.search(before) or _NAMING_AGAIN.search(before) or _SAYING.search(before):
        return {Cue.NAMED}
    return {Cue.DEFINED} if _DEFINING.search(before) else set()
