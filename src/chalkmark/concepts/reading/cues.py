"""The ways in which a sentence shows that a phrase is a term being introduced."""

import re
from enum import StrEnum

from chalkmark.concepts.reading.lexicon import PREPOSITIONS, word_set
from chalkmark.concepts.reading.phrases import Span, as_name
from chalkmark.concepts.reading.sentences import FORMULA, Sentence


class Cue(StrEnum):
    NAMED = "named"  # "... is called torque"
    DEFINED = "defined"  # "torque is defined as ..."
    CLASSED = "classed"  # "A lever is a bar that ..."
    DESCRIBED = "described"  # "The torque is the ..."
    ENTRY = "entry"  # of a glossary
    GLOSSED = "glossed"  # "torque, which is ...", "Torque: ..."
    BOLD = "bold"
    ITALIC = "italic"
    BRACKETED = "bracketed"  # "... constraining it (*regularization*)"
    PROPER = "proper"  # "the Council of Trent"
    TITLE = "title"  # the whole of a heading
    HEADING = "heading"  # part of one
    ABBREVIATED = "abbreviated"
    PROPOSED = "proposed"  # by a language model, and found in the text


_ARTICLES = ("a", "an", "the", "its", "their")
_ARTICLE = f"(?:(?:{'|'.join(_ARTICLES)}) )?"
_ASIDE = r"(?:§ |\( [^()]{1,40} \) |, § , )*"
_NAMING = re.compile(
    r"(?:called|termed|(?<!\ba )(?<!\bthe )named|dubbed|known as|referred to as"
    r"|so-called|said to (?:be|have)"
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
    r"|(?:occurs?|happens?|arises?) (?:when|where)|describes?|consists? of|measures)\b"
)
# A dictionary's form: the class that a thing is in, and then what sets it apart.
_IS_OF_A_CLASS = re.compile(
    rf"{_ASIDE}(?:(?:is|are|was|were) (?:(?:an?|the|one|any) )?"
    r"(?:(?!(?:not|so|such|same|also|only|more|most|example|\w+ly) )[a-z-]+ ){0,3}?"
    r"(?:(?:[a-z-]+(?<!ed) )(?:that|which|who|whose|(?:in|by|at) which) )"
    r"|(?:is|was) (?:an?|the|one) (?:(?!(?:same|most|example|result|\w+est) )[a-z-]+ ){1,3}"
    r"(?:of|from|between|for|in) "
    r"|(?:occurs|happens|arises) (?:when|where) |refers to |measures (?:how|the) )"
)
_CLASS_IN_APPOSITION = re.compile(r", (?:an?|the) (?!fact )(?:[a-z-]+ ){1,2}(?:that|who) ")
_CLASS_AFTER_LABEL = re.compile(r"[:—–-] (?:an?|the) (?:[a-z-]+ ){1,3}(?:that|which|who|whose|of) ")
_WE_MEAN = re.compile(rf"{_ASIDE}(?:, )?(?:we mean|is meant) ")
_ARE = re.compile(r"(?:is|are) (?:[a-z-]+ ){1,3}(?:that|which|in which|whose)\b")
_GLOSS = re.compile(
    rf"{_ASIDE}(?:, (?:which (?:is|are|means)|that is|defined|or)\b|— (?:an?|the) )"
)
_LABEL = re.compile(r"(?::|—|-) \w")
_CONDITION = re.compile(r"(?:\S+ ){0,3}(?:if and only if|provided|whenever)\b")
_AFTER_HEADWORD = frozenset(":—–-=(")
_WINDOW = 12
_QUOTES = frozenset({"*", "**", '"', "“", "”"})
# Cheap tests that spare most phrases the patterns above.
_HINTS_BEFORE = word_set(
    "called termed named dubbed known referred refer refers so-called said say call term word name"
    " concept notion definition define defines defined defining"
)
_CLAUSE_STARTS = frozenset({",", ":", ";", "—", "that", "and", "while", "whereas"})
_SUBORDINATORS = PREPOSITIONS | word_set("to if when while because although as once and but or")
_OPENERS = _CLAUSE_STARTS | _QUOTES | {"or", "is", "by"}
_CLOSERS = _QUOTES | {FORMULA, "(", ",", "—"}


def cues_around(sentence: Sentence, span: Span) -> set[Cue]:
    """What the wording on either side of a phrase says about it."""
    found: set[Cue] = set()
    if sentence.is_heading or not (sentence.is_entry or _may_have_cue(sentence, span)):
        return found
    if span == headword(sentence):
        return {Cue.ENTRY}
    left = sentence.words[max(0, span.start - _WINDOW) : span.start]
    right = sentence.words[span.end : span.end + _WINDOW]
    if not _QUOTES.isdisjoint(left) or not _QUOTES.isdisjoint(right):
        left, right = ([word for word in side if word not in _QUOTES] for side in (left, right))
    after = " ".join([*right, ""])
    is_object = "call" in left and right[:1] in (["a"], ["an"], ["the"])  # "call this sum a series"
    if not (is_object or _HINTS_BEFORE.isdisjoint(left)):
        found |= _announced(" ".join([*left, ""]))
    article = left.pop() if left and left[-1] in _ARTICLES else None
    if left[-1:] == ["by"] and _WE_MEAN.match(after):
        found.add(Cue.NAMED)
    # "A lever is" and "Torque is" speak of every one. "The lever is" may speak of one in a story.
    is_general = article in (None, "a", "an") or sentence.written[span.end - 1].istitle()
    if _is_classed(sentence, span, after, opens=is_general and not left):
        found |= {Cue.CLASSED, Cue.DESCRIBED}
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


def headword(sentence: Sentence) -> Span | None:
    """The term that a line of a glossary explains."""
    if not sentence.is_entry:
        return None
    words = sentence.words
    end = next((at for at, word in enumerate(words[:-2]) if at and word in _AFTER_HEADWORD), 0)
    return as_name(words, 0, end)


def _is_classed(sentence: Sentence, span: Span, after: str, opens: bool) -> bool:
    if opens and (_IS_OF_A_CLASS.match(after) or _CLASS_AFTER_LABEL.match(after)):
        return True
    if not _CLASS_IN_APPOSITION.match(after):
        return False
    # In "In a vacuum, a stone that falls", the comma only ends the opening phrase.
    clause = re.split("[,;:]", " ".join(sentence.words[: span.start]))[-1].split()
    return len(clause) > 2 and clause[0] not in _SUBORDINATORS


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
