"""Does the arithmetic that putting numbers into a formula leaves, and no algebra.

`1x + -3` becomes `x - 3`, but `2(x + 3)` stays as it is: expanding it may be the exercise.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.rounding import is_decimal
from chalkmark.maths.tree import (
    ONE,
    ZERO,
    E,
    Expr,
    Number,
    Op,
    add,
    div,
    is_op,
    map_children,
    mul,
    neg,
    number,
    op,
    power,
)
from chalkmark.practice.exercises.recipes.decimals import decimal

_MOST_BITS = 400
_EXACT: dict[str, Callable[..., Fraction | int]] = {
    "abs": abs,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "floor": math.floor,
    "ceil": math.ceil,
    "sign": lambda value: (value > 0) - (value < 0),
}
_OF_INTEGERS: dict[str, Callable[..., int]] = {"gcd": math.gcd, "lcm": math.lcm}
_KNOWN: dict[Expr, Expr] = {
    op("ln", ONE): ZERO,
    op("ln", E): ONE,
    op("cos", ZERO): ONE,
    **{op(name, ZERO): ZERO for name in ("sin", "tan", "asin", "atan")},
}


@dataclass
class _Term:
    coefficient: Fraction = Fraction(1)
    in_decimals: bool = False
    above: list[Expr] = field(default_factory=list)
    below: list[Expr] = field(default_factory=list)

    def times(self, expr: Expr, *, inverted: bool = False) -> "_Term":
        match expr:
            case Number(value):
                if inverted and not value:
                    raise UndefinedError("It divides by zero.")
                self.coefficient = _bounded(self.coefficient * value ** (-1 if inverted else 1))
                self.in_decimals |= is_decimal(expr)
            case Op("neg", (inner,)):
                self.coefficient *= -1
                self.times(inner, inverted=inverted)
            case Op("mul", factors):
                for factor in factors:
                    self.times(factor, inverted=inverted)
            case Op("div", (top, bottom)):
                self.times(top, inverted=inverted).times(bottom, inverted=not inverted)
            case _:
                (self.below if inverted else self.above).append(expr)
        return self

    @property
    def is_number(self) -> bool:
        return not self.above and not self.below

    def written(self) -> Expr:
        size = abs(self.coefficient)
        if not size:
            return ZERO
        top, bottom = number(size.numerator), number(size.denominator)
        if self.in_decimals:
            top, bottom = decimal(size), ONE
        whole = div(mul(top, *self.above) if self.above else top, mul(bottom, *self.below))
        return neg(whole) if self.coefficient < 0 else whole


def value_of(expr: Expr) -> Fraction | None:
    """The number that a tidy expression is, if it is rational."""
    term = _Term().times(expr)
    return term.coefficient if term.is_number else None


def tidy(expr: Expr) -> Expr:
    expr = map_children(expr, tidy)
    match expr:
        case Op("add", terms):
            return _sum(terms)
        case Op("mul" | "div" | "neg"):
            return _Term().times(expr).written()
        case Op("pow", (base, exponent)):
            return _power(base, exponent)
        case Op("sqrt", (radicand,)):
            return _square_root(radicand)
        case Op(name, args) if args and (name in _EXACT or name in _OF_INTEGERS):
            return _function(expr)
    return _KNOWN.get(expr, expr)


def _bounded(value: Fraction) -> Fraction:
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > 4 * _MOST_BITS:
        raise UndecidedError("Its numbers are too large.")
    return value


def _sum(terms: tuple[Expr, ...]) -> Expr:
    kept: list[Expr] = []
    total, place = _Term(Fraction(0)), None
    for term in terms:
        for part in term.args if isinstance(term, Op) and term.name == "add" else (term,):
            if not (found := _Term().times(part)).is_number:
                kept.append(part)
                continue
            total.coefficient = _bounded(total.coefficient + found.coefficient)
            total.in_decimals |= found.in_decimals
            place = len(kept) if place is None else place
    if place is not None:
        kept.insert(place, total.written())
    return add(*kept)


def _power(base: Expr, exponent: Expr) -> Expr:
    found, times = _Term().times(base), value_of(exponent)
    if not found.is_number or times is None:
        return power(base, exponent)
    if times.denominator != 1:
        root = _exact_root(found.coefficient, times.denominator)
        if root is None:
            return power(base, exponent)
        found.coefficient = root
    if abs(times.numerator) > _MOST_BITS:
        raise UndecidedError("Its numbers are too large.")
    if times < 0 and not found.coefficient:
        raise UndefinedError("It divides by zero.")
    found.coefficient = _bounded(found.coefficient**times.numerator)
    return found.written()


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    parts = value.as_integer_ratio()
    if value < 0 or degree > 10 or max(parts).bit_length() > _MOST_BITS:
        return None
    root = Fraction(*(round(part ** (1 / degree)) for part in parts))
    return root if root**degree == value else None


def _square_root(radicand: Expr) -> Expr:
    found = _Term().times(radicand)
    if found.is_number and (root := _exact_root(found.coefficient, 2)) is not None:
        return _Term(root, found.in_decimals).written()
    if not isinstance(radicand, Number) or found.in_decimals:
        return op("sqrt", radicand)
    whole = radicand.value.numerator
    outside = max(each for each in range(1, 100) if whole % each**2 == 0)
    return mul(number(outside), op("sqrt", number(whole // outside**2)))


def _function(expr: Op) -> Expr:
    terms = [_Term().times(arg) for arg in expr.args]
    values = [term.coefficient for term in terms]
    if not all(term.is_number for term in terms):
        return expr
    if expr.name in _EXACT:
        in_decimals = is_op(expr, "abs", "min", "max") and any(term.in_decimals for term in terms)
        return _Term(Fraction(_EXACT[expr.name](*values)), in_decimals).written()
    if any(value.denominator != 1 for value in values):
        return expr
    return number(_OF_INTEGERS[expr.name](*map(int, values)))
