from datetime import datetime
from typing import Annotated

from pydantic import Field, StringConstraints

from chalkmark.core.web import Schema
from chalkmark.dialogue.routines.language.mistakes import RoutineMistake
from chalkmark.dialogue.routines.language.routine import StepType

Inputs = dict[str, Annotated[str, StringConstraints(max_length=5000)]]


class RoutineSummary(Schema):
    name: str
    title: str
    description: str
    built_in: bool
    version: int | None = Field(description="Null unless the course has saved its own.")
    is_open: bool = Field(description="Whether students can run this version.")


class RoutineVersionView(Schema):
    number: int
    source: str
    created_at: datetime


class RoutineView(RoutineSummary):
    source: str
    versions: list[RoutineVersionView]


class RoutineSource(Schema):
    source: str


class RoutineChange(RoutineSource):
    is_open: bool = False
    based_on: int | None = Field(None, description="The version that was edited, if any.")


class FlowStep(Schema):
    name: str
    type: StepType
    line: int
    waits: bool


class FlowEdge(Schema):
    before: str
    after: str = Field(description="Empty for the end.")
    label: str


class RoutineReview(Schema):
    mistakes: list[RoutineMistake]
    start_step: str
    steps: list[FlowStep]
    edges: list[FlowEdge]
    interrupts: list[FlowEdge]


class NewRun(Schema):
    routine: str
    inputs: Inputs = Field({}, description="Values for the routine's learner inputs.")
    resume: bool = Field(False, description="Carry on with an unfinished run like this, if any.")


class RunSummary(Schema):
    id: str = Field(description="Also the id of its conversation, which takes the replies.")
    name: str
    title: str
    attempts: int
    hints: int
    score: int
    seconds: float
    outcome: str | None = Field(description="Null until it ends.")
    updated_at: datetime


class RunView(RunSummary):
    step: str
    stage: str
    stages: list[str]
    choices: list[str]
    inputs: dict[str, str]


class LoggedRun(RunSummary):
    student: str
    version: int | None
