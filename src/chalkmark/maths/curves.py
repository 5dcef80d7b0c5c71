"""An expression as a fast floating-point function, for finding roots and areas."""

from collections.abc import Callable, Mapping
from functools import reduce
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from chalkmark.maths.budget import tick
from chalkmark.maths.derivatives import carry_out
from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.scalars import Scalar, is_real, to_float
from chalkmark.maths.tree import Expr, Number, Op, Symbol, Unit
from chalkmark.maths.units import DEGREE

Floats: TypeAlias = NDArray[np.float64]
Curve: TypeAlias = Callable[[Floats], Floats]


def _power(base: Floats, exponent: Floats) -> Floats:
    """As NumPy's, but an odd root of a negative number is real."""
    if np.ndim(exponent) == 0 and exponent % 1:
        for degree in (3, 5, 7):
            if abs(exponent * degree - (top := np.round(exponent * degree))) < 1e-12:
                return np.asarray(np.abs(base) ** exponent * np.sign(base) ** top)
    return np.power(base, exponent)


_FUNCTIONS: dict[str, Callable[..., Floats]] = {
    **{
        name: getattr(np, name)
        for name in [
            "sin",
            "cos",
            "tan",
            "sinh",
            "cosh",
            "tanh",
            "sqrt",
            "abs",
            "floor",
            "ceil",
            "sign",
        ]
    },
    **{
        "a" + name: getattr(np, "arc" + name)
        for name in ["sin", "cos", "tan", "sinh", "cosh", "tanh"]
    },
    "add": lambda *terms: reduce(np.add, terms),
    "mul": lambda *factors: reduce(np.multiply, factors),
    "quantity": np.multiply,
    "neg": np.negative,
    "div": np.divide,
    "pow": _power,
    "root": lambda x, degree: _power(x, 1 / degree),
    "ln": np.log,
    "log": lambda x, base: np.log(x) / np.log(base),
    "sec": lambda x: 1 / np.cos(x),
    "csc": lambda x: 1 / np.sin(x),
    "cot": lambda x: 1 / np.tan(x),
    "sech": lambda x: 1 / np.cosh(x),
    "pi": lambda: np.asarray(np.pi),
    "e": lambda: np.asarray(np.e),
}


def curve(expr: Expr, variable: str, point: Mapping[str, Scalar]) -> Curve:
    """The function gives NaN where `expr` has no real value."""
    inner = _compile(expr, variable, point)

    def quietly(xs: Floats) -> Floats:
        tick()
        with np.errstate(all="ignore"):
            return inner(xs) + np.zeros_like(xs)

    return quietly


def _constant(value: float) -> Curve:
    array = np.asarray(value)
    return lambda _: array


def _compile(expr: Expr, variable: str, point: Mapping[str, Scalar]) -> Curve:
    match expr:
        case Symbol(name) if name == variable:
            return lambda xs: xs
        case Symbol(name) if name in point and is_real(point[name]):
            return _constant(to_float(point[name]))
        case Number(value):
            return _constant(to_float(value))
        case Unit():
            return _constant(np.pi / 180 if expr == DEGREE else float(expr.factor))
        case Op("derivative" | "partial" | "prime"):
            return _compile(carry_out(expr), variable, point)
        case Op(name, args) if name in _FUNCTIONS:
            function, parts = _FUNCTIONS[name], [_compile(arg, variable, point) for arg in args]
            return lambda xs: function(*(part(xs) for part in parts))
    raise UndecidedError("This is not a real function of one variable.")
