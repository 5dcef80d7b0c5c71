"""Where an expression in one unknown is zero: exactly for polynomials, by a scan for the rest."""

from dataclasses import dataclass
from fractions import Fraction
from typing import cast

import numpy as np
from flint import acb, fmpq, fmpq_poly

from chalkmark.maths import scalars
from chalkmark.maths.curves import Curve, Floats, curve
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import Point, scalar, try_scalar
from chalkmark.maths.polynomials import Ring, to_fraction
from chalkmark.maths.scalars import Scalar, around, may_be_zero, minus, over, plus, times
from chalkmark.maths.tree import Expr, Op, symbols, walk

_NEAR = np.arange(-1600, 1601) / 80 + 1e-3 / 7
_FAR = np.geomspace(20.1, 1e35, 700)
_TINY = np.geomspace(1e-35, 1e-2, 140)
_GRID = np.unique(np.concatenate([_NEAR, _FAR, -_FAR, _TINY, -_TINY]))
_PERIODIC = ("sin", "cos", "tan", "sec", "csc", "cot")
WINDOW = 13.0
"""The roots of a periodic expression are sought this far from zero, a little over 4π."""


@dataclass(frozen=True, slots=True)
class Roots:
    values: tuple[Scalar, ...] = ()
    complete: bool = True
    """Whether these are proved to be all of them."""
    everywhere: bool = False


def is_periodic(expr: Expr, name: str) -> bool:
    return any(isinstance(n, Op) and n.name in _PERIODIC and name in symbols(n) for n in walk(expr))


def find_roots(expr: Expr, name: str, point: Point, *, real: bool = True) -> Roots:
    """Points where `expr` is undefined, such as the 1 of (x² - 1)/(x - 1), are never roots."""
    ring = Ring([expr])
    top, _ = ring.quotient(expr)
    if ring.degree(top, name) is None:
        return _scan(expr, name, point)
    sizes = [scalar(each, point) for each in ring.coefficients(top, name)]
    while sizes and may_be_zero(sizes[-1]):
        sizes.pop()
    if not sizes:
        return Roots(everywhere=True)
    found = [root for root in _polynomial_roots(sizes) if not real or scalars.is_real(root)]
    kept = [root for root in found if try_scalar(expr, {**point, name: root}) is not None]
    return Roots(tuple(sorted(kept, key=scalars.to_float)))


def _polynomial_roots(sizes: list[Scalar]) -> list[Scalar]:
    if len(sizes) <= 2:
        return [over(-sizes[0], sizes[1])] if len(sizes) == 2 else []
    exact = [fmpq(*size.as_integer_ratio()) for size in sizes if isinstance(size, Fraction)]
    if len(exact) == len(sizes):
        roots: list[Scalar] = []
        for factor, _ in fmpq_poly(exact).factor()[1]:
            if factor.degree() == 1:
                roots.append(to_fraction(-factor[0] / factor[1]))
            else:
                roots += [root for root, _ in cast("list[tuple[acb, int]]", factor.complex_roots())]
        return roots
    if len(sizes) == 3:
        c, b, a = sizes
        discriminant = minus(times(b, b), times(Fraction(4), times(a, c)))
        gap = scalars.raised(discriminant, Fraction(1, 2), real=False)
        return [
            over(plus(-b, each), plus(a, a))
            for each in ([gap] if may_be_zero(gap) else [gap, -gap])
        ]
    approximate = [complex(scalars.ball(size)) for size in reversed(sizes)]
    if not np.isfinite(approximate).all():
        raise UndecidedError("A number here is too large to work out.")
    return [_blurred(complex(root)) for root in np.roots(approximate)]


def _blurred(root: complex) -> acb:
    radius = around(0.0, 1e-7 * abs(root))
    return acb(root.real, root.imag) + radius + radius * acb(0, 1)


def _scan(expr: Expr, name: str, point: Point) -> Roots:
    function = curve(expr, name, point)
    grid = _GRID[np.abs(_GRID) < WINDOW] if is_periodic(expr, name) else _GRID
    values = function(grid)
    ordinary = values[(np.abs(grid) > 0.01) & (np.abs(grid) < 5) & np.isfinite(values)]
    probe = grid[np.isfinite(values) & (np.abs(grid) > 0.3) & (np.abs(grid) < 5)][::97]
    is_flat = len(ordinary) and np.abs(ordinary).max() < 1e-9 and len(probe)
    if is_flat and all(_vanishes(expr, {**point, name: Fraction(x)}) for x in probe[:6]):
        return Roots(everywhere=True, complete=False)
    with np.errstate(all="ignore"):
        guesses = [0.0, *_crossings(function, grid, values), *_touches(function, grid, values)]
    roots: dict[float, Scalar] = {}
    for guess in sorted(guesses, key=abs)[:120]:
        if not any(abs(guess - other) <= 1e-6 * abs(other) for other in roots):
            root = _confirmed(expr, name, point, guess)
            if root is not None:
                roots[scalars.to_float(root)] = root
    return Roots(tuple(roots[key] for key in sorted(roots)), complete=False)


def _crossings(function: Curve, grid: Floats, values: Floats) -> list[float]:
    """Changes of sign, and the edges of the domain, each narrowed down to one point."""

    def kind(ys: Floats) -> Floats:
        return np.nan_to_num(np.sign(ys), nan=2.0)

    (changes,) = np.nonzero(kind(values[:-1]) != kind(values[1:]))
    changes = changes[np.argsort(np.abs(np.log(np.abs(grid[changes]))))[:120]]
    low, high, rows = grid[changes], grid[changes + 1], np.arange(len(changes))
    for _ in range(10 if len(changes) else 0):
        xs = np.linspace(low, high, 33, axis=1)
        kinds = kind(function(xs))
        first = np.maximum(np.argmax(kinds != kinds[:, :1], axis=1), 1)
        low, high = xs[rows, first - 1], xs[rows, first]
    return [float(x) for x in (low + high) / 2]


def _touches(function: Curve, grid: Floats, values: Floats) -> list[float]:
    """Dips towards zero that do not cross it, as at a double root."""
    size = np.abs(values)
    dips = (size[1:-1] < size[:-2]) & (size[1:-1] <= size[2:]) & (values[:-2] * values[2:] > 0)
    (found,) = np.nonzero(dips & (size[1:-1] < 0.6 * np.maximum(size[:-2], size[2:])))
    found = found[np.abs(grid[found + 1]) > 1e-2][:40]
    low, high, rows = grid[found], grid[found + 2], np.arange(len(found))
    for _ in range(8 if len(found) else 0):
        xs = np.linspace(low, high, 33, axis=1)
        best = np.clip(np.argmin(np.nan_to_num(np.abs(function(xs)), nan=np.inf), axis=1), 1, 31)
        low, high = xs[rows, best - 1], xs[rows, best + 1]
    return [float(x) for x in (low + high) / 2]


def _vanishes(expr: Expr, point: Point) -> bool:
    value = try_scalar(expr, point)
    return value is not None and may_be_zero(value)


def _confirmed(expr: Expr, name: str, point: Point, guess: float) -> Scalar | None:
    """The root at `guess`, exact if it is a simple fraction or such a multiple of π."""
    for unit in (Fraction(1), acb.pi()):
        share = guess / scalars.to_float(unit)
        simple = Fraction(share).limit_denominator(720)
        if abs(simple - share) <= 1e-7 * abs(share) and abs(share) < 1e6:
            exact = times(simple, unit)
            try:
                if may_be_zero(scalar(expr, {**point, name: exact})):
                    return exact
            except UndefinedError:
                return None
            except UndecidedError:
                break
    for radius in (1e-12, 1e-7) if guess else ():
        root = around(guess, abs(guess) * radius)
        value = try_scalar(expr, {**point, name: root})
        aside = try_scalar(expr, {**point, name: Fraction(guess * 1.01)})
        if value is not None and aside is not None and may_be_zero(value):
            stands_out = scalars.ball(value).rad() < abs(scalars.ball(aside)) / 50
            return root if stands_out else None
    return None
