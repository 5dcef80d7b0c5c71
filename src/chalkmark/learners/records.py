"""The values that other features hand to the record, and get from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Self

from chalkmark.courses.membership import Membership

MASTERED = 0.95
STRUGGLING = 0.4
SURE = 0.5


@dataclass(frozen=True, slots=True)
class Learner:
    course_id: str
    user_id: str

    @classmethod
    def of(cls, member: Membership) -> Self:
        return cls(member.course_id, member.user_id)

    @property
    def ids(self) -> dict[str, str]:
        """Keyword arguments for a row of theirs, or for a filter on their rows."""
        return {"course_id": self.course_id, "user_id": self.user_id}


class Bloom(StrEnum):
    REMEMBER = "remember"
    UNDERSTAND = "understand"
    APPLY = "apply"
    ANALYSE = "analyse"
    EVALUATE = "evaluate"
    CREATE = "create"

    @property
    def rank(self) -> int:
        return list(Bloom).index(self)

    @property
    def above(self) -> "Bloom":
        return list(Bloom)[min(self.rank + 1, len(Bloom) - 1)]


class EvidenceSource(StrEnum):
    CHECK = "check"
    EXERCISE = "exercise"
    CARD = "card"
    GRADE = "grade"
    CHAT = "chat"


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    """One piece of work. Another with the same `key` replaces it."""

    source: EvidenceSource
    key: str
    concept_ids: Sequence[str]
    outcome: float
    """From 0 for wrong to 1 for right."""
    hints: int = 0
    bloom: Bloom | None = None
    item_id: str | None = None
    """The same for every student who is set this item."""
    difficulty: float | None = None
    """As its author sees it, from 0 for easy to 1 for hard."""
    label: str = ""
    code: str | None = None
    weight: float = 1.0
    at: datetime | None = None


class Band(StrEnum):
    UNSEEN = "unseen"
    STRUGGLING = "struggling"
    LEARNING = "learning"
    MASTERED = "mastered"


@dataclass(frozen=True, slots=True)
class Standing:
    """Where one student stands on one concept."""

    mastery: float
    bloom: Bloom = Bloom.REMEMBER
    """The level to work at now."""
    practice: int = 0
    struggles: int = 0
    last_at: datetime | None = None

    @property
    def mastered(self) -> bool:
        return self.band is Band.MASTERED

    @property
    def band(self) -> Band:
        if self.last_at is None:
            return Band.UNSEEN
        if self.mastery >= MASTERED:
            return Band.MASTERED
        return Band.STRUGGLING if self.mastery < STRUGGLING and self.struggles else Band.LEARNING


@dataclass(frozen=True, slots=True)
class Linked:
    concept_id: str
    confidence: float

    @property
    def sure(self) -> bool:
        return self.confidence >= SURE


@dataclass(frozen=True, slots=True)
class Step:
    concept_id: str
    why: str
