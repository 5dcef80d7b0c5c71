"""The goal of reaching an answer that the caller knows. Its evidence never quotes the answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from chalkmark.marking.arithmetic import Precision, compare_values, dimension_or_none
from chalkmark.marking.definitions import Definitions
from chalkmark.marking.findings import Slip, Standing, assumed
from chalkmark.marking.forms import is_finished
from chalkmark.marking.goals import MET, OPEN, Progress, Result, Work, lacks_constant, missed
from chalkmark.marking.identities import CONSTANTS_OF_INTEGRATION, compare_antiderivatives
from chalkmark.marking.problem import Problem
from chalkmark.marking.solved import assignments, is_solved
from chalkmark.maths.conditions import is_condition, plain
from chalkmark.maths.equivalence import Matcher
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.rounding import figures
from chalkmark.maths.tree import (
    CALCULUS,
    Expr,
    Op,
    Relation,
    Symbol,
    equation,
    has_op,
    is_op,
    literal,
    op,
    symbols,
)
from chalkmark.maths.units import has_dimension, without_units

_MATCHER = Matcher(op("and"))


@dataclass(frozen=True, slots=True)
class Answer:
    expected: Expr
    problem: Problem

    @property
    def value(self) -> Expr:
        match self.expected:
            case Relation(("=" | "≈",), (name, value)) if _is_name(name, value):
                return value
        return self.expected

    @property
    def is_antiderivative(self) -> bool:
        names = symbols(self.value)
        return is_op(self.problem.target, "integral") or ("C" in names and len(names) > 1)

    def progress(self, work: Work) -> Progress:
        results = [each for each in work.results if not each.claim.tentative] or [*work.results]
        last = results[-1]
        offered = [each for each in self._offers(results) if self._is_finished(each)]
        verdicts = [self._matches(each, work.precision) for each in offered]
        if any(verdicts):
            return MET
        if None in verdicts and has_dimension(self.value) and not has_dimension(last.value):
            return Progress("open", last.step, assumed("The result needs its unit."))
        if not offered or None in verdicts or self._is_on_the_way(last, work):
            return OPEN
        if self.is_antiderivative and self._has_same_derivative(last.value):
            return lacks_constant(last.step)
        code = "UNIT_ERROR" if self._differs_in_unit(last.value, work.precision) else None
        posed = self.problem.target if symbols(self.value) else None
        slip = Slip(posed or self.value, last.value, work.definitions, self.is_antiderivative)
        return missed(last.step, "This is not the expected answer.", code, slip)

    def _offers(self, results: list[Result]) -> Iterator[Expr]:
        """The last claim, and for an answer of several values, those that the work ends with."""
        last = results[-1]
        stated = [pair for x in results if x.statement for pair in assignments(x.statement)]
        if last.statement is None or (
            _is_name(last.name, last.value) and not is_condition(self.value)
        ):
            yield (
                last.claim.expr
                if is_condition(self.value) and is_condition(last.claim.expr)
                else last.value
            )
        else:
            own = assignments(last.statement)
            yield own[0][1] if len(own) == 1 and not is_condition(self.value) else last.statement
        if is_op(self.expected, "and", "tuple") and stated:
            yield op("and", *(equation(Symbol(n), x) for n, x in sorted(dict(stated).items())))
        if is_op(self.expected, "or", "items", "set") and stated:
            yield op("or", *(equation(Symbol(name), value) for name, value in stated))
        if len(listed := [each.value for each in results if each.step == last.step]) > 1:
            yield op("items", *listed)

    def _is_finished(self, offered: Expr) -> bool:
        if is_condition(offered):
            wants_solved = not is_condition(self.value) or is_solved(plain(self.value))
            return is_solved(offered) or not wants_solved
        return offered == self.value or is_finished(offered, self.problem.form, self.problem.target)

    def _has_same_derivative(self, value: Expr) -> bool:
        return bool(compare_antiderivatives(self.value, value, Definitions()).same)

    def _matches(self, offered: Expr, precision: Precision) -> bool | None:
        expected = self.value
        try:
            if self.is_antiderivative and not is_condition(offered):
                ours, theirs = (
                    bool(symbols(x) & CONSTANTS_OF_INTEGRATION) for x in (expected, offered)
                )
                return self._has_same_derivative(offered) and theirs >= ours
            found = _MATCHER.match(self.expected if is_condition(offered) else expected, offered)
        except (UndecidedError, UndefinedError):
            return None
        if found.equal is not False or symbols(expected) | symbols(offered):
            return found.equal
        if has_dimension(expected) and not has_dimension(offered):
            return None if _rounds_to(without_units(expected), offered, precision) else False
        return _rounds_to(expected, offered, precision)

    def _differs_in_unit(self, value: Expr, precision: Precision) -> bool:
        both = has_dimension(self.value) and has_dimension(value)
        return both and _rounds_to(without_units(self.value), without_units(value), precision)

    def _is_on_the_way(self, last: Result, work: Work) -> bool:
        """A true line about something else, such as one unknown of two."""
        if last.name is None or last.standing not in (Standing.HOLDS, Standing.DEFINES):
            return False
        if self.problem.is_physical:
            is_derived = bool(work.knowns) and work.knowns[-1].trusted
            return is_derived and dimension_or_none(last.value) != dimension_or_none(self.value)
        states = {goal.progress(work).state for goal in self.problem.goals}
        return "open" in states and "missed" not in states


def _is_name(name: Expr | None, value: Expr) -> bool:
    """The left side of `x = 8`, `f'(2) = 8` or `AB = [[…]]`, but not of `2x = 16`."""
    if name is None or has_op(value, "matrix", "tuple"):
        return True
    if not symbols(name):
        return not symbols(value) or has_op(name, *CALCULUS)
    return not isinstance(name, Op) or name.name in (*CALCULUS, "det", "rank", "trace")


def _rounds_to(expected: Expr, offered: Expr, precision: Precision) -> bool:
    """One figure is too few to show that the right value was found."""
    written = literal(offered)
    if written is None or (figures(written) < 2 and written.value < 10):
        return False
    try:
        return compare_values(expected, offered, precision).same
    except (UndecidedError, UndefinedError):
        return False
