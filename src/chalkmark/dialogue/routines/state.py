"""What goes into a turn of a routine, and what comes out. `State` is stored, so it only grows."""

from enum import StrEnum

from pydantic import BaseModel, Field, JsonValue

Values = dict[str, JsonValue]


class Command(StrEnum):
    """What a learner can say at any step of any routine."""

    SKIP = "skip"
    STOP = "stop"
    REPEAT = "repeat"


class Reading(BaseModel):
    """What a reader made of a reply."""

    label: str = ""
    values: Values = {}
    correct: bool | None = None
    """None unless the reply was an attempt at an answer."""
    unmarked: bool = False
    """It may well be an answer, but there is nothing to mark it by."""


class Tries(BaseModel):
    """The work on one question."""

    attempts: int = 0
    hints: int = 0
    unmarked: int = 0
    settled: bool = False


class Log(BaseModel):
    turns: int = 0
    attempts: int = 0
    hints: int = 0
    score: int = 0


class State(BaseModel):
    version_id: str = ""
    seed: int = 0
    earlier_runs: int = 0
    """Each run starts on the next variant of every wording."""
    step: str = ""
    """Where the routine waits. Empty before its first turn."""
    judge: str = ""
    """The step that read the last reply."""
    question: str = ""
    asked_by: str = ""
    """The place in the routine that put the question. Empty when a new one is due."""
    last_said: str = ""
    values: Values = {}
    spent: dict[str, int] = {}
    tries: dict[str, Tries] = {}
    times_said: dict[str, int] = {}
    log: Log = Log()
    stage: str = ""
    outcome: str = ""
    done: bool = False


class Line(BaseModel):
    text: str
    instruction: str = ""
    place: str = ""


class Entry(BaseModel):
    """Something to write down, with the values of the moment when the routine asked for it."""

    record: str
    values: Values


class Move(BaseModel):
    lines: list[Line] = []
    path: list[str] = []
    """The steps that the turn went through."""
    waiting: str = ""
    """Empty once the routine has ended."""
    choices: list[str] = []
    entries: list[Entry] = Field([], exclude=True)
    values: Values = Field({}, exclude=True)
