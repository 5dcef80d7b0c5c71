"""The first line of a reply's working that `marking` refutes."""

from chalkmark import marking
from chalkmark.marking.results import CheckResult
from chalkmark.maths.errors import MathsError
from chalkmark.maths.limits import Limits
from chalkmark.practice.exercises.exercise import Exercise, Judgement, ReplyOutcome
from chalkmark.practice.exercises.stated import shows_answer


def first_fault(exercise: Exercise, reply: str, limits: Limits) -> Judgement | None:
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
    step = result.steps[result.first_error]
    # The evidence would give the right value away. The diagnosis is only about the method.
    feedback = step.diagnosis.feedback if step.diagnosis else ""
    return Judgement(
        outcome=ReplyOutcome.INCORRECT,
        feedback="" if shows_answer(exercise, feedback) else feedback,
        code=result.code,
        wrong_line=result.first_error,
    )
