"""Whether an expression is worked out far enough to be an answer."""

from typing import Literal

from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.polynomials import Ring
from chalkmark.maths.tree import (
    CALCULUS,
    Call,
    Expr,
    Op,
    Relation,
    children,
    has_op,
    is_op,
    literal,
    size,
    symbols,
    walk,
)

Form = Literal["any", "simplified", "expanded", "factored"]

_OPERATIONS = (*CALCULUS, "det", "rank", "trace", "adj", "rref", "transpose")


def is_finished(value: Expr, form: Form = "any", posed: Expr | None = None) -> bool:
    if value == posed or has_op(value, *_OPERATIONS):
        return False
    if any(isinstance(node, Call | Relation) for node in walk(value)):
        return False
    if not symbols(value):
        return form == "factored" or not any(map(_is_arithmetic, walk(value)))
    match form:
        case "expanded":
            return not any(
                is_op(x, "mul", "pow") and has_op(x, "add") for x in walk(value)
            ) and _is_collected(value)
        case "factored":
            return _is_factored(value)
        case "simplified":
            return _is_collected(value) and (posed is None or size(value) <= 2 * size(posed))
    return True


def _is_arithmetic(node: Expr) -> bool:
    """A sum or product of plain numbers, or of matrices, which is still to be done."""
    if not is_op(node, "add", "mul", "pow"):
        return False
    parts = children(node)
    is_large_power = is_op(node, "pow") and (found := literal(parts[1])) and found.value > 9
    plain = sum(
        bool(literal(x))
        or is_op(x, "matrix")
        or (is_op(x, "div") and all(map(literal, children(x))))
        for x in parts
    )
    scales_matrix = is_op(node, "mul") and sum(is_op(x, "matrix") for x in parts) == 1
    return plain > 1 and not is_large_power and not scales_matrix


def _is_collected(value: Expr) -> bool:
    try:
        top, bottom = Ring([value]).quotient(value)
    except (UndecidedError, UndefinedError):
        return True
    return not (is_op(value, "add") and bottom.is_constant() and len(children(value)) > len(top))


def _factors(value: Expr) -> list[Expr]:
    match value:
        case Op("mul" | "neg" | "div", parts):
            return [factor for part in parts for factor in _factors(part)]
        case Op("pow", (base, _)):
            return _factors(base)
    return [value]


def _is_factored(value: Expr) -> bool:
    for factor in _factors(value):
        _, parts = Ring([factor]).quotient(factor)[0].factor()
        if sum(count for _, count in parts) > 1:
            return False
    return True
