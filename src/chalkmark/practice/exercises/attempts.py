"""What work on an exercise adds to the learner's record."""

from sqlalchemy.orm import Session

from chalkmark.learners import evidence
from chalkmark.learners.records import Bloom, EvidenceSource, Learner, Observation
from chalkmark.practice.exercises.exercise import Exercise

_UNVERIFIED_WEIGHT = 0.3


def record_attempt(
    db: Session,
    learner: Learner,
    exercise: Exercise,
    key: str,
    *,
    solved: bool,
    wrong_tries: int = 0,
    hints: int = 0,
    code: str | None = None,
) -> None:
    """One piece of evidence for each `key`: a later call replaces an earlier one."""
    # A choice can be guessed, and after a wrong one it can be found by elimination.
    guessable = 1 / len(exercise.choices) if exercise.choices else 0.0
    outcome = max(0.0, 1 / (1 + wrong_tries) - guessable * wrong_tries) if solved else 0.0
    observation = Observation(
        source=EvidenceSource.EXERCISE,
        key=key,
        concept_ids=exercise.concept_ids,
        outcome=outcome,
        hints=hints,
        bloom=list(Bloom)[exercise.bloom - 1],
        item_id=exercise.key,
        difficulty=exercise.difficulty.fraction,
        label=exercise.statement,
        code=code,
        weight=(1 - guessable * solved) * (1.0 if exercise.verified else _UNVERIFIED_WEIGHT),
    )
    evidence.record(db, learner, observation)
