"""The goal of reaching an answer that the caller knows. Its evidence never quotes the answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from chalkmark.marking import identities
from chalkmark.marking.arithmetic import Precision, compare_values
from chalkmark.marking.definitions import Definitions
from chalkmark.marking.findings import Slip, assumed
from chalkmark.marking.forms import Form, is_finished
from chalkmark.marking.goals import MET, OPEN, Progress, Result, Work, missed
from chalkmark.marking.solved import assignments, is_solved
from chalkmark.maths.conditions import is_condition, plain
from chalkmark.maths.equivalence import Matcher
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.rounding import figures
from chalkmark.maths.tree import (
    Expr,
    Relation,
    Symbol,
    equation,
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
    form: Form = "any"
    posed: Expr | None = None

    def progress(self, work: Work) -> Progress:
        results = [each for each in work.results if not each.claim.tentative] or [*work.results]
        last = results[-1]
        offered = [each for each in self._offers(results) if self._is_answer(each)]
        verdicts = [self._matches(each, work.precision) for each in offered]
        if any(verdicts):
            return MET
        if not offered or None in verdicts:
            unit = "The number is right, but its unit is missing."
            lacks_unit = has_dimension(self.expected) and not has_dimension(last.value)
            return Progress("open", last.step, assumed(unit)) if offered and lacks_unit else OPEN
        if self._lacks_only_constant(last.value):
            evidence = "Adding any constant to this gives another antiderivative."
            return missed(last.step, evidence, "INTEGRATION_CONSTANT_MISSING")
        if self._is_one_part(last):
            return OPEN
        source = self.posed if self.posed and symbols(self._value()) else self._value()
        code = "UNIT_ERROR" if self._differs_in_unit(last.value, work.precision) else None
        slip = Slip(source, last.value, work.definitions, self._is_antiderivative())
        return missed(last.step, "This is not the expected answer.", code, slip)

    def _value(self) -> Expr:
        return self.expected.args[-1] if isinstance(self.expected, Relation) else self.expected

    def _offers(self, results: list[Result]) -> Iterator[Expr]:
        """The last claim, and for several values, those that the work ends with."""
        last = results[-1]
        is_value = last.statement is None or (
            isinstance(last.claim.expr, Relation) and not is_condition(self.expected)
        )
        yield last.value if is_value or last.statement is None else last.statement
        if isinstance(self.expected, Relation) and self.expected.signs == ("=",):
            yield (
                last.claim.expr
                if is_condition(last.claim.expr) and last.name is None
                else last.value
            )
        stated = [
            pair for each in results if each.statement for pair in assignments(each.statement)
        ]
        if is_op(self.expected, "and", "tuple") and stated:
            yield op(
                "and", *(equation(Symbol(name), x) for name, x in sorted(dict(stated).items()))
            )
        if is_op(self.expected, "or", "items", "set") and stated:
            yield op("or", *(equation(Symbol(name), value) for name, value in stated))
        if same_step := [each.value for each in results if each.step == last.step][1:]:
            yield op("items", *(each.value for each in results[-len(same_step) - 1 :]))

    def _is_answer(self, offered: Expr) -> bool:
        if is_condition(offered):
            wants_solved = not is_condition(self.expected) or is_solved(plain(self.expected))
            return is_solved(offered) or not wants_solved
        return offered == self._value() or is_finished(offered, self.form, self.posed)

    def _is_antiderivative(self) -> bool:
        return (
            bool(symbols(self._value()) & {"C", "c"})
            and len(symbols(self._value())) > 1
            and not self.posed
        ) or is_op(self.posed, "integral")

    def _lacks_only_constant(self, value: Expr) -> bool:
        if not self._is_antiderivative():
            return False
        return bool(identities.compare_antiderivatives(self._value(), value, Definitions()).same)

    def _matches(self, offered: Expr, precision: Precision) -> bool | None:
        expected = self._value()
        try:
            if self._is_antiderivative() and not is_condition(offered):
                has_constant = bool(symbols(offered) & identities.CONSTANTS_OF_INTEGRATION)
                needs_constant = bool(symbols(expected) & identities.CONSTANTS_OF_INTEGRATION)
                return self._lacks_only_constant(offered) and (has_constant or not needs_constant)
            if (found := _MATCHER.match(self.expected, offered).equal) is not False:
                return found
            if (
                symbols(expected) | symbols(offered)
                or is_condition(offered)
                or is_condition(expected)
            ):
                return False
            if has_dimension(expected) and not has_dimension(offered):
                return None if _rounds_to(without_units(expected), offered, precision) else False
            return _rounds_to(expected, offered, precision)
        except (UndecidedError, UndefinedError):
            return None

    def _differs_in_unit(self, value: Expr, precision: Precision) -> bool:
        expected = self._value()
        both = has_dimension(expected) and has_dimension(value)
        return both and _rounds_to(without_units(expected), without_units(value), precision)

    def _is_one_part(self, last: Result) -> bool:
        """One unknown of several, with its right value."""
        if not (is_op(self.expected, "and") and last.statement):
            return False
        return _MATCHER.match(op("and", self.expected, last.statement), self.expected).equal is True


def _rounds_to(expected: Expr, offered: Expr, precision: Precision) -> bool:
    """One figure is too few to show that the right value was found."""
    written = literal(offered)
    if (
        written is None
        or (figures(written) < 2 and len(written.text) < 2)
        or (figures(written) < 2 and written.value < 1)
    ):
        return False
    try:
        return compare_values(expected, offered, precision).same
    except (UndecidedError, UndefinedError):
        return False
