"""What a session remembers among its run's values, where a routine's wording cannot reach it."""

from typing import ClassVar, Self

from pydantic import BaseModel

from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.routines.extensions import Moment
from chalkmark.dialogue.routines.state import Values
from chalkmark.learners.records import Learner
from chalkmark.practice.exercises.exercise import Difficulty, Exercise


class Kept(BaseModel):
    name: ClassVar[str]

    @classmethod
    def among(cls, values: Values) -> Self:
        return cls.model_validate(values.get(cls.name, {}))

    @property
    def as_values(self) -> Values:
        return {self.name: self.model_dump(mode="json")}


class Work(Kept):
    """The exercise on the table."""

    name = "_work"

    exercise: Exercise | None = None
    number: int = 0
    wrong_tries: int = 0
    hints: int = 0
    rung: int = 0
    """How far up the ladder of hints the student is."""
    code: str | None = None
    last_wrong: str = ""
    read_at: int = 0
    """The turn of the last reply to it."""
    feedback: str = ""
    solved: bool = False
    revealed: bool = False
    on_simpler: bool = False
    had_simpler: bool = False

    @property
    def asked(self) -> Exercise | None:
        return self.exercise.simpler if self.exercise and self.on_simpler else self.exercise

    @property
    def unaided(self) -> bool:
        return self.solved and not (self.hints or self.wrong_tries)

    @property
    def secrets(self) -> list[KnownAnswer]:
        exercises = [self.exercise, self.asked if self.on_simpler else None]
        return [
            KnownAnswer(
                problem=each.question,
                answer=each.answer,
                accepted=each.accepted,
                attempts=self.wrong_tries,
            )
            for each in exercises
            if each and not (self.solved or self.revealed)
        ]


class History(Kept):
    """The exercises set so far."""

    name = "_history"

    keys: list[str] = []
    questions: list[str] = []
    concept_ids: list[str] = []
    streak: int = 0
    lean: Difficulty | None = None


class Lesson(Kept):
    name = "_lesson"

    concept_id: str = ""
    level: int = 1
    """Bloom's, from 1."""
    gap_id: str = ""
    return_to: str = ""
    """The concept that was left for the sake of a prerequisite."""
    taught: list[str] = []
    shown: list[int] = []
    """Checksums of what has been quoted."""


def learner_in(moment: Moment) -> Learner:
    return Learner(moment.scene.course_id, moment.scene.user_id or "")
