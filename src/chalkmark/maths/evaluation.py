"""The value of an expression at a point: exact where it can be, a ball where it cannot."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce
from typing import TypeAlias

from flint import acb

from chalkmark.maths import analysis, scalars
from chalkmark.maths.budget import tick
from chalkmark.maths.derivatives import carry_out
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.scalars import Scalar
from chalkmark.maths.tree import (
    BINDERS,
    INFINITY,
    Call,
    E,
    Expr,
    Number,
    Op,
    Symbol,
    Unit,
    children,
    has_op,
    neg,
    number,
    substitute,
    symbols,
)
from chalkmark.maths.units import DEGREE

Value: TypeAlias = Scalar | Matrix | float
"""A float is always an infinity."""
Point: TypeAlias = Mapping[str, Scalar]
Slack: TypeAlias = Callable[[Number], Fraction]
"""How far a written number may lie from the value that it was rounded from."""

_CONSTANTS = {"pi": acb.pi(), "e": acb(1).exp(), "i": acb(0, 1)}
_MOST_TERMS = 5000
_OF_MATRIX: dict[str, Callable[[Matrix], Value]] = {
    "det": Matrix.determinant,
    "trace": Matrix.trace,
    "rank": lambda matrix: Fraction(matrix.rank()),
    "transpose": Matrix.transposed,
    "adj": Matrix.adjugate,
    "rref": Matrix.rref,
    "abs": lambda matrix: matrix.norm() if matrix.is_vector else matrix.determinant(),
}


def evaluate(
    expr: Expr, point: Point | None = None, slack: Slack | None = None, *, real: bool = True
) -> Value:
    """Raises `UndefinedError` where there is no value, and `UndecidedError` if it is not found."""
    tick()
    return _Evaluator(point or {}, slack, real and not has_op(expr, "i")).value(expr)


def scalar(expr: Expr, point: Point | None = None, *, real: bool = True) -> Scalar:
    return _as_scalar(evaluate(expr, point, real=real))


def try_evaluate(expr: Expr, point: Point | None = None) -> Value | None:
    try:
        return evaluate(expr, point)
    except (UndefinedError, UndecidedError):
        return None


def try_scalar(expr: Expr, point: Point | None = None) -> Scalar | None:
    value = try_evaluate(expr, point)
    return value if isinstance(value, Fraction | acb) else None


def describe(value: Value, figures: int = 6) -> str:
    if isinstance(value, float):
        return "∞" if value > 0 else "-∞"
    return value.describe() if isinstance(value, Matrix) else scalars.describe(value, figures)


def _as_scalar(value: Value) -> Scalar:
    if isinstance(value, Matrix) and value.shape == (1, 1):
        return value.entries[0]
    if isinstance(value, Matrix | float):
        raise UndecidedError("A finite number is needed here.")
    return value


def _plus(a: Value, b: Value) -> Value:
    if isinstance(a, Matrix) or isinstance(b, Matrix):
        like = a if isinstance(a, Matrix) else b
        assert isinstance(like, Matrix)  # noqa: S101
        return _as_matrix(a, like).plus(_as_matrix(b, like))
    return scalars.plus(_as_scalar(a), _as_scalar(b))


def _as_matrix(value: Value, like: Matrix) -> Matrix:
    """Beside a square matrix, a number stands for that multiple of the identity."""
    return value if isinstance(value, Matrix) else Matrix.diagonal(like.side, _as_scalar(value))


def _times(a: Value, b: Value) -> Value:
    if isinstance(a, Matrix):
        if not isinstance(b, Matrix):
            return a.scaled(_as_scalar(b))
        return a.dot(b) if a.is_vector and a.shape == b.shape else a.times(b)
    return _times(b, a) if isinstance(b, Matrix) else scalars.times(_as_scalar(a), _as_scalar(b))


@dataclass(frozen=True, slots=True)
class _Evaluator:
    point: Point = field(default_factory=dict)
    slack: Slack | None = None
    real: bool = True

    def value(self, expr: Expr) -> Value:
        match expr:
            case Number(value):
                radius = self.slack(expr) if self.slack else 0
                return scalars.around(value, radius) if radius else value
            case Symbol(name) if name in self.point:
                return self.point[name]
            case Op(name) if name in BINDERS:
                return self._bound(expr)
            case Op():
                return self._operation(expr)
            case Unit():
                return acb.pi() / 180 if expr == DEGREE else expr.factor
            case Call():
                return self._arbitrary(expr)
        raise UndecidedError("This has no single value.")

    def scalar(self, expr: Expr) -> Scalar:
        return _as_scalar(self.value(expr))

    def at(self, name: str, value: Scalar) -> "_Evaluator":
        tick()
        return replace(self, point={**self.point, name: value})

    def _operation(self, expr: Op) -> Value:
        match expr.name, expr.args:
            case "add", args:
                return reduce(_plus, map(self.value, args))
            case "mul" | "quantity", args:
                return reduce(_times, map(self.value, args))
            case "neg", (inner,):
                value = self.value(inner)
                return value.scaled(Fraction(-1)) if isinstance(value, Matrix) else -value
            case "div" | "ratio", (top, bottom):
                return _times(self.value(top), scalars.over(Fraction(1), self.scalar(bottom)))
            case "pow", (base, exponent):
                return self._power(base, exponent)
            case "matrix", rows:
                return Matrix.of(map(self.scalar, children(row)) for row in rows)
            case "tuple" | "list", entries:
                return Matrix.of([self.scalar(entry)] for entry in entries)
            case "derivative" | "partial" | "prime", _:
                return self.value(carry_out(expr))
            case name, () if name in _CONSTANTS or name == "infinity":
                return _CONSTANTS.get(name, float("inf"))
        return self._function(expr.name, [self.value(arg) for arg in expr.args])

    def _power(self, base: Expr, exponent: Expr) -> Value:
        degree = self.scalar(exponent)
        if base == E:
            return scalars.finite(scalars.ball(degree).exp())
        value = self.value(base)
        if not isinstance(value, Matrix):
            return scalars.raised(_as_scalar(value), degree, real=self.real)
        if (count := scalars.whole(degree)) is None:
            raise UndecidedError("Only whole powers of a matrix are worked out.")
        return value.power(count)

    def _function(self, name: str, args: list[Value]) -> Value:
        match args:
            case [Matrix() as matrix] if name in _OF_MATRIX:
                return _OF_MATRIX[name](matrix)
            case [Matrix() as a, Matrix() as b] if (
                name == "cross" and len(a.entries + b.entries) == 6
            ):
                return a.cross(b)
            case [a, b] if name == "cross":
                return _times(a, b)
        return scalars.apply(name, list(map(_as_scalar, args)), real=self.real)

    def _arbitrary(self, call: Call) -> Scalar:
        """An unknown function takes the values of one made up from its name."""
        seed = zlib.crc32(f"{call.name}{call.primes}".encode()) % 997
        total = acb(seed) / 311
        for index, arg in enumerate(call.args, start=2):
            total += scalars.ball(self.scalar(arg)) * (seed + 500 * index) / 1699
        return total.sin() + total / 3 + 2

    def _bound(self, expr: Op) -> Value:
        body, variable, *bounds = expr.args
        name = next(iter(symbols(variable)))
        match expr.name:
            case "at":
                return self.at(name, self.scalar(bounds[0])).value(body)
            case "between":
                lower, upper = (self._end(body, name, bounds, side) for side in (1, -1))
                return (
                    upper if isinstance(upper, float) else _plus(upper, _times(Fraction(-1), lower))
                )
            case "limit":
                return self._limit(body, name, bounds[0], scalars.sign(self.scalar(bounds[1])))
            case "definite":
                return self._integral(expr, name)
        return self._series(expr, name)

    def _end(self, body: Expr, name: str, bounds: list[Expr], side: int) -> Value:
        bound = bounds[0 if side > 0 else 1]
        try:
            return self.at(name, self.scalar(bound)).value(body)
        except (UndefinedError, UndecidedError):
            return self._limit(body, name, bound, side)

    def _limit(self, body: Expr, name: str, target: Expr, side: int) -> Value:
        exact = replace(self, slack=None)
        end = exact.value(target)
        goal = end if isinstance(end, float) else _as_scalar(end)
        found = analysis.limit(lambda x: exact.at(name, x).scalar(body), goal, side)
        if found is None:
            return self._symbolic(Op("limit", (body, Symbol(name), target, number(side))))
        return found

    def _integral(self, expr: Op, name: str) -> Value:
        ends = [self.value(bound) for bound in expr.args[2:]]
        lower, upper = (
            x if isinstance(x, float) else scalars.to_float(_as_scalar(x)) for x in ends
        )
        found = analysis.integral(expr.args[0], name, lower, upper, self.point)
        if found is None and has_op(expr.args[0], *BINDERS):
            found = analysis.smooth_integral(
                lambda x: self.at(name, x).scalar(expr.args[0]), lower, upper
            )
        return self._symbolic(expr) if found is None else found

    def _series(self, expr: Op, name: str) -> Value:
        body, _, first, last = expr.args
        start = scalars.whole(self.scalar(first))
        stop = None if last == INFINITY else scalars.whole(self.scalar(last))
        if start is None or (last != INFINITY and (stop is None or stop < start)):
            raise UndefinedError("the bounds of a sum must be whole numbers in order")

        def term(index: int) -> Scalar:
            return self.at(name, Fraction(index)).scalar(body)

        if stop is not None and stop - start <= _MOST_TERMS:
            combine = scalars.plus if expr.name == "sum" else scalars.times
            return reduce(combine, map(term, range(start, stop + 1)))
        found = analysis.fast_series(term, start) if stop is None and expr.name == "sum" else None
        return self._symbolic(expr) if found is None else found

    def _symbolic(self, expr: Op) -> Value:
        from chalkmark.maths import symbolic

        exact = {name: number(x) for name, x in self.point.items() if isinstance(x, Fraction)}
        closed = substitute(expr, exact)
        if symbols(closed):
            raise UndecidedError("This could not be worked out.")
        result = symbolic.work_out(closed)
        return -float("inf") if result == neg(INFINITY) else _Evaluator().value(result)
