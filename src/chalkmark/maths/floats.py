"""An expression as a plain floating-point function, for trying many values quickly."""

import math
import operator
from collections.abc import Callable, Mapping
from typing import TypeAlias

from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.evaluation import scalar
from chalkmark.maths.scalars import to_float
from chalkmark.maths.tree import Expr, Op, Symbol, symbols

Function: TypeAlias = Callable[[Mapping[str, float]], float]

_OPERATIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "asin", "acos", "atan", "sqrt")},
    "add": lambda *terms: sum(terms),
    "mul": lambda *factors: math.prod(factors),
    "quantity": operator.mul,
    "neg": operator.neg,
    "div": operator.truediv,
    "pow": math.pow,
    "abs": abs,
    "ln": math.log,
    "log": math.log,
}


def compile_floats(expr: Expr) -> Function:
    """The function gives NaN where `expr` has no real value."""
    inner = _compile(expr)

    def guarded(point: Mapping[str, float]) -> float:
        try:
            return inner(point)
        except (ArithmeticError, ValueError):
            return math.nan

    return guarded


def _compile(expr: Expr) -> Function:
    if not symbols(expr):
        value = to_float(scalar(expr))
        return lambda _: value
    match expr:
        case Symbol(name):
            return operator.itemgetter(name)
        case Op(name, args) if name in _OPERATIONS:
            operation, parts = _OPERATIONS[name], [_compile(arg) for arg in args]
            return lambda point: operation(*[part(point) for part in parts])
    raise UndecidedError("This is not a formula that numbers can be put into.")
