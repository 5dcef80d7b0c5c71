"""Whether two equations, inequalities or systems have the same solutions."""

from collections.abc import Iterator
from itertools import islice, product

from chalkmark.maths import systems
from chalkmark.maths.comparison import Equality
from chalkmark.maths.conditions import difference, holds, is_equational
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import Point
from chalkmark.maths.polynomials import Ring
from chalkmark.maths.printing import to_text
from chalkmark.maths.sampling import describe_point, friendly_points, generic_points
from chalkmark.maths.tree import (
    Call,
    Expr,
    Op,
    Relation,
    Symbol,
    children,
    equation,
    has_op,
    is_op,
    map_children,
    op,
    sub,
    symbols,
    walk,
)

_SAME = "They have the same solutions."


def compare_statements(a: Expr, b: Expr, assumption: Expr) -> Equality:
    a, b = _named(a), _named(b)
    names = symbols(a) | symbols(b)
    if not names:
        same = holds(a, {}) == holds(b, {})
        return Equality(
            None if same else False, "Neither has an unknown." if same else "Only one is true."
        )
    # Clearing a denominator can bring in a root, and with one unknown the roots are compared.
    if (len(names) > 1 or not _divides_by_unknown(op("and", a, b))) and are_multiples(a, b):
        return Equality(True, "One is a multiple of the other.", "proved")
    real = not has_op(op("and", a, b), "i")
    witnessed = False
    for point in (
        _solutions(a, b, names) if is_equational(op("and", a, b)) and len(names) > 1 else ()
    ):
        witnessed = True
        if holds(a, point) != holds(b, point) and holds(
            assumption, {**_defaults(assumption), **point}
        ):
            return _witness(a, point)
    first, second = op("and", a, assumption), op("and", b, assumption)
    names |= symbols(assumption)
    for name, point in _lines(names):
        try:
            found = difference(first, second, name, point, real=real)
        except UndefinedError:
            continue
        if not found.none:
            return _witness(first, {**point, name: (found.lost or found.gained)[0]})
        witnessed = witnessed or bool(found.kept)
        if len(names) == 1 and (witnessed or not is_equational(op("and", a, b))):
            return Equality(True, _SAME, "proved" if found.proved else "sampled")
    if witnessed:
        return Equality(True, _SAME, "sampled")
    if len(names) == 1 and not (found := difference(a, b, min(names), real=False)).none:
        return _witness(a, {min(names): (found.lost or found.gained)[0]})
    return Equality(None, "No real solution of either was found.")


def _divides_by_unknown(expr: Expr) -> bool:
    return any(is_op(node, "div") and symbols(children(node)[1]) for node in walk(expr))


def _defaults(assumption: Expr) -> Point:
    return next(friendly_points(symbols(assumption)))


def _named(expr: Expr) -> Expr:
    """In a statement, y' and f(x) are unknowns of their own."""
    match expr:
        case Op("prime", (inner,)) | Op("derivative", (inner, _)) if isinstance(
            named := _named(inner), Symbol
        ):
            return Symbol(named.name + "'")
        case Relation(("=",), (Op("tuple", names), Op("tuple", values))) if len(names) == len(
            values
        ):
            return op("and", *(equation(_named(x), y) for x, y in zip(names, values, strict=True)))
        case Call():
            return Symbol(to_text(expr))
    return map_children(expr, _named)


def _witness(first: Expr, point: Point) -> Equality:
    which = "first" if holds(first, point, real=False) else "second"
    return Equality(False, f"{describe_point(point)} satisfies only the {which}.", "proved")


def are_multiples(a: Expr, b: Expr) -> bool:
    """The quick proof for equations, by polynomial algebra."""
    if not (isinstance(a, Relation) and isinstance(b, Relation) and a.signs == b.signs == ("=",)):
        return False
    try:
        ring = Ring(zeros := [sub(*a.args), sub(*b.args)])
        first, second = (ring.quotient(zero)[0] for zero in zeros)
    except UndecidedError:
        return False
    if first.is_constant() or second.is_constant():
        return False
    return bool(first * second.leading_coefficient() == second * first.leading_coefficient())


def _lines(names: frozenset[str]) -> Iterator[tuple[str, Point]]:
    """Each unknown in turn, with the others held at a few points."""
    for name in sorted(names):
        others = names - {name}
        points = [*islice(friendly_points(others), 0, None, 2), *islice(generic_points(others), 5)]
        for point in points if others else [{}]:
            yield name, point


def _solutions(a: Expr, b: Expr, names: frozenset[str]) -> Iterator[Point]:
    for statement in (a, b):
        for zeros in systems_of(statement):
            yield from systems.solve(zeros, names).points


def systems_of(condition: Expr) -> list[list[Expr]]:
    """The condition as alternatives, each a list of expressions that are all zero."""
    if isinstance(condition, Relation):
        return [[sub(left, right) for left, sign, right in condition.links() if sign in "=≈"]]
    if not isinstance(condition, Op) or is_op(condition, "not"):
        return [[]]
    parts = [systems_of(part) for part in condition.args]
    if condition.name == "or":
        return [system for part in parts for system in part]
    return [[zero for system in each for zero in system] for each in islice(product(*parts), 32)]
