"""Arithmetic that stays exact while it can, and otherwise carries a rigorous error bound."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from flint import acb, arb, ctx, fmpq, fmpz

from chalkmark.maths.errors import UndecidedError, UndefinedError

# FLINT has one precision for the whole process, so it is set once and never changed.
ctx.prec = max(ctx.prec, 400)

Scalar: TypeAlias = Fraction | acb

_MOST_EXACT_BITS = 40_000
_NEGLIGIBLE = arb(2) ** -200


def ball(value: Scalar) -> acb:
    return value if isinstance(value, acb) else acb(fmpq(value.numerator, value.denominator))


def around(middle: Scalar | float, radius: Fraction | float) -> acb:
    centre = acb(middle) if isinstance(middle, float) else ball(middle)
    return centre + acb(arb(0, ball(Fraction(radius)).real))


def _small(value: Fraction) -> Scalar:
    bits = value.numerator.bit_length() + value.denominator.bit_length()
    return value if bits < _MOST_EXACT_BITS else ball(value)


def plus(a: Scalar, b: Scalar) -> Scalar:
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return _small(a + b)
    return ball(a) + ball(b)


def minus(a: Scalar, b: Scalar) -> Scalar:
    return plus(a, -b)


def times(a: Scalar, b: Scalar) -> Scalar:
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return _small(a * b)
    return ball(a) * ball(b)


def over(a: Scalar, b: Scalar) -> Scalar:
    if may_be_zero(b):
        raise UndefinedError("it divides by zero")
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return _small(a / b)
    return ball(a) / ball(b)


def may_be_zero(value: Scalar) -> bool:
    return value == 0 if isinstance(value, Fraction) else value.contains(acb(0))


def is_real(value: Scalar) -> bool:
    return isinstance(value, Fraction) or value.imag.contains(arb(0))


def sign(value: Scalar) -> int:
    """0 for a value that cannot be told from zero."""
    if not is_real(value):
        raise UndefinedError("complex numbers have no order")
    if isinstance(value, Fraction):
        return (value > 0) - (value < 0)
    return (value.real > 0) - (value.real < 0)


def whole(value: Scalar) -> int | None:
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else None
    if value.rad() < _NEGLIGIBLE and (found := value.unique_fmpz()) is not None:
        return int(found)
    return None


def to_float(value: Scalar) -> float:
    """The real part, or an infinity where it is too large."""
    return float(ball(value).real.mid())


def magnitude(value: Scalar) -> float:
    return float(abs(ball(value)).mid())


def is_sharp(value: Scalar) -> bool:
    """Whether the error bound is too small to hide any real difference."""
    if isinstance(value, Fraction):
        return True
    return bool(value.rad() <= abs(value).upper() * 1e-5 or value.rad() < 1e-9)


def raised(base: Scalar, exponent: Scalar, *, real: bool) -> Scalar:
    if isinstance(exponent, Fraction):
        return _rational_power(base, exponent, real=real)
    if may_be_zero(base):
        if sign(exponent) > 0:
            return Fraction(0)
        raise UndefinedError("it divides by zero")
    if real and is_real(base) and sign(base) < 0 and whole(exponent) is None:
        raise UndefinedError("it takes a fractional power of a negative number")
    return finite(ball(base) ** exponent)


def _rational_power(base: Scalar, exponent: Fraction, *, real: bool) -> Scalar:
    top, bottom = exponent.as_integer_ratio()
    if may_be_zero(base) and (top <= 0 or bottom > 1):
        if top <= 0:
            raise UndefinedError("it divides by zero")
        return (
            around(Fraction(0), float(ball(base).abs_upper()) ** min(float(exponent), 1.0))
            if base
            else base
        )
    if bottom > 1 and is_real(base) and sign(base) < 0:
        if bottom % 2:
            return times(Fraction((-1) ** (top % 2)), _rational_power(-base, exponent, real=real))
        if real:
            raise UndefinedError("it takes an even root of a negative number")
    if isinstance(base, Fraction) and (root := _exact_root(base, bottom)) is not None:
        bits = root.numerator.bit_length() + root.denominator.bit_length() - 2
        if bits * abs(top) < _MOST_EXACT_BITS:
            return root**top
    if abs(top).bit_length() > 300 + bottom.bit_length():
        raise UndecidedError("A number here is too large to work out.")
    return finite(ball(base) ** ball(exponent))


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    if degree == 1:
        return value
    if value < 0 or degree > 64:
        return None
    root = Fraction(*(int(fmpz(part).root(degree)) for part in value.as_integer_ratio()))
    return root if root**degree == value else None


def finite(value: acb) -> acb:
    if not value.is_finite():
        raise UndecidedError("A number here is too large to work out.")
    return value


def _logarithm(value: Scalar, real: bool) -> Scalar:
    if may_be_zero(value) or (real and is_real(value) and sign(value) < 0):
        raise UndefinedError("it takes the logarithm of a number that is not positive")
    return Fraction(0) if value == 1 else ball(value).log()


def _floor(value: Scalar) -> Scalar:
    if isinstance(value, Fraction):
        return Fraction(math.floor(value))
    found = whole(value)
    return value.real_floor(False) if found is None else Fraction(found)


def _factorial(value: Scalar) -> Scalar:
    count = whole(value)
    if count is not None and count < 0:
        raise UndefinedError("it takes the factorial of a negative number")
    if count is not None and count <= 2000:
        return Fraction(math.factorial(count))
    return finite((ball(value) + 1).gamma())


def _integer(value: Scalar) -> int:
    if (found := whole(value)) is None:
        raise UndefinedError("it needs a whole number")
    return found


def _binomial(total: Scalar, chosen: Scalar) -> Scalar:
    count = _integer(chosen)
    if count > 2000:
        raise UndecidedError("A number here is too large to work out.")
    result: Scalar = Fraction(count >= 0)
    for index in range(count):
        result = over(times(result, minus(total, Fraction(index))), Fraction(index + 1))
    return result


def _double_factorial(value: Scalar) -> Scalar:
    if abs(count := _integer(value)) > 2000:
        raise UndecidedError("A number here is too large to work out.")
    return Fraction(math.prod(range(count, 0, -2)))


_EXACT: dict[str, Callable[..., Scalar]] = {
    "abs": lambda x: abs(x) if isinstance(x, Fraction) else acb(abs(x)),
    "floor": _floor,
    "ceil": lambda x: -_floor(-x),
    "sign": lambda x: Fraction(sign(x)),
    "factorial": _factorial,
    "double_factorial": _double_factorial,
    "binom": _binomial,
    "gcd": lambda *xs: Fraction(math.gcd(*map(_integer, xs))),
    "lcm": lambda *xs: Fraction(math.lcm(*map(_integer, xs))),
    "min": lambda *xs: min(xs, key=to_float),
    "max": lambda *xs: max(xs, key=to_float),
    "real": lambda x: acb(ball(x).real),
    "imag": lambda x: acb(ball(x).imag),
    "arg": lambda x: acb(ball(x).arg()),
    "conj": lambda x: x if isinstance(x, Fraction) else x.conjugate(),
}
_ANALYTIC = frozenset(
    [
        "sin",
        "cos",
        "tan",
        "sec",
        "csc",
        "cot",
        "sinh",
        "cosh",
        "tanh",
        "sech",
        "csch",
        "coth",
        "asin",
        "acos",
        "atan",
        "asinh",
        "acosh",
        "atanh",
        "erf",
    ]
)


def apply(name: str, args: list[Scalar], *, real: bool) -> Scalar:
    match name, args:
        case "sqrt", [value]:
            return raised(value, Fraction(1, 2), real=real)
        case "root", [value, degree]:
            return raised(value, over(Fraction(1), degree), real=real)
        case "ln", [value]:
            return _logarithm(value, real)
        case "log", [value, base]:
            return over(_logarithm(value, real), _logarithm(base, real))
        case "asec" | "acot", [value]:
            return apply(
                "acos" if name == "asec" else "atan", [over(Fraction(1), value)], real=real
            )
        case _, [value] if name in _ANALYTIC:
            result: acb = getattr(ball(value), name)()
            if not result.is_finite() or (real and is_real(value) and not is_real(result)):
                raise UndefinedError(f"{name} has no value there")
            return result
    if name not in _EXACT:
        raise UndecidedError("This has no single value.")
    return _EXACT[name](*args)


def describe(value: Scalar, figures: int = 6) -> str:
    """A short form for a student: `7`, `2/3`, `1.41421` or `1 + 2i`."""
    if not is_real(value):
        real, imaginary = acb(ball(value).real), acb(ball(value).imag)
        size = describe(acb(abs(imaginary)), figures)
        lead = "" if may_be_zero(real) else f"{describe(real, figures)} "
        mark = "-" if sign(imaginary) < 0 else "+" if lead else ""
        return f"{lead}{mark}{' ' if lead else ''}{'' if size == '1' else size}i"
    if may_be_zero(value):
        return "0"
    if isinstance(value, Fraction) and abs(value.numerator) < 10**15:
        if value.denominator == 1 or (value.denominator < 100 and 10**6 % value.denominator):
            return str(value)
        figures = 12 if 10**6 % value.denominator == 0 and figures >= 6 else figures
    approximate = to_float(value)
    if approximate == 0 or math.isinf(approximate):
        return ball(value).real.str(figures, radius=False)
    mantissa, _, exponent = f"{approximate:.{figures}g}".partition("e")
    return f"{mantissa}×10^{int(exponent)}" if exponent else mantissa
