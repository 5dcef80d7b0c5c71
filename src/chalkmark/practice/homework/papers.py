"""One student's homework as it stands: their questions, their deadline and their score."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.core.columns import now
from chalkmark.courses.tables import Extension
from chalkmark.learners.records import Learner
from chalkmark.practice.exercises import bank
from chalkmark.practice.exercises.exercise import Exercise, ExerciseSource, Judgement, ReplyOutcome
from chalkmark.practice.exercises.recipes.making import variants
from chalkmark.practice.homework.tables import ProblemSet, SetProblem, Submission, Work


class PaperState(StrEnum):
    UPCOMING = "upcoming"
    OPEN = "open"
    HANDED_IN = "handed_in"
    CLOSED = "closed"
    """The deadline has passed. What was done by then counts."""


@dataclass(frozen=True)
class Progress:
    """On one problem."""

    problem: SetProblem
    user_id: str
    work: Work | None

    @cached_property
    def exercise(self) -> Exercise:
        if self.work:
            return Exercise.model_validate(self.work.exercise)
        return own_variant(self.problem, self.user_id)

    @cached_property
    def posed(self) -> Exercise:
        """Its question and answer, sparing the work of making hints."""
        if self.work:
            return self.exercise
        source, seed = self.problem.source, _seed(self.problem, self.user_id)
        return next(variants(bank.recipe_of(source), seed, source.key, ExerciseSource.BANK))

    @cached_property
    def judgements(self) -> list[Judgement]:
        replies = self.work.replies if self.work else []
        return [Judgement.model_validate(each.judgement) for each in replies if each.judgement]

    @property
    def is_waiting(self) -> bool:
        return self.work is not None and len(self.judgements) < len(self.work.replies)

    @property
    def attempts(self) -> int:
        """A reply that is left for staff to mark is an attempt too."""
        return sum(each.is_attempt or _is_undecided(each) for each in self.judgements)

    @property
    def solved(self) -> bool:
        return any(each.outcome is ReplyOutcome.CORRECT for each in self.judgements)

    @property
    def overruled(self) -> float | None:
        return self.work.credit if self.work else None

    @property
    def needs_marking(self) -> bool:
        is_settled = self.solved or self.overruled is not None
        return not is_settled and any(map(_is_undecided, self.judgements))

    @property
    def score(self) -> float:
        return self.problem.points * (self.solved if self.overruled is None else self.overruled)


@dataclass(frozen=True)
class Paper:
    problem_set: ProblemSet
    user_id: str
    submission: Submission | None
    extension: datetime | None

    @property
    def learner(self) -> Learner:
        return Learner(self.problem_set.assignment.course_id, self.user_id)

    @property
    def due_at(self) -> datetime | None:
        return self.extension or self.problem_set.assignment.due_at

    @property
    def state(self) -> PaperState:
        opens_at = self.problem_set.assignment.opens_at
        if self.submission and self.submission.handed_in_at:
            return PaperState.HANDED_IN
        if opens_at and now() < opens_at:
            return PaperState.UPCOMING
        return PaperState.CLOSED if self.due_at and self.due_at < now() else PaperState.OPEN

    @property
    def score(self) -> float:
        return round(sum(each.score for each in self.progress()), 4)

    def progress(self) -> list[Progress]:
        return [self.progress_on(problem) for problem in self.problem_set.problems]

    def progress_on(self, problem: SetProblem) -> Progress:
        works = self.submission.works if self.submission else []
        work = next((each for each in works if each.problem_id == problem.id), None)
        return Progress(problem, self.user_id, work)

    def attempts_left(self, progress: Progress) -> int | None:
        allowed = self.problem_set.attempts
        if allowed is None:
            return None
        # Marks are not to be had by trying every choice in turn.
        if choices := len(progress.exercise.choices):
            allowed = min(allowed, choices - 1)
        return max(0, allowed - progress.attempts)


def paper_of(db: Session, problem_set: ProblemSet, user_id: str) -> Paper:
    return papers_of(db, problem_set, [user_id])[0]


def papers_of(db: Session, problem_set: ProblemSet, user_ids: list[str]) -> list[Paper]:
    theirs = {"assignment_id": problem_set.assignment_id}
    started = select(Submission).filter_by(**theirs).where(Submission.user_id.in_(user_ids))
    submissions = {each.user_id: each for each in db.scalars(started)}
    extended = {
        each.user_id: each.due_at for each in db.scalars(select(Extension).filter_by(**theirs))
    }
    return [
        Paper(problem_set, each, submissions.get(each), extended.get(each)) for each in user_ids
    ]


def own_variant(problem: SetProblem, user_id: str) -> Exercise:
    return bank.exercise_of(problem.source, _seed(problem, user_id))


def _seed(problem: SetProblem, user_id: str) -> int:
    """Each student's numbers are their own, and the same every time they look."""
    return int.from_bytes(hashlib.sha256(f"{problem.id} {user_id}".encode()).digest()[:4])


def _is_undecided(judgement: Judgement) -> bool:
    return judgement.outcome is ReplyOutcome.UNDECIDED
