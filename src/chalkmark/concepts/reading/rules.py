"""The extractor that needs no model."""

import re
from collections.abc import Iterable, Iterator

from chalkmark.concepts.reading.abbreviations import abbreviations
from chalkmark.concepts.reading.cues import Cue, cues_around, headword
from chalkmark.concepts.reading.findings import Findings, Sighting
from chalkmark.concepts.reading.lexicon import FURNITURE, is_english, singular, word_set
from chalkmark.concepts.reading.phrases import (
    Span,
    as_name,
    chunks,
    is_name_word,
    is_nominal,
    joined,
)
from chalkmark.concepts.reading.sentences import Sentence, key_of, key_of_words, sentences
from chalkmark.materials.passages import Excerpt

_EMPHASIS = {"**": Cue.BOLD, "*": Cue.ITALIC}
_BETWEEN_NAMES = word_set(": , and or vs versus between — - ( ) /")
_PRACTICE = re.compile(r"\b(?:examples?|exercises?|activity|solution|strategy)\b", re.IGNORECASE)


def read(excerpts: Iterable[Excerpt]) -> Findings:
    findings = Findings()
    for excerpt in excerpts:
        in_example = any(map(_PRACTICE.search, excerpt.path[-1:]))
        for sentence in sentences(excerpt.blocks, excerpt.path):
            _read_sentence(sentence, in_example, findings)
    # Most phrases occur once by chance. Dropping them here keeps a course's tally small.
    findings.phrases = {
        key: sighting
        for key, sighting in findings.phrases.items()
        if sighting.cues or sighting.whole > 1 or " " not in key
    }
    return findings


def _read_sentence(sentence: Sentence, in_example: bool, findings: Findings) -> None:
    words = sentence.words
    simple = [_with_numeral(sentence, span) for span in chunks(words)]
    longer = list(joined(words, simple))
    marked = dict(_emphasised(words)) if "*" in sentence.text else {}
    if entry := headword(sentence):
        marked[entry] = Cue.ENTRY
    if sentence.is_heading:
        marked = dict.fromkeys([*simple, *longer], Cue.HEADING)
        marked |= dict.fromkeys(_title_parts(words), Cue.TITLE)
    for span in dict.fromkeys([*simple, *longer, *marked]):
        cues = cues_around(sentence, span)
        if span in marked:
            cues.add(marked[span])
        if _is_proper(sentence, span):
            cues.add(Cue.PROPER)
        if cues and words[span.end : span.end + 1] == ["of"] and _is_start_of(span, longer):
            cues.discard(Cue.NAMED)
        if cues and _shares_its_noun(sentence, span, simple):
            continue
        if cues or is_nominal(words, span):
            _count(sentence, span, cues, findings).in_examples += in_example
        for start in range(span.start + 1, span.end):
            if is_name_word(words[start]) and is_name_word(words[start - 1]):
                findings.sighting(key_of_words(words[start : span.end])).inside += 1
    if "(" in words:
        _note_abbreviations(sentence, findings)


def _note_abbreviations(sentence: Sentence, findings: Findings) -> None:
    for short, long in abbreviations(sentence):
        findings.abbreviations[short] = key_of(long)
        sighting = findings.sighting(key_of(long))
        sighting.cues[Cue.ABBREVIATED] = 1
        sighting.spellings.setdefault(long, 0)


def _with_numeral(sentence: Sentence, span: Span) -> Span:
    """The "I" of "Elizabeth I" is no pronoun."""
    last, *after = sentence.written[span.end - 1 : span.end + 1]
    return Span(span.start, span.end + 1) if after == ["I"] and last.istitle() else span


def _is_proper(sentence: Sentence, span: Span) -> bool:
    """Whether this is a name like "the Council of Trent". A person's takes no article."""
    start, end = span
    return (
        end - start > 1
        and sentence.words[start - 1 : start] == ["the"]
        and sentence.written[start][0].isupper()
        and sentence.written[end - 1].istitle()
        and sentence.is_prose
    )


def _shares_its_noun(sentence: Sentence, span: Span, simple: list[Span]) -> bool:
    """Whether this is only the "Celsius" of "Celsius, Kelvin or Fahrenheit scale"."""
    words, end = sentence.words, span.end
    if (
        end - span.start > 1
        or not sentence.written[span.start][0].isupper()
        or is_english(words[span.start])
    ):
        return False
    while words[end : end + 1] == [","]:
        end += 1 if words[end + 1 : end + 2] in (["or"], ["and"]) else 2
    is_listed = words[end : end + 1] in (["or"], ["and"], ["/"])
    return is_listed and any(other.start == end + 1 < other.end - 1 for other in simple)


def _is_start_of(span: Span, longer: list[Span]) -> bool:
    return any(other.start == span.start and other.end - span.end in (2, 3) for other in longer)


def _count(sentence: Sentence, span: Span, cues: set[Cue], findings: Findings) -> Sighting:
    sighting = findings.sighting(key_of_words(sentence.words[span.start : span.end]))
    sighting.whole += 1
    sighting.in_sentences += sentence.is_prose
    for cue in cues:
        sighting.cues[cue] = sighting.cues.get(cue, 0) + 1
    spelling = " ".join(sentence.written[span.start : span.end])
    # Capitals in a heading or at the start of a sentence say nothing about the name itself.
    before = sentence.words[span.start - 1] if span.start else ""
    if before in _EMPHASIS:
        before = sentence.words[span.start - 2] if span.start > 1 else ""
    telling = not sentence.is_heading and (before == "," or before[:1].isalpha())
    sighting.spellings[spelling] = sighting.spellings.get(spelling, 0) + telling
    sighting.capitals += telling and sentence.written[span.end - 1].istitle()
    return sighting


def _emphasised(words: list[str]) -> Iterator[tuple[Span, Cue]]:
    for mark, cue in _EMPHASIS.items():
        marks = [index for index, word in enumerate(words) if word == mark]
        for opening, closing in zip(marks[::2], marks[1::2], strict=False):
            span = as_name(words, opening + 1, closing)
            # "**Example.**" opens a paragraph and introduces no term.
            if span and not (
                opening == 0
                and singular(words[span.end - 1]) in FURNITURE
                and _is_label(words, span)
            ):
                around = words[opening - 1 : opening] + words[closing + 1 : closing + 2]
                yield span, Cue.BRACKETED if around == ["(", ")"] else cue


def _is_label(words: list[str], span: Span) -> bool:
    return not {".", ":"}.isdisjoint(words[span.end : span.end + 2])


def _title_parts(words: list[str]) -> Iterator[Span]:
    """The names in a heading such as "4.2 Mass, weight and force: an overview"."""
    start = 0
    for index, word in enumerate([*words, ":"]):
        if word in _BETWEEN_NAMES:
            if span := as_name(words, start, index):
                yield span
            start = index + 1
