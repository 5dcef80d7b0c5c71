"""The first line of a reply's working that `marking` refutes."""

import re

from chalkmark import marking
from chalkmark.marking.results import CheckResult
from chalkmark.maths.errors import MathsError
from chalkmark.maths.limits import Limits
from chalkmark.practice.exercises.exercise import Exercise, Judgement, ReplyOutcome
from chalkmark.practice.exercises.stated import shows_answer

_MORE_THAN_A_GUESS = 0.5
_LINE_ABOVE = re.compile(r"the line above (to|and) this one")


def first_fault(
    exercise: Exercise, reply: str, limits: Limits, *, is_alone: bool
) -> Judgement | None:
    """`is_alone` says that the reply is an answer with no working."""

    def check(problem: str, working: str) -> CheckResult:
        return marking.check(problem, working, subject=exercise.subject, limits=limits)

    try:
        result = check(exercise.statement, reply)
        # A checker that refutes the key has misread the question, so the lines must stand alone.
        is_refuted = result.verdict == "incorrect"
        if is_refuted and check(exercise.statement, exercise.answer).verdict == "incorrect":
            result = check("", reply)
    except MathsError:
        return None
    if result.first_error is None:
        return None
    diagnosis = result.steps[result.first_error].diagnosis
    if is_alone and not (diagnosis and diagnosis.confidence > _MORE_THAN_A_GUESS):
        # With no working to go by, the author's hint is better than a guess at the cause.
        return Judgement(outcome=ReplyOutcome.INCORRECT)
    # The evidence would give the right value away. The diagnosis is only about the method.
    feedback = diagnosis.feedback if diagnosis else ""
    if result.first_error == 0:
        feedback = _LINE_ABOVE.sub(r"the question \1 what you wrote", feedback)
    return Judgement(
        outcome=ReplyOutcome.INCORRECT,
        feedback="" if shows_answer(exercise, feedback) else feedback,
        code=result.code,
        wrong_line=None if is_alone else result.first_error,
    )
