"""What a map is made of."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Source:
    """Words of the course, and where they stand. `text` is Markdown."""

    document_id: str
    file: str
    page: int
    passage_id: str
    text: str
    garbled: bool = False
    """The text holds mathematics whose layout was lost: show the page instead."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """A passage that teaches a concept, by its most telling sentence."""

    source: Source
    topic_id: str
    defines: bool


@dataclass(frozen=True, slots=True)
class Concept:
    id: str
    name: str
    aliases: tuple[str, ...]
    confidence: float
    topic_id: str | None
    position: int
    """Its place in the order in which the course introduces concepts."""
    explanations: tuple[Explanation, ...]
    """Best first. Empty for a teacher's own concept that the materials never mention."""
    edited: bool = False
    dbpedia: str | None = None

    @property
    def definition(self) -> Source | None:
        return next((each.source for each in self.explanations if each.defines), None)


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    name: str
    field_id: str | None


@dataclass(frozen=True, slots=True)
class Field:
    id: str
    name: str


class Relation(StrEnum):
    PREREQUISITE = "prerequisite-of"
    RELATED = "related-to"


class Origin(StrEnum):
    RULES = "rules"
    MODEL = "model"
    TEACHER = "teacher"


@dataclass(frozen=True, slots=True)
class Link:
    """`before` is needed for `after`, or the two are related. A teacher's has no `source`."""

    relation: Relation
    before: str
    after: str
    confidence: float
    origin: Origin
    source: Source | None


class FragmentKind(StrEnum):
    DEFINITION = "definition"
    THEOREM = "theorem"
    EXAMPLE = "example"
    EXERCISE = "exercise"


@dataclass(frozen=True, slots=True)
class Fragment:
    concept_id: str
    kind: FragmentKind
    source: Source
