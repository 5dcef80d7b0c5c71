from datetime import datetime
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from chalkmark.concepts.course_map import CourseMap
from chalkmark.core.web import Schema
from chalkmark.learners.memory.store import LONGEST_MEMORY
from chalkmark.learners.records import EvidenceSource
from chalkmark.learners.schemas.concepts import ConceptStanding, NamedConcept
from chalkmark.learners.tables import (
    Author,
    Engagement,
    Evidence,
    LearningStyle,
    Memory,
    MemoryKind,
    PreferredDifficulty,
    PriorKnowledge,
)

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]


class ProfileChange(Schema):
    """Only the fields that are sent change. Sending none skips the intake."""

    goals: Words = ""
    level: PriorKnowledge | None = None
    difficulty: PreferredDifficulty | None = None
    style: LearningStyle | None = None
    narrative: Words = Field(
        "", description="Stays as it is put. Empty hands it back to the tutor."
    )


class ProfileView(ProfileChange):
    narrative_by: Author
    intake_done: bool
    interactions: int
    engagement: Engagement
    confusion: float
    grade: float | None = Field(None, description="Points won over points possible.")


class EvidenceView(Schema):
    id: str
    concept: NamedConcept | None = None
    source: EvidenceSource
    label: str
    outcome: float
    weight: float
    hints: int
    at: datetime
    dispute: str | None
    upheld: bool | None = Field(description="Whether staff ruled that it counts, if they have.")

    @classmethod
    def of(cls, row: Evidence, seen: CourseMap) -> Self:
        view = cls.model_validate(row)
        view.concept = NamedConcept.of(seen, row.concept_id)
        return view


class DisputeReason(Schema):
    reason: Annotated[Words, Field(min_length=1)]


class DisputeView(Schema):
    student: str
    evidence: EvidenceView


class DisputeRuling(Schema):
    counts: bool


class MemoryView(Schema):
    id: str
    kind: MemoryKind
    text: str
    concepts: list[NamedConcept] = Field(default_factory=list)
    written_by: Author
    summary_id: str | None
    created_at: datetime

    @classmethod
    def of(cls, row: Memory, seen: CourseMap) -> Self:
        view = cls.model_validate(row)
        view.concepts = NamedConcept.among(seen, row.concept_ids)
        return view


class MemoryChange(Schema):
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_MEMORY)
    ]


class MasteryView(Schema):
    concepts: list[ConceptStanding] = Field(description="Those with evidence, latest first.")
    path: list[str] = Field(description="The concepts of the confirmed roadmap, in order.")
