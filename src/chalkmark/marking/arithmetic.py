"""Whether two calculations agree, allowing for the units and the rounding written."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from chalkmark.maths import scalars
from chalkmark.maths.comparison import agree, is_exact
from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.evaluation import Slack, Value, describe, evaluate
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.printing import to_text
from chalkmark.maths.rounding import figures, is_decimal, last_place, measured_place
from chalkmark.maths.tree import (
    NO_DIMENSION,
    Dimension,
    Expr,
    Number,
    Op,
    div,
    is_op,
    literal,
    numbers,
)
from chalkmark.maths.units import (
    DimensionError,
    dimension_of,
    in_kelvin,
    units_in,
    without_units,
)

MEASURED_TOLERANCE = 0.007
"""Covers constants taken to fewer figures, such as 9.8 for 9.81."""
_ESTIMATED = 0.001
_CUT_SHORT = Fraction(99, 100)


@dataclass(frozen=True, slots=True)
class Precision:
    measured: bool = False
    """The numbers are measurements, so even a whole number may be rounded."""
    given: frozenset[Fraction] = frozenset()
    rounded: frozenset[Fraction] = frozenset()
    """Numbers that earlier lines came to by rounding."""
    units: tuple[Expr, ...] = ()
    """Those in use, any of which a bare number may be counted in."""

    def slack(self, before: Expr, after: Expr, *, approximate: bool = False) -> Slack:
        """Rounding is allowed in a result, and in decimals that `after` brings in."""
        result = literal(after) or literal(before)
        old = {number.value for number in numbers(before)} | self.given

        def radius(number: Number) -> Fraction:
            if not number.text:
                return Fraction(0)
            if number is result and is_decimal(number):
                cut = figures(number) > 1 and not self.measured
                return last_place(number) * (_CUT_SHORT if cut else Fraction(1, 2))
            if number is result and (self.measured or approximate):
                return measured_place(number) * (_CUT_SHORT if approximate else Fraction(1, 2))
            is_new = number.value not in old and is_decimal(number) and figures(number) > 1
            return last_place(number) / 2 if is_new or number.value in self.rounded else Fraction(0)

        return radius


@dataclass(frozen=True, slots=True)
class Agreement:
    same: bool
    exact: bool
    left: str
    right: str
    units_differ: bool = False


def unit_of(expr: Expr) -> Expr | None:
    """The unit of a single quantity, such as the m/s of -3 m/s."""
    match expr:
        case Op("neg", (inner,)):
            return unit_of(inner)
        case Op("quantity", (_, unit)):
            return unit
    return None


def dimension_or_none(expr: Expr) -> Dimension | None:
    try:
        found = dimension_of(expr)
    except DimensionError:
        return None
    return None if found == NO_DIMENSION else found


def compare_values(
    a: Expr, b: Expr, precision: Precision, *, approximate: bool = False
) -> Agreement:
    """Raises `UndefinedError` or `UndecidedError` where one of them has no value to compare."""
    first, second = dimension_or_none(a), dimension_or_none(b)
    converts = bool(first and second and unit_of(a) and unit_of(b))
    pairs = list(_readings(a, b, precision, converts))
    values = [(evaluate(x), evaluate(y)) for x, y in pairs]
    if sum(isinstance(x, Matrix) for x in values[0]) == 1 and not agree(*values[0]):
        raise UndecidedError("A matrix or a vector cannot be compared with a number.")
    shown = _shown(a, b, *values[0], converts)
    if converts and first != second:
        return Agreement(False, False, to_text(a), to_text(b), units_differ=True)
    for left, right in values:
        if agree(left, right):
            return Agreement(True, True, *shown)
    # 500e^0.3 cannot be a whole number, so 675 is plainly a rounded one.
    result = literal(b)
    approximate |= bool(result and result.value >= 100 and not is_exact(values[0][0]))
    tolerance = MEASURED_TOLERANCE if precision.measured else _ESTIMATED if approximate else 0
    slack = precision.slack(a, b, approximate=approximate)
    if any(agree(evaluate(x, {}, slack), evaluate(y, {}, slack), tolerance) for x, y in pairs):
        return Agreement(True, False, *shown)
    return Agreement(False, False, *shown, units_differ=converts and unit_of(a) != unit_of(b))


def _readings(
    a: Expr, b: Expr, precision: Precision, converts: bool
) -> Iterator[tuple[Expr, Expr]]:
    """Students leave units off in the middle of a calculation, and put them back at the end."""
    if not units_in(a) and not units_in(b):
        yield a, b
        return
    if not converts:
        yield without_units(a), without_units(b)
    yield a, b
    if any(unit.offset for unit in units_in(a) + units_in(b)):
        yield in_kelvin(a), in_kelvin(b)
    if converts:
        return
    yield a, without_units(b)
    yield without_units(a), b
    for unit in precision.units:
        if dimension_or_none(unit) == dimension_or_none(a) and units_in(a):
            yield div(a, unit), without_units(b)
        if dimension_or_none(unit) == dimension_or_none(b) and not literal(a):
            yield without_units(a), div(b, unit)


def _shown(a: Expr, b: Expr, left: Value, right: Value, converts: bool) -> tuple[str, str]:
    if converts and (unit := unit_of(b)):
        scaled = in_kelvin(a) if not any(each.offset for each in units_in(b)) else a
        return f"{describe(evaluate(div(scaled, unit)))} {to_text(unit)}", to_text(b)
    places = 6 if describe(left) != describe(right) else 15
    return describe(left, places), to_text(b) if literal(b) else describe(right, places)


def as_float(expr: Expr) -> float:
    value = evaluate(expr)
    if is_op(expr, "matrix", "tuple", "list") or not isinstance(value, scalars.Scalar):
        raise UndecidedError("This is not a single number.")
    return scalars.to_float(value)
