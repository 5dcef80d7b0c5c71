"""The second pass: where the course explains each fixed term, and in what other terms."""

import math
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from chalkmark.concepts.drafting.terms import Term
from chalkmark.concepts.reading.cues import Cue, cues_around
from chalkmark.concepts.reading.lexicon import word_set
from chalkmark.concepts.reading.mentions import Matcher, Mention
from chalkmark.concepts.reading.sentences import Sentence, sentences
from chalkmark.concepts.records import Source
from chalkmark.materials.passages import Passage

MOST_EXPLANATIONS = 6
_MOST_DOCUMENTS_PER_NAME = 6
_LONGEST_QUOTE = 600
_CUE_POINTS = {
    Cue.NAMED: 2.5,
    Cue.DEFINED: 2.5,
    Cue.ENTRY: 2.5,
    Cue.CLASSED: 1.5,
    Cue.DESCRIBED: 1.2,
    Cue.GLOSSED: 0.4,
}
_BOLD_POINTS = 2.0
_GOAL_POINTS = 1.0
_DEFINING_POINTS = 1.2
_MOST_POINTS = 4.0
# "Understand the concept of work" announces a definition without being one.
_GOAL_VERBS = word_set(
    "know understand define describe explain discuss identify state learn recall"
)
# A passage teaches a term if it comes near the term's best passage, or is good in itself.
_SHARE_OF_BEST = 0.4
_GOOD_IN_ITSELF = 1.85
_SHARE_AT_HOME = 0.2
_PLAINER = 0.75


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence, with the points by which it introduces each term that it mentions."""

    text: str
    is_heading: bool
    garbled: bool
    points: dict[str, float]

    def defines(self, key: str) -> bool:
        is_prose = not (self.is_heading or self.garbled)
        return is_prose and self.points.get(key, 0) >= _DEFINING_POINTS


@dataclass(frozen=True, slots=True)
class Note:
    """What is kept of a passage. `position` counts passages through the whole course."""

    position: int
    section_id: str
    staff_only: bool
    place: Source
    lines: list[Line]
    mentions: Counter[str]

    def source(self, line: Line) -> Source:
        at, text = self.place, Sentence(line.text).plain
        if len(text) > _LONGEST_QUOTE:
            text = text[:_LONGEST_QUOTE].rpartition(" ")[0] + " …"
        return Source(at.document_id, at.file, at.page, at.passage_id, text, line.garbled)

    def introduces_at(self, key: str) -> tuple[int, bool]:
        """The number of the line that defines a term, else of the first to use it, and which."""
        about = [
            (at, line.defines(key)) for at, line in enumerate(self.lines) if key in line.points
        ]
        return max(about, key=lambda place: place[1])

    def telling_line(self, key: str) -> Line:
        about = (line for line in self.lines if key in line.points)
        return max(
            about, key=lambda line: (not (line.is_heading or line.garbled), line.points[key])
        )


@dataclass(slots=True)
class Coverage:
    """The few passages that matter for one term, so that memory follows terms and not pages."""

    passages: int = 0
    best: list[tuple[float, Note]] = field(default_factory=list)
    records: list[tuple[float, Note]] = field(default_factory=list)
    """Each passage that was stronger than all before it."""
    documents: dict[str, list[str]] = field(default_factory=dict)
    """Where each of the term's names is used, by key."""

    definition: tuple[float, Note] | None = None
    """The earliest of the passages whose sentence defines it most plainly."""

    def add(self, key: str, strength: float, note: Note) -> None:
        self.passages += 1
        if strength > _DEFINING_POINTS and (line := note.telling_line(key)).defines(key):
            self._consider_definition(line.points[key], note)
        if not self.records or strength > self.records[-1][0]:
            self.records.append((strength, note))
        insort(self.best, (strength, note), key=_by_merit)
        del self.best[MOST_EXPLANATIONS:]

    def _consider_definition(self, points: float, note: Note) -> None:
        if not self.definition or (points >= self.definition[0] + _PLAINER and not note.staff_only):
            self.definition = points, note

    @property
    def home(self) -> Note:
        """Where the course gets down to the term, which may be long after it first says it."""
        enough = _SHARE_AT_HOME * self.records[-1][0]
        first = next(note for strength, note in self.records if strength >= enough)
        # A section often opens by naming what it is about to build up to.
        defining = self.definition[1] if self.definition else first
        return defining if defining.section_id == first.section_id else first

    @property
    def teaching(self) -> list[Note]:
        """The best passages, and the earliest good ones, for a class that is part of the way in."""
        enough = min(_SHARE_OF_BEST * self.records[-1][0], _GOOD_IN_ITSELF)
        good = [note for strength, note in self.best + self.records if strength >= enough]
        good = [self.definition[1], *good] if self.definition else good
        return list({note.position: note for note in good}.values())


def _by_merit(found: tuple[float, Note]) -> tuple[bool, float]:
    """What students can read comes first, or an answer key would take over their definitions."""
    strength, note = found
    return note.staff_only or strength < _GOOD_IN_ITSELF, -strength


class Survey:
    def __init__(self, terms: Sequence[Term]) -> None:
        self.coverage: dict[str, Coverage] = {}
        self.matcher = Matcher((name, term.key) for term in terms for name in term.spellings)
        self._definitions = {term.key: term.definitions for term in terms}
        self._passages = 0

    def read(self, passage: Passage, section_id: str, staff_only: bool) -> Note:
        lines = []
        mentions: Counter[str] = Counter()
        points: defaultdict[str, float] = defaultdict(float)
        for sentence in sentences(passage.blocks, passage.path):
            line = Line(_with_formula(sentence), sentence.is_heading, sentence.garbled, {})
            for mention in self.matcher.find(sentence):
                earned = _points(sentence, mention, self._definitions[mention.concept])
                line.points[mention.concept] = max(earned, line.points.get(mention.concept, 0))
                mentions[mention.concept] += 1
                points[mention.concept] += earned
                self._name_used(mention, passage.document_id)
            if line.points:
                lines.append(line)
        place = Source(passage.document_id, passage.file, passage.page, passage.id, "")
        note = Note(self._passages, section_id, staff_only, place, lines, mentions)
        self._passages += 1
        for key, count in mentions.items():
            self.coverage[key].add(key, min(points[key], _MOST_POINTS) + math.log1p(count), note)
        return note

    def _name_used(self, mention: Mention[str], document_id: str) -> None:
        if mention.concept not in self.coverage:
            self.coverage[mention.concept] = Coverage()
        documents = self.coverage[mention.concept].documents.setdefault(mention.key, [])
        if document_id not in documents and len(documents) < _MOST_DOCUMENTS_PER_NAME:
            documents.append(document_id)


def _with_formula(sentence: Sentence) -> str:
    whole = f"{sentence.text}\n\n{sentence.formula}".strip()
    return whole if len(whole) <= _LONGEST_QUOTE else sentence.text


def _points(sentence: Sentence, mention: Mention[str], definitions: set[str]) -> float:
    start, end = mention.span
    if sentence.is_heading:
        return 2.0 if len(sentence.words) <= end - start + 4 else 1.0
    if sentence.text in definitions:
        return _MOST_POINTS
    bold = sentence.words[start - 1 : start] == sentence.words[end : end + 1] == ["**"]
    cues = cues_around(sentence, mention.span)
    points = (max(map(_CUE_POINTS.__getitem__, cues)) if cues else 0.0) + _BOLD_POINTS * bold
    return (
        min(points, _GOAL_POINTS)
        if start and not bold and sentence.words[0] in _GOAL_VERBS
        else points
    )
