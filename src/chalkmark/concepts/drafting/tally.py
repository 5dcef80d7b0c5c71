"""Findings summed over a course, and how much each phrase looks like a term."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from chalkmark.concepts.reading.cues import Cue
from chalkmark.concepts.reading.findings import Findings, Sighting
from chalkmark.concepts.reading.lexicon import (
    FUNCTION_WORDS,
    FURNITURE,
    OPERATORS,
    VAGUE,
    is_english,
    uses,
)

# Points for a cue's first occurrence; repeats add less and less.
_CUE_POINTS = {
    Cue.NAMED: 3.0,
    Cue.PROPOSED: 3.0,
    Cue.ENTRY: 3.0,
    Cue.BOLD: 2.25,
    Cue.BRACKETED: 2.25,
    Cue.CLASSED: 1.4,
    Cue.PROPER: 1.25,
    Cue.DEFINED: 2.0,
    Cue.ABBREVIATED: 2.0,
    Cue.TITLE: 1.0,
    Cue.DESCRIBED: 0.75,
    Cue.ITALIC: 0.75,
    Cue.GLOSSED: 0.25,
    Cue.HEADING: 0.3,
}
# What any phrase picks up, if the text is long enough.
_PASSING_CUES = {Cue.DESCRIBED, Cue.GLOSSED, Cue.HEADING, Cue.PROPER}


@dataclass(slots=True)
class Tally:
    whole: int = 0
    inside: int = 0
    in_sentences: int = 0
    in_examples: int = 0
    capitals: int = 0
    runs: int = 0
    peak: int = 0  # the most uses in any one run
    spellings: dict[str, int] = field(default_factory=dict)
    cues: dict[Cue, int] = field(default_factory=dict)
    definitions: tuple[str, ...] = ()

    def add(self, sighting: Sighting) -> None:
        self.whole += sighting.whole
        self.inside += sighting.inside
        self.in_sentences += sighting.in_sentences
        self.in_examples += sighting.in_examples
        self.capitals += sighting.capitals
        self.runs += bool(sighting.whole or sighting.inside)
        self.peak = max(self.peak, sighting.whole)
        for spelling, count in sighting.spellings.items():
            self.spellings[spelling] = self.spellings.get(spelling, 0) + count
        for cue, count in sighting.cues.items():
            self.cues[cue] = self.cues.get(cue, 0) + count
        if sighting.definition:
            self.definitions += (sighting.definition,)

    @property
    def is_introduced(self) -> bool:
        return not self.cues.keys() <= _PASSING_CUES

    @property
    def in_prose(self) -> int:
        return self.whole - self.cues.get(Cue.TITLE, 0) - self.cues.get(Cue.HEADING, 0)


def tally(findings: Iterable[Findings]) -> tuple[dict[str, Tally], dict[str, Counter[str]]]:
    """Each phrase's tally by key, and the keys that each abbreviation was said to stand for."""
    tallies: dict[str, Tally] = {}
    abbreviations: dict[str, Counter[str]] = {}
    for found in findings:
        for key, sighting in found.phrases.items():
            if key not in tallies:
                tallies[key] = Tally()
            tallies[key].add(sighting)
        for short, key in found.abbreviations.items():
            abbreviations.setdefault(short, Counter())[key] += 1
    return tallies, abbreviations


def termhood(key: str, counts: Tally) -> float:
    """Points for being introduced as a term and for coming in bursts, less those for looking
    like something else. A phrase that is named once ("... is called X") has about three."""
    words = key.split()
    introduced = sum(_CUE_POINTS[cue] * math.log2(1 + n) for cue, n in counts.cues.items())
    # A term is used again and again where it is the subject; an everyday word is spread thin.
    bursts = math.log(max(counts.peak, 1)) + 0.5 * math.log(
        max(counts.whole / max(counts.runs, 1), 1)
    )
    # A phrase that recurs word for word is fixed by convention. A single word may just be common.
    repeated = math.log(max(counts.whole, 1)) * (0.75 if len(words) > 1 else -0.15)
    return introduced + bursts + repeated - _doubts(words, counts, introduced)


def _doubts(words: list[str], counts: Tally, introduced: float) -> float:
    single = len(words) == 1
    named = not counts.cues.keys().isdisjoint({Cue.NAMED, Cue.PROPOSED, Cue.ENTRY})
    marked = named or not counts.cues.keys().isdisjoint({Cue.BOLD, Cue.BRACKETED})
    abbreviated = Cue.ABBREVIATED in counts.cues
    set_phrase = marked or not counts.cues.keys().isdisjoint({Cue.PROPER, Cue.CLASSED})
    headings = counts.whole - counts.in_prose
    possessive = any(word.endswith("'s") for word in words)
    doubts = (
        (single and (words[0] in FURNITURE or words[0] in VAGUE), 6.0),
        (not (single or named or abbreviated) and words[-1] in FURNITURE, 2.0),
        (not (single or named) and (words[0] in FURNITURE or words[0] in VAGUE), 1.5),
        (OPERATORS.issuperset(words) and not named, 6.0),
        (not set_phrase and not FUNCTION_WORDS.isdisjoint(words), 1.0),
        ("in" in words, 1.0),
        (single and not named and not uses(words[0]).noun, 0.5 if marked else 1.0),
        (single and not marked and uses(words[0]).adjective, 1.0),
        # The props of a worked example come in bursts too, but nobody introduces them.
        (introduced < 0.75, 1.5 if single else 0.9),
        (counts.in_examples > 0.6 * counts.whole and not named, 1.5),
        (possessive and any(map(str.islower, counts.spellings)), 2.0),
        (single and len(words[0]) < 3, 4.0),
        # People and places, unless the course dwells on them.
        (not marked and counts.capitals > counts.in_prose / 2 and counts.peak < 3, 1.0),
        (_is_byline(words, counts), math.inf),
        (counts.in_prose == 0, 0.5),
        # A heading that keeps coming back, and is seldom spoken of, is part of the template.
        (counts.runs >= (4 if counts.in_prose else 2) and headings > 2 * counts.in_prose, math.inf),
    )
    return sum(points for applies, points in doubts if applies)


def _is_byline(words: list[str], counts: Tally) -> bool:
    """A proper name that stands out only by its type, and that no sentence mentions."""
    return (
        len(words) > 1
        and not counts.in_sentences
        and counts.cues.keys() <= {Cue.BOLD, Cue.ITALIC, Cue.TITLE, Cue.HEADING}
        and all(spelling.istitle() for spelling in counts.spellings)
        and (counts.runs >= 3 or not is_english(words[-1]))
    )
