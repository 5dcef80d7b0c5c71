"""What mathematics comes to, in floating point: a guard needs "close enough to copy", not proof."""

import cmath
import zlib
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from chalkmark.maths import scalars
from chalkmark.maths.evaluation import try_scalar
from chalkmark.maths.rounding import figures, is_decimal, last_place
from chalkmark.maths.tree import (
    CALCULUS,
    NO_DIMENSION,
    Call,
    Dimension,
    Expr,
    Number,
    Unit,
    has_op,
    literal,
    symbols,
    walk,
)
from chalkmark.maths.units import DimensionError, dimension_of, in_kelvin, units_in, without_units

Samples = tuple[complex | None, ...]

_POINTS = (0.23, 0.41, 0.67, 1.37, 2.11, 3.7, 6.3, 11.9, 27.1)
_ENOUGH_POINTS = 3
_ROUGHLY = 0.05
_CUT_SHORT = 0.005


def is_worked_out(expr: Expr) -> bool:
    """False while an integral, a limit or the like is still to be done."""
    undone = has_op(expr, *CALCULUS, "det", "rank", "trace", "inverse", "transpose", "ellipsis")
    return not undone and not any(isinstance(node, Call) for node in walk(expr))


def close(a: complex, b: complex, tolerance: float = 1e-9) -> bool:
    return cmath.isclose(a, b, rel_tol=tolerance, abs_tol=1e-60)


def _value(expr: Expr, point: dict[str, Fraction]) -> complex | None:
    found = try_scalar(expr, point)
    if found is None:
        return None
    value = complex(scalars.ball(found).mid())
    return 0 if scalars.may_be_zero(found) else value if cmath.isfinite(value) else None


@lru_cache(maxsize=4096)
def samples(expr: Expr) -> Samples:
    """Its values at fixed positive points, where `ln x` and `ln|x|` agree."""
    if not is_worked_out(expr):
        return (None,) * len(_POINTS)
    return tuple(
        _value(expr, {name: _coordinate(name, point) for name in symbols(expr)})
        for point in _POINTS
    )


def _coordinate(name: str, point: float) -> Fraction:
    spread = 1 + zlib.crc32(f"{name}{point}".encode()) % 499 / 1000
    return Fraction(round(point * spread * 10_000), 10_000)


def paired(a: Expr, b: Expr) -> list[tuple[complex, complex]]:
    """Their values wherever both have one, or nothing if that is too seldom to judge by."""
    pairs = zip(samples(a), samples(b), strict=True)
    both = [(x, y) for x, y in pairs if x is not None and y is not None]
    return both if len(both) >= _ENOUGH_POINTS else []


def alike(a: Expr, b: Expr, tolerance: float = 1e-9) -> bool:
    pairs = paired(a, b)
    return bool(pairs) and all(close(x, y, tolerance) for x, y in pairs)


@dataclass(frozen=True)
class Amount:
    written: complex
    """Without its unit."""
    absolute: complex
    """In SI units, radians, or parts of one."""
    dimension: Dimension | None
    """None if it has no unit."""
    digits: Number | None
    units: tuple[Unit, ...]

    @property
    def is_measured(self) -> bool:
        return self.dimension not in (None, NO_DIMENSION)

    @property
    def is_everyday(self) -> bool:
        """So common in any talk of mathematics that its mere presence tells nothing."""
        small = self.written.imag == 0 and self.written.real in (*range(-1, 13), 0.5, 100)
        return small and not self.is_measured

    @property
    def rounding(self) -> float:
        """The relative error that its digits allow, if they look rounded."""
        digits = self.digits
        if not digits or not digits.text or not digits.value:
            return 0
        if figures(digits) < 2 or not (is_decimal(digits) or self.dimension is not None):
            return 0
        return float(last_place(digits) / 2 / digits.value)

    def matches(self, answer: "Amount", *, roughly: bool = False) -> bool:
        tolerance = _ROUGHLY if roughly else self._tolerance(answer)
        if self.dimension is not None and answer.dimension is not None:
            if self.dimension != answer.dimension:
                return False
            if self.units == answer.units and any(unit.offset for unit in self.units):
                return close(self.written, answer.written, tolerance)
            if self.is_measured:
                # A direction is often given in words.
                return close(abs(self.absolute), abs(answer.absolute), tolerance)
            return close(self.absolute, answer.absolute, tolerance)
        ours = (self.written,) if self.is_measured else (self.written, self.absolute)
        theirs = (answer.written, answer.absolute)
        return any(close(x, y, tolerance) for x in ours for y in theirs)

    def _tolerance(self, answer: "Amount") -> float:
        is_exact = answer.digits and not is_decimal(answer.digits) and not answer.is_measured
        if is_exact or (self.digits and self.is_everyday and not is_decimal(self.digits)):
            return 1e-9
        precise = [each for each in (self, answer) if each.digits and figures(each.digits) > 2]
        theirs = answer.rounding if answer.is_measured or answer in precise else 0
        return max(1e-9, self.rounding, min(theirs, 0.02), _CUT_SHORT if precise else 0)


def amount_of(expr: Expr) -> Amount | None:
    if symbols(expr) or not is_worked_out(expr):
        return None
    written, absolute = _value(without_units(expr), {}), _value(in_kelvin(expr), {})
    if written is None or absolute is None:
        return None
    try:
        dimension = dimension_of(expr) if units_in(expr) else None
    except DimensionError:
        return None
    return Amount(written, absolute, dimension, literal(expr), tuple(units_in(expr)))
