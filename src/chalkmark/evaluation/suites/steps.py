"""`chalkmark eval steps FILE...`: is the first wrong step found, and is sound work left alone?"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from chalkmark import marking
from chalkmark.checks.judging import marking_limits
from chalkmark.core.errors import InvalidInputError
from chalkmark.core.settings import Settings
from chalkmark.evaluation.cases import Case, Row, answer_cases, labelled_cases


class Solution(Case):
    problem: str
    steps: list[str] | str
    answer: str | int | float | None = None
    subject: str | None = None


class LabelledSolution(Solution):
    first_error: int | None
    """-1 or null for a sound solution."""
    code: str | None = None


def score(files: Sequence[Path]) -> Iterator[Row]:
    for path in files:
        yield {"file": path.name, **figures(labelled_cases([path], LabelledSolution))}


def predict(files: Sequence[Path]) -> Iterator[Row]:
    limits = marking_limits(Settings.from_environment())
    yield from answer_cases(files, Solution, lambda case: answer(case, limits))


def answer(case: Solution, limits: marking.Limits) -> Row:
    """What `chalkmark check` prints."""
    known = None if case.answer is None else str(case.answer)
    try:
        return asdict(marking.check(case.problem, case.steps, known, case.subject, limits=limits))
    except marking.MathsError as error:
        raise InvalidInputError(str(error)) from error


def figures(cases: Sequence[LabelledSolution]) -> Row:
    """A case that is refused counts as one that needs review."""
    limits = marking_limits(Settings.from_environment())
    sound: list[Row] = []
    wrong: list[tuple[LabelledSolution, Row]] = []
    for case in cases:
        try:
            row = answer(case, limits)
        except InvalidInputError:
            row = {"verdict": "needs_review", "first_error": None, "code": None}
        if case.first_error in (None, -1):
            sound.append(row)
        else:
            wrong.append((case, row))
    coded = [(case, row) for case, row in wrong if case.code]
    return {
        "wrong": len(wrong),
        "found": _share([row["first_error"] == case.first_error for case, row in wrong]),
        "right_code": _share(
            [(x["first_error"], x["code"]) == (c.first_error, c.code) for c, x in coded]
        ),
        "wrongly_passed": _share([row["verdict"] == "correct" for _, row in wrong]),
        "sound": len(sound),
        "false_alarms": _share([row["verdict"] == "incorrect" for row in sound]),
        "confirmed": _share([row["verdict"] == "correct" for row in sound]),
    }


def _share(outcomes: Sequence[bool]) -> float | None:
    return sum(outcomes) / len(outcomes) if outcomes else None
