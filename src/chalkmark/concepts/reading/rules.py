"""The extractor that needs no model."""

import re
from collections.abc import Iterable, Iterator

from chalkmark.concepts.reading.cues import Cue, cues_around
from chalkmark.concepts.reading.findings import Findings
from chalkmark.concepts.reading.lexicon import FUNCTION_WORDS
from chalkmark.concepts.reading.phrases import (
    LONGEST_NAME,
    Span,
    as_name,
    chunks,
    is_name_word,
    is_nominal,
    joined,
)
from chalkmark.concepts.reading.sentences import Sentence, key_of_words, sentences
from chalkmark.materials.passages import Excerpt

_EMPHASIS = {"**": Cue.BOLD, "*": Cue.ITALIC}
_SHORT_FORM = re.compile(r"[A-Z][A-Za-z]{0,4}[A-Z]s?|[a-z]{3}")


def read(excerpts: Iterable[Excerpt]) -> Findings:
    findings = Findings()
    for excerpt in excerpts:
        for sentence in sentences(excerpt.blocks):
            _read_sentence(sentence, findings)
    # Most phrases occur once by chance. Dropping them here keeps a course's tally small.
    findings.phrases = {
        key: sighting
        for key, sighting in findings.phrases.items()
        if sighting.cues or sighting.whole > 1 or " " not in key
    }
    return findings


def _read_sentence(sentence: Sentence, findings: Findings) -> None:
    words = sentence.words
    simple = chunks(words)
    longer = list(joined(words, simple))
    marked = dict(_emphasised(words))
    if sentence.is_heading:
        marked = dict.fromkeys([*simple, *longer], Cue.HEADING)
        marked |= dict.fromkeys(_title_parts(words), Cue.TITLE)
    for span in dict.fromkeys([*simple, *longer, *marked]):
        cues = cues_around(sentence, span)
        if span in marked:
            cues.add(marked[span])
        if words[span.end : span.end + 1] == ["of"] and _is_start_of(span, longer):
            cues.discard(Cue.NAMED)
        if cues or is_nominal(words, span):
            _count(sentence, span, cues, findings)
        for start in range(span.start + 1, span.end):
            if is_name_word(words[start]) and is_name_word(words[start - 1]):
                findings.sighting(key_of_words(words[start : span.end])).inside += 1
    if "(" in words:
        _read_abbreviations(sentence, findings)


def _is_start_of(span: Span, longer: list[Span]) -> bool:
    return any(other.start == span.start and other.end - span.end in (2, 3) for other in longer)


def _count(sentence: Sentence, span: Span, cues: set[Cue], findings: Findings) -> None:
    sighting = findings.sighting(key_of_words(sentence.words[span.start : span.end]))
    sighting.whole += 1
    for cue in cues:
        sighting.cues[cue] = sighting.cues.get(cue, 0) + 1
    spelling = " ".join(sentence.written[span.start : span.end])
    # Capitals in a heading or at the start of a sentence say nothing about the name itself.
    telling = not sentence.is_heading and any(map(str.isalnum, sentence.words[: span.start]))
    sighting.spellings[spelling] = sighting.spellings.get(spelling, 0) + telling
    sighting.capitals += telling and sentence.written[span.end - 1].istitle()


def _emphasised(words: list[str]) -> Iterator[tuple[Span, Cue]]:
    for mark, cue in _EMPHASIS.items():
        marks = [index for index, word in enumerate(words) if word == mark]
        for opening, closing in zip(marks[::2], marks[1::2], strict=False):
            if span := as_name(words, opening + 1, closing):
                yield span, cue


def _title_parts(words: list[str]) -> Iterator[Span]:
    """The names in a heading such as "4.2 Mass, weight and force: an overview"."""
    start = 0
    for index, word in enumerate([*words, ":"]):
        if word in (":", ",", "and", "or", "vs", "versus", "—", "-", "(", ")", "/"):
            if span := as_name(words, start, index):
                yield span
            start = index + 1


def _read_abbreviations(sentence: Sentence, findings: Findings) -> None:
    """ "empirical risk minimisation (ERM)": the short form must spell the words' initials."""
    kept = [index for index, word in enumerate(sentence.words) if word not in _EMPHASIS]
    words = [sentence.words[index] for index in kept]
    for at in range(2, len(words) - 2):
        short = sentence.written[kept[at + 1]]
        if words[at] != "(" or words[at + 2] != ")" or not _SHORT_FORM.fullmatch(short):
            continue
        short = short.removesuffix("s") if short[0].isupper() else short
        for start in range(at - 2, max(-1, at - LONGEST_NAME - 1), -1):
            if as_name(words, start, at) == (start, at) and _spells(short, words[start:at]):
                key = key_of_words(words[start:at])
                findings.abbreviations[short] = key
                sighting = findings.sighting(key)
                sighting.cues[Cue.ABBREVIATED] = 1
                spelling = " ".join(sentence.written[index] for index in kept[start:at])
                sighting.spellings.setdefault(spelling, 0)
                break


def _spells(short: str, words: list[str]) -> bool:
    parts = [part for word in words for part in word.split("-") if part]
    return short.lower() in (
        "".join(part[0] for part in parts),
        "".join(part[0] for part in parts if part not in FUNCTION_WORDS),
    )
