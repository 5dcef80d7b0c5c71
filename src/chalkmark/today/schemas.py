from datetime import date, datetime

from pydantic import Field

from chalkmark.core.web import Schema
from chalkmark.courses.tables import AssignmentKind
from chalkmark.learners.schemas.cards import CardPage
from chalkmark.learners.schemas.concepts import ConceptStanding, NamedConcept
from chalkmark.learners.schemas.roadmaps import RoadmapView


class NextUp(Schema):
    concept: ConceptStanding
    why: str
    topic: str | None
    definition: str | None = Field(description="In the course's own words, as Markdown.")
    page: CardPage | None


class CardsToday(Schema):
    due: int
    reviewed: int
    in_deck: int


class DeadlineView(Schema):
    assignment_id: str
    title: str
    kind: AssignmentKind
    due_at: datetime
    is_problem_set: bool
    concepts: list[ConceptStanding]


class MistakeToRetry(Schema):
    key: str
    problem: str
    title: str
    concept: NamedConcept | None
    retry_path: str
    at: datetime


class RunToResume(Schema):
    id: str
    title: str
    updated_at: datetime


class ProgressDay(Schema):
    day: date
    worked: int = Field(description="Pieces of work on that day.")
    begun: int = Field(description="Concepts worked on by its end, mastered ones included.")
    mastered: int


class TopicProgress(Schema):
    id: str
    name: str
    concepts: int
    mastered: int
    learning: int
    struggling: int


class TodayView(Schema):
    next: NextUp | None = Field(description="Null if nothing that was taught is left to master.")
    unfinished: list[RunToResume] = Field(description="Practice, lessons and other routines.")
    cards: CardsToday
    deadlines: list[DeadlineView]
    mistakes: list[MistakeToRetry]
    path: RoadmapView | None
    has_proposal: bool
    progress: list[ProgressDay] = Field(description="The last four weeks, ending today.")
    topics: list[TopicProgress] = Field(description="Those taught so far, in course order.")
    intake_done: bool


class FeedStatus(Schema):
    created_at: datetime | None = Field(description="Null if there is no feed.")


class FeedAddress(Schema):
    url: str = Field(description="Shown once.")
