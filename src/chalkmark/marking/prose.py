"""Tests the equalities that a piece of prose asserts, with no problem to go by."""

from dataclasses import dataclass

from chalkmark.marking.checking import check
from chalkmark.marking.results import Span
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits


@dataclass(frozen=True, slots=True)
class FalseEquality:
    text: str
    span: Span
    evidence: str


def false_equalities(text: str, *, limits: Limits = DEFAULT_LIMITS) -> tuple[FalseEquality, ...]:
    """Those that are certainly false. An equation to solve, such as 2x = 6, is not one."""
    if not text.strip():
        return ()
    step = check("", [text], limits=limits).steps[0]
    if step.label != "incorrect_math" or step.span is None:
        return ()
    return (FalseEquality(text[step.span.start : step.span.end], step.span, step.evidence),)
