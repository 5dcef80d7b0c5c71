from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, Field

from chalkmark.core.web import Name, Schema
from chalkmark.courses.tables import AssignmentKind
from chalkmark.learners.schemas.concepts import NamedConcept
from chalkmark.learners.tables import LinkKind


def _plausible(moment: datetime) -> datetime:
    if not 1970 < moment.year < 2200:
        raise ValueError(f"check the year, {moment.year}")
    return moment.astimezone(UTC)


Moment = Annotated[AwareDatetime, AfterValidator(_plausible)]
ConceptIds = Annotated[list[str], Field(max_length=200)]


class AssignmentFields(Schema):
    title: Name
    kind: AssignmentKind = AssignmentKind.HOMEWORK
    description: str = Field("", max_length=20_000)
    opens_at: Moment | None = None
    due_at: Moment | None = None
    points: float | None = Field(None, gt=0, le=1e6, description="Full marks; by default 100.")
    published: bool = True


class AssignmentChange(AssignmentFields):
    concept_ids: ConceptIds | None = Field(
        None, description="Null: keep a teacher's choice, or else find them from the text."
    )


class AssignmentView(AssignmentFields):
    id: str
    concepts: list[NamedConcept] = Field(default_factory=list)
    concepts_guessed: bool = Field(True, description="No teacher has chosen the concepts.")


class GradeLine(Schema):
    user_id: str
    name: str
    score: float | None
    extended_to: datetime | None


class GradeEntry(Schema):
    """A field that is left out stays as it is, and null clears it."""

    user_id: str
    score: float | None = None
    extended_to: Moment | None = None


class TopicTiming(Schema):
    taught_from: Moment | None = None
    excluded: bool = False


class TopicOnSchedule(TopicTiming):
    id: str
    name: str
    taught: bool


class LinkCandidate(NamedConcept):
    confidence: float


class ItemLinkView(Schema):
    id: str
    kind: LinkKind
    label: str
    concepts: list[NamedConcept] = Field(description="Where its evidence goes. Empty if unsure.")
    candidates: list[LinkCandidate]
    corrected: bool


class LinkCorrection(Schema):
    concept_ids: ConceptIds
