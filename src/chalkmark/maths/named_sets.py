"""Unions, intersections and differences of sets that are known only by name."""

from itertools import combinations

from chalkmark.maths.comparison import Equality
from chalkmark.maths.tree import Expr, Symbol, children, is_op, symbols, walk

_OPERATIONS = ("union", "intersection", "without")
_MOST_SETS = 8


def compare_named_sets(a: Expr, b: Expr) -> Equality | None:
    """By each region of the Venn diagram. None unless both are built from names alone."""
    names = sorted(symbols(a) | symbols(b))
    nodes = (*walk(a), *walk(b))
    if len(names) > _MOST_SETS or not all(
        isinstance(node, Symbol) or is_op(node, *_OPERATIONS) for node in nodes
    ):
        return None
    for inside in (x for count in range(len(names)) for x in combinations(names, count + 1)):
        if _contains(a, inside) != _contains(b, inside):
            which = "first" if _contains(a, inside) else "second"
            evidence = f"A member of {' and '.join(inside)} alone is only in the {which}."
            return Equality(False, evidence, "proved")
    return Equality(True, "They have the same members.", "proved")


def _contains(expr: Expr, inside: tuple[str, ...]) -> bool:
    if isinstance(expr, Symbol):
        return expr.name in inside
    first, *rest = (_contains(part, inside) for part in children(expr))
    if is_op(expr, "without"):
        return first and not any(rest)
    return any((first, *rest)) if is_op(expr, "union") else all((first, *rest))
