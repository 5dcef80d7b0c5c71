"""Equations, inequalities and sets as conditions on an unknown, and how two conditions differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import floor

from chalkmark.maths import scalars
from chalkmark.maths.comparison import agree
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import Point, Slack, Value, evaluate
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.roots import WINDOW, find_roots, is_periodic
from chalkmark.maths.scalars import Scalar
from chalkmark.maths.tree import (
    Expr,
    Op,
    Relation,
    equation,
    has_op,
    is_op,
    map_children,
    op,
    sign_choices,
    sub,
    symbols,
    walk,
)

_INTERVALS = {"tuple": "<<", "list": "≤≤", "open_closed": "<≤", "closed_open": "≤<"}
_ACCEPTED = {"<": (-1,), "≤": (-1, 0), ">": (1,), "≥": (0, 1)}
SETS = (*_INTERVALS, "set", "union", "intersection", "without", "reals")


def is_condition(expr: Expr) -> bool:
    return isinstance(expr, Relation) or is_op(expr, "and", "or", "not")


def membership(member: Expr, collection: Expr) -> Expr:
    """`member ∈ collection`, written out with equations and inequalities."""
    match collection:
        case Op(name, (low, high)) if name in _INTERVALS:
            return Relation(tuple(_INTERVALS[name]), (low, member, high))
        case Op("set" | "items", values):
            return op("or", *(plain(equation(member, value)) for value in values))
        case Op("union" | "intersection" as name, parts):
            return op("or" if name == "union" else "and", *(membership(member, x) for x in parts))
        case Op("without", (whole, *removed)):
            return op(
                "and",
                membership(member, whole),
                *(op("not", membership(member, x)) for x in removed),
            )
        case Op("reals"):
            return op("and")
        case _ if is_condition(collection):
            return plain(collection)
        case _ if not symbols(collection) and not has_op(collection, *SETS, "matrix"):
            return equation(member, collection)
    raise UndecidedError("This is not a set of numbers.")


def plain(condition: Expr) -> Expr:
    """Without ∈ and ±."""
    match condition:
        case Relation(("∈",), (member, collection)):
            return membership(member, collection)
        case Relation(signs) if len(options := sign_choices(condition)) > 1:
            return op("and" if "≠" in signs else "or", *options)
        case Op("and" | "or" | "not"):
            return map_children(condition, plain)
    return condition


def holds(condition: Expr, point: Point, slack: Slack | None = None, *, real: bool = True) -> bool:
    """A relation does not hold where one of its sides has no value."""
    match condition:
        case Op("and" | "or" as name, parts):
            return (all if name == "and" else any)(holds(x, point, slack, real=real) for x in parts)
        case Op("not", (inner,)):
            return not holds(inner, point, slack, real=real)
        case Relation(signs, sides):
            try:
                values = [evaluate(side, point, slack, real=real) for side in sides]
                return all(map(related, values, signs, values[1:]))
            except UndefinedError:
                return False
    raise UndecidedError("This is not a statement.")


def related(a: Value, sign: str, b: Value) -> bool:
    if sign in ("=", "≈", "≠", "≡"):
        return agree(a, b) != (sign == "≠")
    if isinstance(a, Matrix) or isinstance(b, Matrix) or sign not in _ACCEPTED:
        raise UndecidedError("These cannot be put in order.")
    if isinstance(a, float) or isinstance(b, float):
        left, right = (x if isinstance(x, float) else 0.0 for x in (a, b))
        return (left > right) - (left < right) in _ACCEPTED[sign]
    return scalars.sign(scalars.minus(a, b)) in _ACCEPTED[sign]


def is_equational(condition: Expr) -> bool:
    relations = [node for node in walk(condition) if isinstance(node, Relation)]
    return all(set(each.signs) <= {"=", "≈"} for each in relations) and not has_op(condition, "not")


def _boundaries(condition: Expr) -> Iterator[Expr]:
    """Expressions at whose zeros the condition may change."""
    for node in walk(condition):
        match node:
            case Relation():
                yield from (
                    sub(a, b) for a, _, b in node.links() if not has_op(sub(a, b), "infinity")
                )
            case Op("div", (_, edge)) | Op("sqrt" | "ln" | "log" | "root" | "abs", (edge, *_)):
                yield edge
            case Op("pow", (edge, Op("neg" | "div"))):
                yield edge
            case Op("tan" | "sec", (angle,)):
                yield op("cos", angle)


def boundary_points(condition: Expr, name: str) -> list[Scalar]:
    edges = (each for each in dict.fromkeys(_boundaries(condition)) if name in symbols(each))
    return [root for edge in edges for root in find_roots(edge, name, {}).values]


def critical_points(
    conditions: Sequence[Expr], name: str, point: Point, *, real: bool = True
) -> tuple[list[Scalar], bool]:
    """Every boundary of the conditions and a point in each gap, and whether that is certain."""
    edges: list[Scalar] = []
    complete = True
    for expr in dict.fromkeys(each for condition in conditions for each in _boundaries(condition)):
        if name in symbols(expr):
            found = find_roots(expr, name, point, real=real)
            complete = complete and found.complete
            edges += [root for root in found.values if not any(agree(root, x) for x in edges)]
    line = sorted(map(scalars.to_float, filter(scalars.is_real, edges)))
    if line and not -1e300 < line[0] <= line[-1] < 1e300:
        raise UndecidedError("A number here is too large to work out.")
    gaps = [_simplest_between(low, high) for low, high in pairwise(line)]
    ends = [floor(line[0]) - 1, floor(line[-1]) + 1] if line else [1, 2, -1]
    points = [*edges, *gaps, *map(Fraction, ends)]
    if any(is_periodic(condition, name) for condition in conditions):
        points = [x for x in points if scalars.magnitude(x) < WINDOW - 0.2]
    return points, complete


def _simplest_between(low: float, high: float) -> Fraction:
    middle = Fraction(low + high) / 2
    rounded = (round(middle, places) for places in range(4))
    return next((x for x in rounded if low + 1e-9 < x < high - 1e-9), middle)


@dataclass(frozen=True, slots=True)
class Difference:
    kept: tuple[Scalar, ...]
    lost: tuple[Scalar, ...]
    """Values that satisfy the first condition and not the second."""
    gained: tuple[Scalar, ...]
    proved: bool

    @property
    def none(self) -> bool:
        return not self.lost and not self.gained


def difference(
    before: Expr, after: Expr, name: str, point: Point | None = None, *, real: bool = True
) -> Difference:
    points, complete = critical_points([before, after], name, point or {}, real=real)
    groups: dict[tuple[bool, bool], list[Scalar]] = {}
    for value in sorted(points, key=scalars.magnitude):
        here = {**(point or {}), name: value}
        key = holds(before, here, real=real), holds(after, here, real=real)
        groups.setdefault(key, []).append(value)
    kept, lost, gained = (
        tuple(groups.get(key, ())) for key in ((True, True), (True, False), (False, True))
    )
    return Difference(kept, lost, gained, complete)
