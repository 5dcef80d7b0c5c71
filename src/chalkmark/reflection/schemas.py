from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from chalkmark.core.web import Name, Schema
from chalkmark.reflection.codes import FollowThrough, Theme

Weekday = Annotated[int, Field(ge=0, le=6, description="Monday is 0.")]


class TeamChange(Schema):
    """A subteam takes all but its name, members and any meeting days from its team."""

    name: Name
    member_ids: list[str] = Field([])
    meeting_days: list[Weekday] = Field([])
    short_form: bool = False
    shared_devices: bool = False
    follow_ups_per_question: int = Field(2, ge=0, le=4)
    follow_ups_per_conversation: int = Field(6, ge=0, le=20)


class NewTeam(TeamChange):
    parent_id: str | None = None


class TeamView(NewTeam):
    id: str
    full_name: str


class OwnTeam(Schema):
    name: str
    meeting_days: list[int]
    short_form: bool
    shared_devices: bool


class ReflectionSummary(Schema):
    id: str = Field(description="Also the id of its run and its conversation.")
    created_at: datetime
    outcome: str | None
    action_item: str | None
    follow_through: FollowThrough | None


class ReflectionView(Schema):
    id: str
    created_at: datetime
    outcome: str | None
    stage: str
    stages: list[str]


class OwnReflections(Schema):
    team: OwnTeam | None
    due_for: date | None = Field(description="The last meeting day, if nothing was finished since.")
    paused_id: str | None
    reflections: list[ReflectionSummary]


class StudentWeek(Schema):
    user_id: str
    name: str
    team: str | None
    meetings: int = Field(description="Meeting days of the week so far.")
    reflections: list[ReflectionSummary]


class ReflectionWeek(Schema):
    starts: date
    students: list[StudentWeek]


class ActionItem(ReflectionSummary):
    student: str
    team: str | None


class ThemeWeek(Schema):
    """How many students told of each."""

    breakdowns: int
    successes: int


class ThemeTrend(Schema):
    theme: Theme
    weeks: list[ThemeWeek]
    recurs: bool


class TeamThemes(Schema):
    team_id: str | None
    team: str
    students: list[int] = Field(description="How many reflected in each week.")
    themes: list[ThemeTrend]


class ThemesOverTime(Schema):
    weeks: list[date]
    teams: list[TeamThemes]


class FieldAgreement(Schema):
    field: str
    replies: int
    agreement: float | None
    kappa: float | None = Field(description="Null when both gave one and the same code to all.")


class Comparison(Schema):
    first: str | None = Field(description="A coder, or null for Chalkmark's reader.")
    second: str
    fields: list[FieldAgreement]


class CodingReport(Schema):
    replies: int
    read_by_model: int
    coders: list[str]
    comparisons: list[Comparison]


class CodesTaken(Schema):
    replies: int
    unknown_rows: list[int] = Field(description="Rows whose reply is not, or no longer, here.")
