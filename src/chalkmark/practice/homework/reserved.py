"""Keeps a student's unsolved homework out of practice, where solutions are shown on request."""

from dataclasses import dataclass

from chalkmark.core.site import Site
from chalkmark.learners.links import text_key
from chalkmark.learners.records import Learner
from chalkmark.practice.exercises.exercise import Exercise
from chalkmark.practice.exercises.restating import Pasted
from chalkmark.practice.exercises.stated import shows_answer
from chalkmark.practice.homework.known import own_problems


@dataclass(frozen=True)
class Reserved:
    problems: tuple[Exercise, ...] = ()

    @classmethod
    def of(cls, site: Site, learner: Learner | None) -> "Reserved":
        if learner is None:
            return cls()
        with site.db.read() as db:
            return cls(tuple(each.posed for each in own_problems(db, learner) if not each.solved))

    def holds(self, exercise: Exercise) -> bool:
        """The template that a problem was copied from can draw the very same numbers."""
        statements = (text_key(each.statement) for each in self.problems)
        worked = f"{exercise.statement}\n\n{exercise.solution}"
        return text_key(exercise.statement) in statements or self.solved_in(worked)

    def solved_in(self, text: str) -> bool:
        answered = (each for each in self.problems if shows_answer(each, text))
        return any(Pasted(text).restates(each.statement) for each in answered)

    def kept_from(self, exercise: Exercise | None) -> Exercise | None:
        """None if it is homework; else without any example or simpler question that is."""
        if exercise is None or self.holds(exercise):
            return None
        hints = tuple(hint for hint in exercise.hints if not self.solved_in(hint))
        simpler = self.kept_from(exercise.simpler)
        return exercise.model_copy(update={"hints": hints, "simpler": simpler})
