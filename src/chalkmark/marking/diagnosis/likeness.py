"""Whether a replayed line says what the student's line says."""

from itertools import islice

from chalkmark.marking.arithmetic import Precision, compare_values
from chalkmark.marking.findings import Slip
from chalkmark.marking.identities import without_bounds
from chalkmark.maths import conditions, scalars
from chalkmark.maths.comparison import same
from chalkmark.maths.conditions import is_condition, is_equational, plain
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import try_scalar
from chalkmark.maths.sampling import generic_points
from chalkmark.maths.statements import are_multiples
from chalkmark.maths.tree import Call, Expr, Op, div, has_op, is_op, symbols
from chalkmark.maths.units import without_units


class Likeness:
    def __init__(self, slip: Slip) -> None:
        self.slip = slip
        self.antiderivative = slip.antiderivative
        source, written = slip.source, slip.written
        if slip.antiderivative:
            source, written = without_bounds(source), without_bounds(written)
        self.source, self.written = (
            plain(without_units(slip.definitions.resolve(x))) for x in (source, written)
        )
        if (is_op(self.source, "definite") and is_op(self.written, "between")) or (
            has_op(self.source, "definite") and has_op(self.written, "between")
        ):
            self.source, self.written = without_bounds(self.source), without_bounds(self.written)
            self.antiderivative = True

    def gives(self, candidate: Expr) -> bool:
        return self._alike(candidate, self.written)

    def is_mended_by(self, changed: Expr) -> bool:
        return not has_op(self.source, "matrix") and self._alike(self.source, changed)

    def _rate(self, expr: Expr) -> Expr:
        definitions = self.slip.definitions
        return (
            definitions.differentiate(expr, definitions.variable_of(self.source))
            if self.antiderivative
            else expr
        )

    def _alike(self, a: Expr, b: Expr) -> bool:
        try:
            if is_condition(a) or is_condition(b):
                return is_condition(a) and is_condition(b) and _same_solutions(a, b)
            if not symbols(a) | symbols(b):
                return compare_values(a, b, Precision()).same
            return same(self._rate(a), self._rate(b))
        except (UndecidedError, UndefinedError):
            return False

    def is_integral_of_operand(self) -> bool:
        source, definitions = self.slip.source, self.slip.definitions
        if isinstance(source, Call):
            operand: Expr = Call(source.name, source.args, source.primes - 1)
        elif isinstance(source, Op) and source.name in ("derivative", "prime"):
            operand = source.args[0]
        else:
            return False
        return same(definitions.resolve(operand), definitions.differentiate(self.written))

    def lacks_a_factor(self) -> bool:
        """Whether the line is a constant multiple of the right one."""
        if is_condition(self.source) or (
            not symbols(self.source) and not has_op(self.source, "definite")
        ):
            return False
        ratio = div(self._rate(self.source), self._rate(self.written))
        values = [try_scalar(ratio, point) for point in islice(generic_points(symbols(ratio)), 2)]
        return None not in values and all(
            x is not None
            and values[0] is not None
            and scalars.may_be_zero(scalars.minus(x, values[0]))
            for x in values
        )


def _same_solutions(a: Expr, b: Expr) -> bool:
    names = symbols(a) | symbols(b)
    if are_multiples(a, b) or len(names) != 1:
        return are_multiples(a, b)
    found = conditions.difference(a, b, min(names))
    return found.none and (bool(found.kept) or not is_equational(a))
