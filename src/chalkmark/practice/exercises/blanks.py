"""Hiding a concept's name in the course's own sentences."""

import re

from chalkmark.concepts.records import Concept, Source
from chalkmark.materials.markup import FORMULA

BLANK = r"\_\_\_\_\_"
_FEWEST_WORDS, _LONGEST_PASSAGE, _LONGEST_CHOICE = 6, 700, 300


def names(concept: Concept) -> re.Pattern[str]:
    """Its name or an alias, singular or plural, with any emphasis around it."""
    spellings = sorted({concept.name, *concept.aliases}, key=len, reverse=True)
    either = "|".join(
        r"[\s-]+".join(map(re.escape, re.split(r"[\s-]+", re.sub("(?<=...)(?:y|s)$", "", name))))
        for name in spellings
    )
    return re.compile(
        rf"(\*{{0,2}})(?<![\w\\])(?:{either})(?:y|ies|e?s|ses)?(?!\w)\1", re.IGNORECASE
    )


def blanked(text: str, concept: Concept) -> str:
    formulas = [found.span() for found in FORMULA.finditer(text)]

    def blank(found: re.Match[str]) -> str:
        in_formula = any(start <= found.start() < end for start, end in formulas)
        return found[0] if in_formula else BLANK

    return re.sub(rf"\b([Aa])n? (?={re.escape(BLANK)})", r"\1(n) ", names(concept).sub(blank, text))


def can_blank(source: Source, concept: Concept) -> bool:
    if source.garbled or len(source.text) > _LONGEST_PASSAGE:
        return False
    text = blanked(source.text, concept)
    is_hidden = BLANK in text and not names(concept).search(text)
    return is_hidden and len(text.replace(BLANK, "").split()) >= _FEWEST_WORDS


def meaning(concept: Concept) -> str | None:
    source = concept.definition
    if source and len(source.text) <= _LONGEST_CHOICE and can_blank(source, concept):
        return one_line(source.text, concept)
    return None


def one_line(text: str, concept: Concept) -> str:
    return " ".join(blanked(text, concept).replace("$$", "$").split())


def quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.splitlines())
