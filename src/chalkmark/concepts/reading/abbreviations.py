"""Short forms that a sentence spells out: "empirical risk minimisation (ERM)", or the reverse."""

import re
from collections.abc import Iterator

from chalkmark.concepts.reading.lexicon import FUNCTION_WORDS, is_english
from chalkmark.concepts.reading.phrases import LONGEST_NAME, as_name
from chalkmark.concepts.reading.sentences import Sentence

_SHORT_FORM = re.compile(r"[A-Z][A-Za-z]{0,4}[A-Z]s?|[a-z]{3}")
_MARKS = frozenset({"*", "**", '"', "“", "”"})


def abbreviations(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each short form with its long form, as written."""
    kept = [index for index, word in enumerate(sentence.words) if word not in _MARKS]
    words = [sentence.words[index] for index in kept]
    written = [sentence.written[index] for index in kept]
    for at in range(1, len(words) - 2):
        if words[at] != "(":
            continue
        if words[at + 2] == ")":
            short = written[at + 1]
            spans = [(start, at) for start in range(at - 1, max(-1, at - LONGEST_NAME - 1), -1)]
        elif ")" in words[at:]:
            short, spans = written[at - 1], [(at + 1, words.index(")", at))]
        else:
            continue
        if not _SHORT_FORM.fullmatch(short) or (short.islower() and is_english(short)):
            continue
        short = short.removesuffix("s") if short[0].isupper() else short
        names = [span for span in spans if as_name(words, *span) == span]
        for fits in (_has_initials, _has_letters):
            if span := next((s for s in names if fits(short.lower(), words[slice(*s)])), None):
                yield short, " ".join(written[slice(*span)])
                break


def _has_initials(short: str, words: list[str]) -> bool:
    parts = [part for word in words for part in word.split("-") if part]
    return short in (
        "".join(part[0] for part in parts),
        "".join(part[0] for part in parts if part not in FUNCTION_WORDS),
    )


def _has_letters(short: str, words: list[str]) -> bool:
    """ "Deoxyribonucleic acid" has DNA: its letters in order, from the first word to the last."""
    if len(short) < 3 or short[0] != words[0][0] or len("".join(words)) < 3 * len(short):
        return False
    letters = iter("".join(words))
    return all(letter in letters for letter in short) and words[-1][0] in short
