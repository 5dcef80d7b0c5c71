"""Whether a replayed line says what the student's line says."""

from itertools import islice

from chalkmark.marking.arithmetic import Precision, compare_values
from chalkmark.marking.diagnosis.context import operand_of
from chalkmark.marking.findings import Slip
from chalkmark.marking.identities import without_bounds
from chalkmark.maths import conditions
from chalkmark.maths.comparison import agree, same
from chalkmark.maths.conditions import is_condition, is_equational, plain
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import try_scalar
from chalkmark.maths.sampling import generic_points
from chalkmark.maths.statements import are_multiples
from chalkmark.maths.tree import Expr, Relation, Symbol, div, has_op, substitute, symbols
from chalkmark.maths.units import without_units


class Likeness:
    def __init__(self, slip: Slip) -> None:
        self.slip = slip
        source, written = slip.source, slip.written
        integrates = has_op(source, "definite") and has_op(written, "between")
        self.antiderivative = slip.antiderivative or integrates
        if self.antiderivative:
            source, written = without_bounds(source), without_bounds(written)
        self.source = plain(without_units(slip.definitions.resolve(source)))
        self.written = plain(without_units(slip.definitions.resolve(written)))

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
        definitions = self.slip.definitions
        if is_condition(self.written):
            return False
        operand = definitions.resolve(operand_of(self.slip.source))
        return same(operand, definitions.differentiate(self.written))

    def lacks_a_factor(self) -> bool:
        """Whether the line is a constant multiple of the right one."""
        is_number = not symbols(self.source) and not has_op(self.source, "definite")
        if is_condition(self.source) or is_number:
            return False
        ratio = div(self._rate(self.source), self._rate(self.written))
        first, second = (try_scalar(ratio, x) for x in islice(generic_points(symbols(ratio)), 2))
        return first is not None and second is not None and agree(first, second)


def _solves(solved: Expr, other: Expr) -> bool:
    """Whether `solved` is `y = …`, and that y makes the two sides of `other` the same."""
    match solved, other:
        case Relation(("=",), (Symbol(name), value)), Relation(("=",), sides):
            left, right = (substitute(side, {name: value}) for side in sides)
            return name in symbols(other) - symbols(value) and same(left, right)
    return False


def _same_solutions(a: Expr, b: Expr) -> bool:
    names = symbols(a) | symbols(b)
    if are_multiples(a, b):
        return True
    if len(names) != 1:
        return _solves(a, b) or _solves(b, a)
    found = conditions.difference(a, b, min(names))
    return found.none and (bool(found.kept) or not is_equational(a))
