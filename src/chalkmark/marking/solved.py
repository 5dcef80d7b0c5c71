"""Statements that give an unknown its values, and the ways in which students write them."""

from fractions import Fraction
from typing import TYPE_CHECKING

from chalkmark.marking.arithmetic import Precision
from chalkmark.maths.conditions import Difference, holds
from chalkmark.maths.evaluation import Slack
from chalkmark.maths.roots import is_periodic
from chalkmark.maths.rounding import figures, is_decimal, last_place
from chalkmark.maths.tree import (
    Expr,
    Number,
    Op,
    Relation,
    Symbol,
    has_op,
    is_op,
    literal,
    map_children,
    number,
    numbers,
    op,
    substitute,
    symbols,
    walk,
)
from chalkmark.maths.units import DEGREE, has_dimension, units_in, without_units

if TYPE_CHECKING:
    from chalkmark.marking.board import Board

_TURNS = range(-9, 10)


def assignments(condition: Expr) -> list[tuple[str, Expr]]:
    """The values in `x = 2`, `2 = x` or `x = 2 or x = 3`; none for any other statement."""
    match condition:
        case Relation(("=" | "≈",), (Symbol(name), value)) if not symbols(value):
            return [(name, value)]
        case Relation(("=" | "≈",), (value, Symbol(name))) if not symbols(value):
            return [(name, value)]
        case Op("or" | "and", parts) if all(found := [assignments(part) for part in parts]):
            return [pair for pairs in found for pair in pairs]
    return []


def is_solved(condition: Expr) -> bool:
    """Whether the unknown stands alone in each of its relations."""
    sides = [side for node in walk(condition) if isinstance(node, Relation) for side in node.args]
    return all(isinstance(side, Symbol) or not symbols(side) for side in sides)


def as_meant(condition: Expr, board: "Board") -> Expr:
    """Angles get the degree sign that was left off, and `+ 2πn` its whole numbers."""
    if has_dimension(condition):
        condition = without_units(condition)
    names = symbols(condition)
    if not any(is_periodic(each, name) for each in board.problem.conditions for name in names):
        return condition
    if board.problem.in_degrees:
        condition = in_degrees(condition)
    for counter in names & {"n", "k"} - board.problem.variables:
        return op("or", *(substitute(condition, {counter: number(turn)}) for turn in _TURNS))
    return condition


def in_degrees(condition: Expr) -> Expr:
    if is_op(condition, "or", "and"):
        return map_children(condition, in_degrees)
    if units_in(condition) or has_op(condition, "pi", "sin", "cos", "tan", "asin", "acos", "atan"):
        return condition
    if not isinstance(condition, Relation) or any(len(symbols(x)) > 1 for x in condition.args):
        return condition
    if has_op(condition, "add") and not is_solved(condition):
        return condition
    return map_children(condition, lambda x: x if symbols(x) else op("quantity", x, DEGREE))


def rounding_in(condition: Expr, precision: Precision) -> Slack:
    """A stated value may be rounded, and further out if it comes from rounded ones."""
    stated = [literal(value) for _, value in assignments(condition)]
    if isinstance(condition, Relation):
        stated += [x for side in condition.args if (x := literal(side)) and figures(x) > 2]

    def radius(found: Number) -> Fraction:
        if not is_decimal(found) or (found.value in precision.given and found not in stated):
            return Fraction(0)
        if found in stated:
            return last_place(found) * (
                Fraction(3, 2) if precision.rounded and figures(found) > 2 else Fraction(1, 2)
            )
        is_long = last_place(found) < Fraction(1, 10) and figures(found) > 1
        return last_place(found) / 2 if is_long else Fraction(0)

    return radius


def is_near(found: Difference, condition: Expr, name: str, board: "Board") -> bool:
    """Whether each solution that the line gains is one that it lost, rounded."""
    if not any(map(is_decimal, numbers(condition))):
        return False
    slack = rounding_in(condition, board.precision)
    near = sum(holds(condition, {name: value}, slack) for value in found.lost)
    return near >= len(found.gained)
