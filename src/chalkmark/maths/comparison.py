"""Whether two expressions are the same function, and a point that shows it when they are not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from typing import Literal

from chalkmark.maths import scalars
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import Point, Slack, Value, evaluate
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.polynomials import is_identically_zero
from chalkmark.maths.sampling import friendly_points, generic_points
from chalkmark.maths.scalars import Scalar
from chalkmark.maths.tree import BINDERS, Expr, has_op, numbers, sub, symbols

Method = Literal["proved", "sampled"]

_ENOUGH = 16
_ENOUGH_WHEN_COSTLY = 3


@dataclass(frozen=True, slots=True)
class Comparison:
    same: bool | None
    method: Method = "proved"
    point: Point = field(default_factory=dict)
    """Where they differ."""
    left: Value | None = None
    right: Value | None = None
    reason: str = ""
    """Why it is undecided."""


@dataclass(frozen=True, slots=True)
class Equality:
    equal: bool | None
    """None when it could not be decided."""
    evidence: str
    method: Method | None = None


def _entries(value: Value, other: Value) -> list[Scalar]:
    if isinstance(value, Matrix):
        return value.entries
    if isinstance(value, float):
        return []
    if isinstance(other, Matrix) and scalars.may_be_zero(value):
        return [value] * len(other.entries)
    if isinstance(other, Matrix) and other.shape[0] == other.shape[1] and value == 1:
        return Matrix.diagonal(other.side).entries
    return [value]


def agree(a: Value, b: Value, tolerance: float = 0) -> bool:
    """Whether the values cannot be told apart, allowing a relative `tolerance`."""
    if isinstance(a, float) or isinstance(b, float):
        return isinstance(a, float) and isinstance(b, float) and a == b
    shapes = {x.shape for x in (a, b) if isinstance(x, Matrix)}
    if len(shapes) > 1 and not all(1 in shape for shape in shapes):
        return False
    ours, theirs = _entries(a, b), _entries(b, a)
    return len(ours) == len(theirs) and all(
        _close(x, y, tolerance) for x, y in zip(ours, theirs, strict=True)
    )


def _close(a: Scalar, b: Scalar, tolerance: float) -> bool:
    gap = scalars.minus(a, b)
    if scalars.may_be_zero(gap):
        return True
    return tolerance > 0 and bool(scalars.ball(gap).abs_lower() <= abs(scalars.ball(a)) * tolerance)


def is_exact(value: Value | None) -> bool:
    return all(
        isinstance(x, Fraction) for x in (value.entries if isinstance(value, Matrix) else [value])
    )


def _is_sharp(value: Value) -> bool:
    return all(map(scalars.is_sharp, _entries(value, value)))


def compare(
    a: Expr,
    b: Expr,
    *,
    allowed: Callable[[Point], bool] | None = None,
    slack: Slack | None = None,
    points: Iterable[Point] | None = None,
    real: bool = True,
) -> Comparison:
    """Compare them wherever both are defined and the point is `allowed`."""
    if a == b:
        return Comparison(True)
    names = symbols(a) | symbols(b)
    commutes = not has_op(sub(a, b), "matrix", "tuple", "list", "ellipsis")
    if names and points is None and commutes and is_identically_zero(sub(a, b)):
        return Comparison(True)
    if points is None:
        far = _beyond_corners(sub(a, b), names)
        points = chain(friendly_points(names), far, generic_points(names)) if names else [{}]
    return _sample(a, b, filter(allowed, points) if allowed else points, slack, real)


def _beyond_corners(expr: Expr, names: frozenset[str]) -> list[Point]:
    """|x + 500| is x + 500 at every ordinary point."""
    if not has_op(expr, "abs", "min", "max", "sign", "sqrt"):
        return []
    far = 2 * max((number.value for number in numbers(expr)), default=Fraction(1)) + 1
    return [dict.fromkeys(names, sign * far) for sign in (1, -1)] if far > 9 else []


def _sample(
    a: Expr, b: Expr, points: Iterable[Point], slack: Slack | None, real: bool
) -> Comparison:
    real = real and not has_op(a, "i") and not has_op(b, "i")
    is_costly = has_op(a, *BINDERS) or has_op(b, *BINDERS)
    agreed, reason = 0, "No point was found where both have a value."
    for point in points:
        try:
            left, right = (evaluate(each, point, slack, real=real) for each in (a, b))
        except UndefinedError as error:
            reason = reason if point else f"This has no value: {error}."
            continue
        except UndecidedError as error:
            reason = str(error)
            if is_costly:
                break
            continue
        if not agree(left, right):
            return Comparison(False, "proved", point, left, right)
        if not slack and not (_is_sharp(left) and _is_sharp(right)):
            continue
        if not point:
            return Comparison(True, "proved" if is_exact(left) and is_exact(right) else "sampled")
        agreed += 1
        if agreed >= (_ENOUGH_WHEN_COSTLY if is_costly else _ENOUGH + 8):
            break
    return Comparison(True, "sampled") if agreed >= 3 else Comparison(None, reason=reason)


def same(a: Expr, b: Expr, slack: Slack | None = None) -> bool:
    """A quick test at a few positive points, for searching among many candidates."""
    names = symbols(a) | symbols(b)
    points = (p for p in generic_points(names) if all(scalars.sign(x) > 0 for x in p.values()))
    for count, point in enumerate(points if names else [{}]):
        try:
            left, right = evaluate(a, point, slack), evaluate(b, point, slack)
        except UndefinedError:
            continue
        except UndecidedError:
            return False
        if not agree(left, right):
            return False
        if count > 0 or not names:
            return True
    return False
