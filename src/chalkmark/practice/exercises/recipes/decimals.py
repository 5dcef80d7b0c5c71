"""Numbers in decimals: working one out, and writing it as a textbook would."""

import math
import operator
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.tree import ZERO, Expr, Number, Op, Unit, neg
from chalkmark.maths.units import DEGREE

FIGURES = 3
_EXACT_FIGURES = 6
_PLAIN = range(-3, 5)
"""Powers of ten that are written out in full."""
_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "sqrt", "log")},
    **{name: getattr(math, name) for name in ("asin", "acos", "atan")},
    "pi": lambda: math.pi,
    "e": lambda: math.e,
    "add": lambda *terms: math.fsum(terms),
    "mul": lambda *factors: math.prod(factors),
    "quantity": operator.mul,
    "neg": operator.neg,
    "div": operator.truediv,
    "pow": math.pow,
    "root": lambda radicand, degree: math.pow(radicand, 1 / degree),
    "ln": math.log,
    "abs": abs,
}


def decimal(size: Fraction) -> Number:
    """All its digits if they are few. The value stays exact, whatever is shown."""
    exact = _to_figures(size, _EXACT_FIGURES)
    shown = exact.normalize() if Fraction(exact) == size else _to_figures(size, FIGURES + 1)
    return Number(size, _written(shown))


def rounded(value: float, figures: int = FIGURES) -> Expr:
    if not value:
        return ZERO
    # Twelve figures first, so that floating-point dust does not decide which way a half goes.
    size = Fraction(f"{abs(value):.12g}")
    near = _to_figures(size, figures)
    shown = near.normalize() if Fraction(near) == size else near
    found = Number(Fraction(near), _written(shown))
    return neg(found) if value < 0 else found


def approximate(expr: Expr) -> float:
    """The value of an expression with no variables, in SI units."""
    try:
        value = _approximate(expr)
    except (ArithmeticError, ValueError) as error:
        if isinstance(error, UndecidedError):
            raise
        raise UndefinedError("It has no real value.") from error
    if not math.isfinite(value):
        raise UndefinedError("It has no finite value.")
    return value


def _approximate(expr: Expr) -> float:
    match expr:
        case Number(value):
            return float(value)
        case Unit(_, factor):
            return math.pi / 180 if expr == DEGREE else float(factor)
        case Op(name, args) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*map(_approximate, args))
    raise UndecidedError("It does not come to a number.")


def _to_figures(size: Fraction, figures: int) -> Decimal:
    context = Context(prec=figures, rounding=ROUND_HALF_UP)
    return context.divide(Decimal(size.numerator), Decimal(size.denominator))


def _written(shown: Decimal) -> str:
    return f"{shown:f}" if shown.adjusted() in _PLAIN else f"{shown:e}".replace("e+", "e")
