"""Whether an answer with the right value is also written as the question asks."""

from collections.abc import Iterator
from math import gcd

from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.polynomials import Ring
from chalkmark.maths.tree import (
    Expr,
    Number,
    Op,
    Symbol,
    children,
    has_op,
    is_op,
    literal,
    size,
    symbols,
    walk,
)
from chalkmark.maths.units import without_units
from chalkmark.practice.exercises.exercise import AnswerForm

_FUNCTIONS = ("sin", "cos", "tan", "asin", "acos", "atan", "log")
_COLLECTIONS = ("tuple", "list", "matrix", "row", "set", "items")
_WORK_IT_OUT = "That has the right value. Now work it out."


def fault_of_form(claim: Expr, key: Expr, form: AnswerForm) -> str | None:
    """What is still to do, in words for the student."""
    claim, key = without_units(claim), without_units(key)
    match form:
        case AnswerForm.FACTORED if _pieces(claim) < _pieces(key) or _has_common_factor(claim, key):
            return "That is equal to it, but it is not fully factored yet."
        case AnswerForm.EXPANDED if not _is_expanded(claim, key):
            return "That is equal to it. Now multiply out every bracket and collect like terms."
        case AnswerForm.SIMPLIFIED if not _is_simplified(claim, key):
            return "That is equal to it, but it can be simplified further."
    if is_plain(key) and not is_plain(claim):
        return _WORK_IT_OUT
    if not symbols(key) and any(has_op(claim, f) and not has_op(key, f) for f in _FUNCTIONS):
        return _WORK_IT_OUT
    return None


def is_plain(expr: Expr) -> bool:
    """A number as one would give it: whole, decimal, a fraction, mixed, or times a power of ten."""
    match expr:
        case Op("neg" | "plus_minus", (inner,)):
            return is_plain(inner)
        case Op("div", (top, bottom)):
            return bool(literal(top) and literal(bottom))
        case Op("add", (Number(), Op("div", (Number(top), Number(bottom))))):
            return top < bottom
        case Op("mul", (mantissa, Op("pow", (Number(base), exponent)))):
            return bool(base == 10 and literal(mantissa) and literal(exponent))
        case Op(name, parts) if name in _COLLECTIONS:
            return all(map(is_plain, parts))
    return isinstance(expr, Number)


def _factors(expr: Expr) -> Iterator[Expr]:
    """With repeats: `(x + 1)^2` gives `x + 1` twice."""
    match expr:
        case Op("neg" | "mul" | "div", parts):
            for part in parts:
                yield from _factors(part)
        case Op("pow", (base, Number(times))) if times.denominator == 1 and times < 100:
            yield from list(_factors(base)) * int(times)
        case _:
            yield expr


def _pieces(expr: Expr) -> int:
    return sum(1 for factor in _factors(expr) if symbols(factor))


def _has_common_factor(claim: Expr, key: Expr) -> bool:
    """`(2x + 4)(x + 1)` leaves a 2 inside, which matters if the key takes it out."""

    def leaves_one(expr: Expr) -> bool:
        sums = (factor for factor in _factors(expr) if is_op(factor, "add"))
        return any(gcd(*map(_whole_coefficient, children(each))) > 1 for each in sums)

    return leaves_one(claim) and not leaves_one(key)


def _whole_coefficient(term: Expr) -> int:
    first = next(_factors(term), term)
    return first.value.numerator if isinstance(first, Number) and not has_op(term, "div") else 1


def _terms(expr: Expr) -> tuple[Expr, ...]:
    return children(expr) if is_op(expr, "add") else (expr,)


def _is_expanded(claim: Expr, key: Expr) -> bool:
    return _brackets(claim) <= _brackets(key) and len(_terms(claim)) <= len(_terms(key))


def _brackets(expr: Expr) -> int:
    return sum(is_op(node, "add") for term in _terms(expr) for node in walk(term))


def _is_simplified(claim: Expr, key: Expr) -> bool:
    """No more letters or operations than the key has, and nothing left to cancel."""
    if _letters(claim) > _letters(key) or size(claim) > size(key) + 3:
        return False
    if not symbols(key):
        return _largest(claim) <= _largest(key) or isinstance(literal(claim), Number)
    return not any(map(_cancels, walk(claim)))


def _letters(expr: Expr) -> int:
    return sum(isinstance(node, Symbol) for node in walk(expr))


def _largest(expr: Expr) -> float:
    return max((float(node.value) for node in walk(expr) if isinstance(node, Number)), default=0)


def _cancels(node: Expr) -> bool:
    if not is_op(node, "div"):
        return False
    try:
        ring = Ring([node])
        top, bottom = (ring.quotient(part)[0] for part in children(node))
    except UndecidedError:
        return False
    wholes = (gcd(*map(_whole_coefficient, _terms(part))) for part in children(node))
    return not top.gcd(bottom).is_constant() or gcd(*wholes) > 1
