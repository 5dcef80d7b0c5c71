"""Whether what a student claims has the value of a given answer."""

from dataclasses import dataclass
from fractions import Fraction

from chalkmark.maths.comparison import agree, compare
from chalkmark.maths.derivatives import derivative
from chalkmark.maths.equivalence import Matcher
from chalkmark.maths.evaluation import try_evaluate
from chalkmark.maths.reading.calculus import main_variable
from chalkmark.maths.rounding import figures, half_place, is_decimal, measured_place
from chalkmark.maths.tree import (
    NO_DIMENSION,
    Call,
    Expr,
    Number,
    Relation,
    Symbol,
    children,
    is_op,
    numbers,
    op,
    sign_choices,
    symbols,
)
from chalkmark.maths.units import dimension_of, in_kelvin, units_in, without_units
from chalkmark.practice.exercises.exercise import ROUNDING_TOLERANCE, AnswerForm, Exercise
from chalkmark.practice.exercises.stated import value_side

CONSTANTS = frozenset("CcKk")
_MATCHER = Matcher(op("and"))
_FIGURES_FOR_AN_EXACT_ANSWER = 3
_FIGURES_FOR_A_MEASUREMENT = 2


def is_name(expr: Expr) -> bool:
    """Such as `y`, `f'(2)`, `dy/dx`, `det A` or `AB`: something that a value can be given to."""
    if is_op(expr, "mul", "abs", "tuple", "transpose", "inverse"):
        return all(map(is_name, children(expr)))
    return isinstance(expr, Symbol | Call) or is_op(
        expr, "blank", "derivative", "prime", "integral", "definite", "limit", "sum", "det",
        "differential", "rank", "trace",
    )  # fmt: skip


def bare(expr: Expr) -> Expr:
    """The values without their names: `x = 1 or x = 2` gives `1, 2`."""
    if is_op(expr, "and", "or") and all(value_side(part) != part for part in children(expr)):
        return op("items", *map(value_side, children(expr)))
    return value_side(expr)


def is_solved(expr: Expr) -> bool:
    """Whether each statement has one letter on its own, as `x = 3` and `1 < x < 2` do."""
    if is_op(expr, "and", "or"):
        return all(map(is_solved, children(expr)))
    if not isinstance(expr, Relation):
        return True
    return any(
        isinstance(side, Symbol) and sum(side.name in symbols(each) for each in expr.args) == 1
        for side in expr.args
    )


@dataclass(frozen=True)
class Target:
    """One answer, right or wrong, with the exercise's rules for coming near it."""

    exercise: Exercise
    key: Expr

    def met_by(self, claim: Expr) -> bool | None:
        if self.exercise.form is AnswerForm.ANTIDERIVATIVE and symbols(self.key):
            return self._same_slope(value_side(claim))
        if not self._is_statement and value_side(claim) != claim:
            claim = value_side(claim)
        if is_op(self.key, "and") and is_op(claim, "items"):
            claim = op("tuple", *children(claim))
        found = _MATCHER.match(claim, self.key).equal
        if found or symbols(bare(claim)) or symbols(bare(self.key)):
            return found
        if is_op(claim, "and") and is_op(self.key, "and"):
            return self._near_by_name(claim) or found
        return self._near(bare(claim), bare(self.key)) or found

    def met_but_for_units(self, claim: Expr) -> bool:
        key = bare(self.key)
        return bool(units_in(key)) and self._near(without_units(bare(claim)), without_units(key))

    @property
    def _is_statement(self) -> bool:
        return isinstance(self.key, Relation) or is_op(self.key, "and", "or")

    def _same_slope(self, claim: Expr) -> bool | None:
        key = value_side(self.key)
        names = symbols(key) - CONSTANTS
        name = next(iter(names)) if len(names) == 1 else main_variable(key)
        return compare(derivative(claim, name), derivative(key, name)).same

    def _near_by_name(self, claim: Expr) -> bool:
        ours, theirs = (
            {children(part)[0]: value_side(part) for part in children(each)}
            for each in (claim, self.key)
        )
        return ours.keys() == theirs.keys() and all(self._near(ours[x], theirs[x]) for x in ours)

    def _near(self, claim: Expr, key: Expr) -> bool:
        ours, theirs = _members(claim), _members(key)
        return all(any(self._close(x, y) for y in theirs) for x in ours) and all(
            any(self._close(x, y) for x in ours) for y in theirs
        )

    def _close(self, claim: Expr, key: Expr) -> bool:
        if (dimension_of(claim) or NO_DIMENSION) != (dimension_of(key) or NO_DIMENSION):
            return False
        said, wanted = try_evaluate(in_kelvin(claim)), try_evaluate(in_kelvin(key))
        if said is None or wanted is None:
            return False
        if agree(wanted, said, self.exercise.tolerance):
            return True
        if self.exercise.tolerance:
            return self._is_rounded_to_two_figures(claim, key)
        # 0.333 will do for 1/3, and 1/3 for 0.333, but 12.53 will not do for 12.5.
        if any(map(is_decimal, numbers(claim))) == any(map(is_decimal, numbers(key))):
            return False
        if isinstance(said, Fraction) and not any(map(is_decimal, numbers(claim))) and _ends(said):
            return False
        return bool(compare(claim, key, slack=half_place(_is_rounded)).same)

    def _is_rounded_to_two_figures(self, claim: Expr, key: Expr) -> bool:
        """Allowed where the answer is itself rounded, unless the author set a tighter tolerance."""
        written = numbers(claim)[:1]
        if self.exercise.tolerance < ROUNDING_TOLERANCE or not written:
            return False
        (amount,) = written
        if figures(amount) != _FIGURES_FOR_A_MEASUREMENT:
            return False
        half = measured_place(amount) / 2
        return bool(compare(claim, key, slack=lambda each: half * (each is amount)).same)


def _members(expr: Expr) -> list[Expr]:
    parts = children(expr) if is_op(expr, "items", "set") else (expr,)
    return [choice for part in parts for choice in sign_choices(part)]


def _ends(value: Fraction) -> bool:
    """Whether its decimals do, so that a key could have given it exactly."""
    return 10**12 % value.denominator == 0


def _is_rounded(number: Number) -> bool:
    return is_decimal(number) and figures(number) >= _FIGURES_FOR_AN_EXACT_ANSWER
