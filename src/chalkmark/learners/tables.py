from datetime import datetime
from enum import StrEnum
from typing import Annotated

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.accounts.tables import OwnerId
from chalkmark.core.columns import CreatedAt, Id, Json, Table
from chalkmark.courses.tables import CourseId
from chalkmark.learners.records import Bloom, EvidenceSource, Step

ConceptId = Annotated[str, mapped_column(ForeignKey("concepts.id", ondelete="CASCADE"), index=True)]


class Work(Table):
    """What is known of one piece of a student's work, whichever concepts it counts for."""

    __abstract__ = True

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    source: Mapped[EvidenceSource]
    key: Mapped[str]
    outcome: Mapped[float]
    weight: Mapped[float]
    hints: Mapped[int]
    bloom: Mapped[Bloom | None]
    item_id: Mapped[str | None]
    difficulty: Mapped[float | None]
    label: Mapped[str]
    code: Mapped[str | None]
    at: Mapped[datetime]
    dispute: Mapped[str | None]
    """The student's objection. Disputed work does not count unless staff uphold it."""
    upheld: Mapped[bool | None]
    """The staff's ruling on a dispute; None until they make one."""


class Evidence(Work):
    """Stays under the concept that it was recorded for, so that a merge can be undone."""

    __tablename__ = "evidence"
    __table_args__ = (UniqueConstraint("course_id", "user_id", "key", "concept_id"),)

    concept_id: Mapped[ConceptId]


class UnlinkedWork(Work):
    """Counts for nothing, but becomes evidence if its item is given a concept."""

    __tablename__ = "unlinked_work"
    __table_args__ = (UniqueConstraint("course_id", "user_id", "key"),)


class Mastery(Table):
    """Derived from evidence alone."""

    __tablename__ = "mastery"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    user_id: Mapped[OwnerId] = mapped_column(primary_key=True)
    concept_id: Mapped[ConceptId] = mapped_column(primary_key=True)
    mastery: Mapped[float]
    bloom: Mapped[Bloom]
    practice: Mapped[int]
    struggles: Mapped[int]
    last_at: Mapped[datetime | None]


class CourseFit(Table):
    """The tracing models as fitted to one course's evidence."""

    __tablename__ = "course_fits"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    answers: Mapped[int]
    rates: Mapped[Json]
    predictor: Mapped[Json] = mapped_column(deferred=True)


class LinkKind(StrEnum):
    PROBLEM = "problem"
    ERROR = "error"
    ASSIGNMENT = "assignment"


class ItemLink(Table):
    """The concepts that a problem, an error code or an assignment is about."""

    __tablename__ = "item_links"
    __table_args__ = (UniqueConstraint("course_id", "kind", "key"),)

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    kind: Mapped[LinkKind]
    key: Mapped[str]
    label: Mapped[str]
    author_id: Mapped[str | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    """The student who typed the label, with whose account it is erased."""
    candidates: Mapped[list[Json]]
    """`Linked` values, best first."""
    corrected: Mapped[bool] = mapped_column(default=False)


class PriorKnowledge(StrEnum):
    NEW = "new"
    SOME = "some"
    CONFIDENT = "confident"


class PreferredDifficulty(StrEnum):
    GENTLE = "gentle"
    BALANCED = "balanced"
    STRETCHING = "stretching"


class LearningStyle(StrEnum):
    EXAMPLES = "examples"
    QUESTIONS = "questions"
    THEORY = "theory"
    PICTURES = "pictures"


class Engagement(StrEnum):
    UNKNOWN = "unknown"
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Author(StrEnum):
    FACTS = "facts"
    MODEL = "model"
    STUDENT = "student"


_ENGAGEMENT_FROM = ((20, Engagement.HIGH), (10, Engagement.MEDIUM), (3, Engagement.LOW))


class Profile(Table):
    __tablename__ = "learner_profiles"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    user_id: Mapped[OwnerId] = mapped_column(primary_key=True)
    goals: Mapped[str]
    level: Mapped[PriorKnowledge | None]
    difficulty: Mapped[PreferredDifficulty | None]
    style: Mapped[LearningStyle | None]
    intake_done: Mapped[bool]
    interactions: Mapped[int]
    confusion: Mapped[float]
    narrative: Mapped[str]
    narrative_by: Mapped[Author]
    narrative_at: Mapped[datetime | None]

    @property
    def engagement(self) -> Engagement:
        reached = (level for least, level in _ENGAGEMENT_FROM if self.interactions >= least)
        return next(reached, Engagement.UNKNOWN)


class MemoryKind(StrEnum):
    EXCHANGE = "exchange"
    GRADE = "grade"
    INSIGHT = "insight"
    SUMMARY = "summary"


class Memory(Table):
    __tablename__ = "memories"
    __table_args__ = (UniqueConstraint("course_id", "user_id", "key"),)

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    kind: Mapped[MemoryKind]
    key: Mapped[str]
    text: Mapped[str]
    concept_ids: Mapped[list[str]]
    outcome: Mapped[float | None]
    """How well it went, from 0 to 1, where that is known."""
    written_by: Mapped[Author]
    summary_id: Mapped[str | None] = mapped_column(
        ForeignKey("memories.id", ondelete="SET NULL"), index=True
    )
    created_at: Mapped[CreatedAt]
    vector_model: Mapped[str | None]
    vector: Mapped[bytes | None] = mapped_column(deferred=True)


class Forgotten(Table):
    """The key of a memory that the student deleted, so that no job brings it back."""

    __tablename__ = "forgotten_memories"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    user_id: Mapped[OwnerId] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)


class Mistake(Table):
    __tablename__ = "mistakes"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    user_id: Mapped[OwnerId] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    problem: Mapped[str]
    title: Mapped[str]
    concept_id: Mapped[str | None]
    retry_path: Mapped[str]
    mended: Mapped[bool] = mapped_column(default=False)
    at: Mapped[CreatedAt]


class RoadmapStatus(StrEnum):
    PROPOSED = "proposed"
    ACTIVE = "active"
    ENDED = "ended"


class Roadmap(Table):
    __tablename__ = "roadmaps"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    goal: Mapped[str]
    steps: Mapped[list[Json]]
    notes: Mapped[list[str]]
    """What the critic objected to, and what came of it."""
    reviewed_by_model: Mapped[bool]
    status: Mapped[RoadmapStatus]
    created_at: Mapped[CreatedAt]

    @property
    def path(self) -> list[Step]:
        return [Step(**step) for step in self.steps]


class CardOrigin(StrEnum):
    DEFINITION = "definition"
    MISTAKE = "mistake"
    MODEL = "model"
    OWN = "own"


class Card(Table):
    __tablename__ = "cards"
    __table_args__ = (
        UniqueConstraint("course_id", "user_id", "key"),
        Index(None, "user_id", "due_at"),
    )

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    origin: Mapped[CardOrigin]
    key: Mapped[str]
    front: Mapped[str]
    back: Mapped[str]
    concept_id: Mapped[str | None]
    source: Mapped[Json | None]
    """`document_id`, `file`, `page` and `passage_id` of the page that it links to."""
    schedule: Mapped[Json | None]
    """FSRS's state. None until the first review."""
    due_at: Mapped[CreatedAt]
    discarded: Mapped[bool] = mapped_column(default=False)
    """Emptied rather than deleted, so that it is not made again."""


class CardReview(Table):
    __tablename__ = "card_reviews"

    id: Mapped[Id]
    card_id: Mapped[str] = mapped_column(ForeignKey("cards.id", ondelete="CASCADE"), index=True)
    rating: Mapped[int]
    at: Mapped[datetime]
    schedule_before: Mapped[Json | None]
    due_before: Mapped[datetime]
