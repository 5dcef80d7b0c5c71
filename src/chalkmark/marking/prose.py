"""Tests the equalities that a piece of prose asserts, with no problem to go by."""

from contextlib import suppress
from dataclasses import dataclass, replace

from chalkmark.marking.board import Board
from chalkmark.marking.checking import notation_for, refuse_long
from chalkmark.marking.claims import Claim, Line, read_line
from chalkmark.marking.diagnosis import diagnose
from chalkmark.marking.findings import Finding, Standing
from chalkmark.marking.judging import judge_line
from chalkmark.marking.links import Link, judge_rewriting
from chalkmark.marking.results import Span
from chalkmark.marking.subjects import Subject, detect_subject
from chalkmark.marking.tasks import read_problem
from chalkmark.maths import MathsError, budget
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits
from chalkmark.maths.reading import Choices
from chalkmark.maths.tree import Relation, symbols


@dataclass(frozen=True, slots=True)
class FalseEquality:
    text: str
    span: Span
    evidence: str


def false_equalities(text: str, *, limits: Limits = DEFAULT_LIMITS) -> tuple[FalseEquality, ...]:
    """Those that are false under every reading. An equation to solve, such as 2x = 6, is not."""
    refuse_long(text, "A text", limits)
    subject = detect_subject(text)
    notation, choices = notation_for([text], subject), Choices()
    line = read_line(text, notation, choices, limits)
    others = [read_line(text, notation, Choices(frozenset({x})), limits) for x in choices.met]
    found = []
    with suppress(budget.OutOfTimeError, RecursionError), budget.allow(limits.seconds):
        for claim in line.claims:
            rereadings = [x for each in others for x in each.claims if x.span == claim.span]
            finding = _fault_in(claim, line, subject, limits)
            if finding and all(_fault_in(each, line, subject, limits) for each in rereadings):
                start, end = claim.span
                found.append(FalseEquality(text[start:end], Span(start, end), finding.evidence))
    return tuple(found)


def _fault_in(claim: Claim, line: Line, subject: Subject, limits: Limits) -> Finding | None:
    if not isinstance(claim.expr, Relation) or claim.tentative:
        return None
    board = Board.of(read_problem(Line("", (), (), ()), (), subject))
    finding, _ = judge_line(replace(line, claims=(claim,), errors=()), 0, (), board.copy())
    if finding.standing is Standing.WRONG:
        return finding
    left, right = claim.expr.args[:2]
    if claim.expr.signs[0] != "=" or not symbols(left) or symbols(left) != symbols(right):
        return None
    # It could be an equation to solve, unless it is just what a known wrong rule gives.
    with suppress(MathsError):
        finding = judge_rewriting(Link((left,), right), board)
        if finding.is_fault and diagnose(finding, subject, limits).detail:
            return finding
    return None
