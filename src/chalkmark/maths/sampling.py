"""The points at which expressions are compared. The same names always get the same points."""

import math
import random
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache

from chalkmark.maths.evaluation import Point
from chalkmark.maths.scalars import Scalar, describe, is_real, to_float

_FRIENDLY = (1, 2, 3, -1, -2, 4, 5, 0)
_RANGES = (
    (0.1, 0.9), (1.1, 2.9), (-0.9, -0.1), (-4, -1.1), (3.2, 6), (0.1, 1.5), (-3, 3), (7, 14),
    (-14, -5), (-3, 3), (-1, 1), (20, 60), (-60, -20), (-6, 6), (101, 400), (0.01, 0.1),
)  # fmt: skip
ROUNDS = len(_RANGES)


@lru_cache(maxsize=4096)
def generic_value(name: str, turn: int) -> Fraction:
    """A value too irregular to satisfy an equation by chance."""
    low, high = _RANGES[turn % ROUNDS]
    return Fraction(round(random.Random(f"{name} {turn}").uniform(low, high) * 10_007), 10_007)


def generic_points(names: Iterable[str]) -> Iterator[Point]:
    ordered = sorted(names)
    for turn in range(ROUNDS):
        yield {name: generic_value(name, turn) for name in ordered}
    # Domains such as x > y > 0 need the variables in ranges of their own.
    for turn in range(ROUNDS if len(ordered) > 1 else 0):
        yield {
            name: generic_value(name, turn * (at + 1) + 4 * at) for at, name in enumerate(ordered)
        }


def friendly_points(names: Iterable[str]) -> Iterator[Point]:
    """Small whole numbers, which a student can check by hand."""
    ordered = sorted(names)
    for turn in range(len(_FRIENDLY)):
        yield {n: Fraction(_FRIENDLY[(turn + at) % len(_FRIENDLY)]) for at, n in enumerate(ordered)}


def describe_point(point: Point, names: Iterable[str] | None = None) -> str:
    shown = sorted(point if names is None else set(names) & set(point))
    return ", ".join(f"{name} = {_describe_value(point[name])}" for name in shown)


def _describe_value(value: Scalar) -> str:
    """π/6 rather than 0.523599."""
    if isinstance(value, Fraction) or not is_real(value):
        return describe(value)
    twelfths = to_float(value) * 12 / math.pi
    if not 0.5 < abs(twelfths) < 100 or abs(twelfths - round(twelfths)) > 1e-10:
        return describe(value)
    share = Fraction(round(twelfths), 12)
    top = {1: "", -1: "-"}.get(share.numerator, str(share.numerator))
    return f"{top}π" if share.denominator == 1 else f"{top}π/{share.denominator}"
