"""Topics and fields, from files, folders, numbering and headings."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import PurePosixPath

import numpy as np
from numpy.typing import NDArray

from chalkmark.concepts.reading.sentences import Sentence
from chalkmark.materials.passages import Passage

Embed = Callable[[Sequence[str]], NDArray[np.float32] | None]

MOST_TOPICS = 60
_DESCRIBING_TERMS = 25
_FEWEST_TOPICS_FOR_FIELDS = 8
_CHAPTER_CHARACTERS = 3000
_BOOK_CHARACTERS = 100_000
_SUBTITLE = " · "
_CHAPTER_NUMBER = re.compile(r"(\D{0,12}\d{1,3})[._-]\d")
_LEAD_IN = re.compile(
    r"^(?:(?:chapter|unit|part|lecture|week)\s+)?\d+(?:\.\d+)*[.:)]?\s+(?=\w)"
    r"|^(?:an )?introduction(?: to(?: the)?|:)\s+(?=\w)",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Section:
    """A file, or a chapter of a long one. `group` is shared by neighbours that belong together."""

    id: str
    title: str
    document_id: str
    group: str | None
    group_title: str | None
    mentions: Counter[str] = field(default_factory=Counter)


@dataclass(slots=True)
class DraftTopic:
    """Named after the first of its sections that the viewer may see."""

    sections: list[Section]
    field_key: str | None = None

    @property
    def key(self) -> str:
        return self.sections[0].id

    @property
    def description(self) -> str:
        mentions = sum((section.mentions for section in self.sections), Counter[str]())
        terms = (key for key, _ in mentions.most_common(_DESCRIBING_TERMS))
        return f"{self.sections[0].title}: {', '.join(terms)}"


def sections_of(
    title: str, passages: Sequence[Passage]
) -> Iterator[tuple[Section, Sequence[Passage]]]:
    """Divide one document."""
    if not passages:
        return
    document_id, file = passages[0].document_id, passages[0].file
    depth = _chapter_depth(passages)
    if depth is None:
        yield Section(file, _tidy(title), document_id, *_group_of(file)), passages
        return
    for path, chapter in groupby(passages, key=lambda passage: passage.path[: depth + 1]):
        name = _tidy(path[-1] if path else title)
        key = "#".join((file, *path))
        yield Section(key, name, document_id, file, _tidy(title)), list(chapter)


def arrange(sections: Sequence[Section], embed: Embed) -> list[DraftTopic]:
    """Few enough topics to take in at a glance, in course order, each with its field."""
    _drop_series_names(sections)
    unique = {section.id: section for section in reversed(sections)}
    topics = [DraftTopic([section]) for section in sections if unique[section.id] is section]
    if len(topics) > MOST_TOPICS:
        chapters = _runs(topics, lambda topic: topic.sections[0].group or topic.key)
        if len(chapters) >= _FEWEST_TOPICS_FOR_FIELDS:
            topics = [_joined(chapter) for chapter in chapters]
    if len(topics) > MOST_TOPICS:
        topics = [_joined(alike) for alike in _alike_neighbours(topics, MOST_TOPICS, embed)]
    for members in _fields(topics, embed):
        for topic in members:
            topic.field_key = members[0].key
    return topics


def _drop_series_names(sections: Sequence[Section]) -> None:
    """Title slides start with the name of the course: "Statistics · Sampling"."""
    series = Counter(section.title.partition(_SUBTITLE)[0] for section in sections)
    for section in sections:
        name, _, own = section.title.partition(_SUBTITLE)
        if own and series[name] > 1:
            section.title = _tidy(own)


def _fields(topics: list[DraftTopic], embed: Embed) -> list[list[DraftTopic]]:
    groups = _runs(topics, lambda topic: topic.sections[0].group)
    if 1 < len(groups) <= len(topics) / 2:
        return groups
    if len(topics) < _FEWEST_TOPICS_FOR_FIELDS:
        return []
    return _alike_neighbours(topics, round(math.sqrt(len(topics))), embed)


def _alike_neighbours(topics: list[DraftTopic], count: int, embed: Embed) -> list[list[DraftTopic]]:
    """Ward's clustering of neighbours, by the meaning of their titles and terms, else by size."""
    vectors = embed([topic.description for topic in topics])
    groups = [[at] for at in range(len(topics))]

    def cost(left: int) -> float:
        a, b = groups[left : left + 2]
        distance = 1.0
        if vectors is not None:
            distance = float(np.sum((vectors[a].mean(axis=0) - vectors[b].mean(axis=0)) ** 2))
        return distance / (1 / len(a) + 1 / len(b))

    costs = [cost(left) for left in range(len(groups) - 1)]
    while len(groups) > count:
        left = costs.index(min(costs))
        groups[left] += groups.pop(left + 1)
        del costs[left]
        for neighbour in range(max(0, left - 1), min(left + 1, len(costs))):
            costs[neighbour] = cost(neighbour)
    return [[topics[at] for at in group] for group in groups]


def _runs(topics: list[DraftTopic], key: Callable[[DraftTopic], object]) -> list[list[DraftTopic]]:
    return [list(run) for _, run in groupby(topics, key=key)]


def _joined(topics: list[DraftTopic]) -> DraftTopic:
    return DraftTopic([section for topic in topics for section in topic.sections])


def _chapter_depth(passages: Sequence[Passage]) -> int | None:
    """The level of heading at which a document has chapters, if it is that kind of document."""
    length = sum(len(passage.text) for passage in passages)
    for depth in range(2 if length > _BOOK_CHARACTERS else 1):
        headings = {each.path[: depth + 1] for each in passages if len(each.path) > depth}
        if len(headings) >= 3 and length / len(headings) >= _CHAPTER_CHARACTERS:
            return depth
    return None


def _group_of(file: str) -> tuple[str | None, str | None]:
    """The chapter in a name such as 04.03.md, else the folder."""
    path = PurePosixPath(file)
    if number := _CHAPTER_NUMBER.match(path.name):
        return str(path.parent / number[1]), None
    return (str(path.parent), path.parent.name) if path.parent.name else (None, None)


def _tidy(title: str) -> str:
    tidied = _LEAD_IN.sub("", _LEAD_IN.sub("", Sentence(title).plain))
    return tidied[:1].upper() + tidied[1:]
