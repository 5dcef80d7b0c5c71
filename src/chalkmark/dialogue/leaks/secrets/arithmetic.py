"""The part that a number plays in a calculation."""

import math
from collections.abc import Iterator

from chalkmark.dialogue.leaks.reading.mentions import Mention
from chalkmark.dialogue.leaks.secrets.values import Amount, amount_of, is_worked_out
from chalkmark.maths.tree import (
    Expr,
    Number,
    Op,
    Relation,
    Symbol,
    children,
    has_op,
    is_op,
    literal,
    numbers,
    sign_choices,
    size,
    symbols,
    walk,
)
from chalkmark.maths.units import without_units

_COLLECTIONS = ("tuple", "list", "set", "items")


def is_finished(expr: Expr, answer: Expr, *, to_simplify: bool) -> bool:
    """Whether it could be handed in as it is, unlike `15/3` or `2.5 × 8`."""
    if _is_in_mixed_units(expr):
        return True
    expr = without_units(expr)
    if isinstance(expr, Relation) or symbols(expr):
        return False
    if literal(expr) or expr == without_units(answer) or _is_mixed_number(expr):
        return True
    if fraction := _fraction(expr):
        return math.gcd(*fraction) == 1 and fraction[1] != 1
    if to_simplify:
        return sorted(n.value for n in numbers(expr)) == sorted(n.value for n in numbers(answer))
    is_irrational = has_op(expr, "pi", "e", "i", "sqrt", "ln")
    return is_irrational and size(expr) <= size(answer) + 3 and not literal(answer)


def values_of(expr: Expr) -> Iterator[tuple[Expr, Amount]]:
    for member in children(expr) if is_op(expr, *_COLLECTIONS) else (expr,):
        for choice in sign_choices(member):
            if amount := amount_of(choice):
                yield choice, amount


def base_name(symbol: Symbol) -> str:
    return symbol.name.partition("_")[0].lower()


def has_subject(mention: Mention) -> bool:
    return any(_is_a_name(side) or not is_worked_out(side) for side in mention.equals)


def _is_a_name(expr: Expr) -> bool:
    """As x and |z| are."""
    return isinstance(children(expr)[0] if is_op(expr, "abs", "norm") else expr, Symbol)


def _is_in_mixed_units(expr: Expr) -> bool:
    """As 2 hours 30 minutes is."""
    parts = children(expr) if is_op(expr, "add") else ()
    return len({children(each)[1] for each in parts if is_op(each, "quantity")}) == len(parts) > 1


def is_computed(mention: Mention) -> bool:
    """Whether it ends a calculation, as in `7 - 2 = 5`."""
    sides = (without_units(side) for side in mention.equals)
    return mention.is_last and any(size(side) > 1 and not _has_letters(side) for side in sides)


def _has_letters(expr: Expr) -> bool:
    return any(isinstance(node, Symbol) and len(node.name) == 1 for node in walk(expr))


def _fraction(expr: Expr) -> tuple[int, int] | None:
    match expr:
        case Op("neg", (inner,)):
            return _fraction(inner)
        case Op("div" | "ratio", (top, bottom)):
            a, b = literal(top), literal(bottom)
            if a and b and a.value.denominator == b.value.denominator == 1:
                return int(a.value), int(b.value)
    return None


def _is_mixed_number(expr: Expr) -> bool:
    match expr:
        case Op("add", (Number(), Op("div") as part)):
            # The reader gives a place in the text to the fraction of `1 + 1/2`, but not of `1 1/2`.
            return part.span is None
    return False
