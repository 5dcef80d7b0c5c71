from datetime import datetime
from typing import Annotated

from pydantic import AwareDatetime, Field, StringConstraints

from chalkmark.core.web import Name, Schema
from chalkmark.practice.exercises.exercise import AnswerKind, ReplyOutcome
from chalkmark.practice.homework.papers import PaperState


class ProblemChoice(Schema):
    exercise_id: str
    points: float = Field(1, ge=0, le=1000)


class HomeworkPlan(Schema):
    title: Name
    description: Annotated[str, StringConstraints(max_length=5000)] = ""
    opens_at: AwareDatetime | None = None
    due_at: AwareDatetime | None = None
    published: bool = True
    attempts: int | None = Field(3, ge=1, le=100, description="On each problem. Null: no limit.")
    offers_hints: bool = True
    problems: list[ProblemChoice] = Field(min_length=1, max_length=100)


class HomeworkSummary(Schema):
    id: str = Field(description="The assignment's.")
    title: str
    published: bool
    opens_at: datetime | None
    due_at: datetime | None = Field(description="With the student's extension, if they have one.")
    state: PaperState
    problem_count: int
    solved: int
    score: float
    points: float


class ReplyView(Schema):
    text: str
    outcome: ReplyOutcome | None = Field(description="Null while it is being marked.")
    feedback: str
    wrong_line: int | None
    at: datetime


class ProblemView(Schema):
    id: str
    points: float
    statement: str
    kind: AnswerKind
    choices: list[str]
    replies: list[ReplyView]
    hints: list[str] = Field(description="Those taken so far.")
    has_more_hints: bool
    attempts_left: int | None
    solved: bool
    needs_marking: bool
    overruled: bool
    score: float
    solution: str | None = Field(description="Only once it is solved, or the policy allows it.")


class PaperView(HomeworkSummary):
    student: str
    description: str
    extended: bool
    handed_in_at: datetime | None
    problems: list[ProblemView] = Field(description="Empty until it opens.")


class NewReply(Schema):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class ResultCell(Schema):
    score: float
    attempts: int
    solved: bool
    needs_marking: bool


class ResultRow(Schema):
    user_id: str
    name: str
    email: str | None
    student_number: str | None
    state: PaperState
    started: bool
    extension: datetime | None
    handed_in_at: datetime | None
    score: float
    cells: list[ResultCell]


class ResultColumn(Schema):
    problem_id: str
    points: float
    tried: int
    solved: int
    commonest_error: str | None


class HomeworkResults(Schema):
    title: str
    due_at: datetime | None
    points: float
    columns: list[ResultColumn]
    rows: list[ResultRow]


class OwnDeadline(Schema):
    due_at: AwareDatetime | None = Field(description="Null: the class's deadline.")


class Credit(Schema):
    credit: float | None = Field(ge=0, le=1, description="Null: as the replies were marked.")
