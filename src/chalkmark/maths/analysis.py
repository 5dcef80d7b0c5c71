"""Limits, definite integrals and infinite sums by numerical work. Each gives None when unsure."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction

import numpy as np
from flint import acb

from chalkmark.maths import scalars
from chalkmark.maths.curves import Curve, Floats, curve
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.scalars import Scalar, around, magnitude, minus
from chalkmark.maths.tree import Expr

# Odd and even, so that (-1)^n cannot pass for convergent.
_FAR = (2**30 + 1, 2**45, 2**60 + 1)
_TOLERANCE = 1e-10


def limit(
    function: Callable[[Scalar], Scalar], goal: Scalar | float, side: int
) -> Scalar | float | None:
    if isinstance(goal, float):
        return _settled(function, [Fraction(far if goal > 0 else -far) for far in _FAR])
    found = []
    for direction in (side,) if side else (1, -1):
        try:
            found.append(
                _settled(function, [scalars.plus(goal, Fraction(direction, n)) for n in _FAR])
            )
        except UndefinedError:
            continue
    match found:
        case [only]:
            return only
        case [above, below] if above is None or below is None:
            return None
        case [float() as above, float() as below] if above == below:
            return above
        case [acb() as above, acb() as below] if above.overlaps(below):
            return above.union(below)
    raise UndefinedError("the limit does not exist")


def _settled(function: Callable[[Scalar], Scalar], approach: list[Scalar]) -> acb | float | None:
    try:
        first, second, third = values = [function(x) for x in approach]
    except UndecidedError:
        return None
    if not all(map(scalars.is_sharp, values)):
        return None
    early, late = magnitude(minus(second, first)), magnitude(minus(third, second))
    if late <= early / 20 + 1e-40 and late < 1e-6 * max(1.0, magnitude(third)) < math.inf:
        return around(third, late / 10 + 1e-30)
    signs = (
        {scalars.sign(value) for value in values} if all(map(scalars.is_real, values)) else set()
    )
    if len(signs) == 1 and late >= 0.99 * early > 1 and magnitude(third) >= magnitude(second):
        return math.inf * signs.pop()
    return None


def integral(
    body: Expr, variable: str, lower: float, upper: float, point: Mapping[str, Scalar]
) -> acb | None:
    try:
        function = curve(body, variable, point)
    except UndecidedError:
        return None
    if lower == upper:
        return acb(0)
    if lower > upper:
        found = integral(body, variable, upper, lower, point)
        return None if found is None else -found
    with np.errstate(all="ignore"):
        estimate = _adaptive(_on_unit_interval(function, lower, upper))
    return None if estimate is None else around(*estimate)


def _on_unit_interval(function: Curve, lower: float, upper: float) -> Curve:
    """A change of variable that also flattens both ends, where integrands tend to be singular."""

    def changed(t: Floats) -> Floats:
        s, rest = t * t * (3 - 2 * t), (1 - t) ** 2 * (1 + 2 * t)
        if math.isinf(lower) and math.isinf(upper):
            x, stretch = 1 / rest - 1 / s, 1 / rest**2 + 1 / s**2
        elif math.isinf(lower) or math.isinf(upper):
            x, stretch = (lower + s / rest if math.isinf(upper) else upper - s / rest), 1 / rest**2
        else:
            x, stretch = lower + (upper - lower) * s, np.full_like(t, upper - lower)
        return function(x) * stretch * 6 * t * (1 - t)

    return changed


_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(15)


def _adaptive(function: Curve) -> tuple[float, float] | None:
    """The integral over (0, 1) and a bound on its error, halving each panel until it settles."""

    def panels(starts: Floats, width: float) -> Floats:
        values = function(starts[:, None] + width * (_NODES + 1) / 2)
        return np.asarray(values @ _WEIGHTS * width / 2)

    starts, width, total = np.arange(7) / 7, 1 / 7, 0.0
    coarse = panels(starts, width)
    scale = float(np.abs(coarse).sum())
    for _ in range(30):
        width /= 2
        left, right = panels(starts, width), panels(starts + width, width)
        if not np.isfinite(left + right).all() or len(starts) > 500 or not scale < math.inf:
            return None
        rough = np.abs(left + right - coarse) > _TOLERANCE * scale
        total += float((left + right)[~rough].sum())
        if not rough.any():
            return total, 300 * _TOLERANCE * scale
        starts = np.concatenate([starts[rough], starts[rough] + width])
        coarse = np.concatenate([left[rough], right[rough]])
    return None


def smooth_integral(function: Callable[[Scalar], Scalar], lower: float, upper: float) -> acb | None:
    """The outer integral of a double one, where each value is costly."""
    if math.isinf(upper - lower):
        return None
    estimates = []
    for count in (9, 14):
        nodes, weights = np.polynomial.legendre.leggauss(count)
        xs = lower + (upper - lower) * (nodes + 1) / 2
        values = [scalars.to_float(function(Fraction(x))) for x in xs]
        estimates.append(float(weights @ values) * (upper - lower) / 2)
    error = 1e-7 * max(abs(estimates[1]), 1e-3)
    return around(estimates[1], error) if abs(estimates[0] - estimates[1]) < error else None


def fast_series(term: Callable[[int], Scalar], start: int) -> acb | None:
    """The sum of a series whose terms die away at least geometrically."""
    if not all(magnitude(term(start + index)) < 1e-22 for index in (600, 601)):
        return None
    total = acb(0)
    for index in range(start, start + 600):
        total += scalars.ball(term(index))
    return around(total, 1e-18)
