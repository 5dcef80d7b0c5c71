from collections.abc import Iterable
from datetime import datetime
from typing import Self

from pydantic import Field

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept
from chalkmark.core.web import Schema
from chalkmark.learners.records import Band, Bloom, Standing


class NamedConcept(Schema):
    id: str
    name: str

    @classmethod
    def of(cls, seen: CourseMap, concept_id: str | None) -> Self | None:
        """None for a concept that the viewer's map does not have."""
        current = seen.resolve(concept_id or "")
        return cls.model_validate(seen.concepts[current]) if current else None

    @classmethod
    def among(cls, seen: CourseMap, concept_ids: Iterable[str]) -> list[Self]:
        current = dict.fromkeys(filter(None, map(seen.resolve, concept_ids)))
        return [cls.model_validate(seen.concepts[concept_id]) for concept_id in current]


class ConceptStanding(Schema):
    id: str
    name: str
    band: Band
    mastery: float = Field(description="The chance that the student knows the concept.")
    bloom: Bloom = Field(description="The level to work at now.")
    practice: int
    struggles: int
    last_at: datetime | None

    @classmethod
    def of(cls, concept: Concept, standing: Standing) -> Self:
        return cls(
            id=concept.id,
            name=concept.name,
            band=standing.band,
            mastery=standing.mastery,
            bloom=standing.bloom,
            practice=standing.practice,
            struggles=standing.struggles,
            last_at=standing.last_at,
        )
