"""What a bare formula calls for. "Differentiate sin(x^2)" never says "chain rule"."""

import re
from collections.abc import Sequence

from chalkmark.maths import MathsError, find_maths
from chalkmark.maths.tree import Call, Expr, Op, Relation, Symbol, children, is_op, symbols, walk

_DERIVATIVE_ASKED = re.compile(r"differentiate|derivative", re.IGNORECASE)
_INTEGRAL_ASKED = re.compile(r"integrate|integral|antiderivative", re.IGNORECASE)
_ARITHMETIC = ("add", "neg", "mul", "div")


def techniques(problem: str) -> list[str]:
    """Names that a course might have for it, the most exact first."""
    try:
        formulas = [fragment.expr for fragment in find_maths(problem) if fragment.expr]
    except MathsError:
        return []
    if not formulas:
        return []
    nodes = [node for formula in formulas for node in walk(formula)]
    bodies = [each.args[-1] if isinstance(each, Relation) else each for each in formulas]
    if any(is_op(node, "limit") for node in nodes):
        return ["limit"]
    for node in nodes:
        if isinstance(node, Op) and node.name in ("integral", "definite"):
            whole = ["definite integral"] if node.name == "definite" else []
            return _for_integral([node.args[0]], whole)
    if _INTEGRAL_ASKED.search(problem):
        return _for_integral(bodies, [])
    if _DERIVATIVE_ASKED.search(problem) or any(map(_is_derivative, nodes)):
        implicit = ["implicit differentiation"] if any(map(_is_implicit, formulas)) else []
        return implicit + _for_derivative(bodies)
    return []


def _for_derivative(bodies: Sequence[Expr]) -> list[str]:
    parts = [node for body in bodies for node in walk(body)]
    calls_for = {
        "quotient rule": any(is_op(part, "div") and len(_varying(part)) == 2 for part in parts),
        "product rule": any(map(_is_product, parts)),
        "chain rule": any(map(_inner, parts)),
        "power rule": any(is_op(part, "pow") and symbols(children(part)[0]) for part in parts),
    }
    return [*(name for name, needed in calls_for.items() if needed), "derivative"]


def _for_integral(bodies: Sequence[Expr], whole: list[str]) -> list[str]:
    parts = [node for body in bodies for node in walk(body)]
    inners = [inner for part in parts if (inner := _inner(part))]
    factors = [factor for part in parts if _is_product(part) for factor in _varying(part)]
    method = []
    if not all(map(_is_polynomial, factors)) and all(map(_is_linear, inners)):
        method = ["integration by parts"]
    elif inners:
        method = ["integration by substitution", "u-substitution"]
    return [*method, *whole, "antiderivative", "indefinite integral", "integral"]


def _is_derivative(node: Expr) -> bool:
    return is_op(node, "derivative", "prime") or (isinstance(node, Call) and node.primes > 0)


def _is_implicit(formula: Expr) -> bool:
    return (
        isinstance(formula, Relation)
        and len(symbols(formula)) > 1
        and all(
            not isinstance(side, Symbol | Call) and not _is_derivative(side)
            for side in formula.args
        )
    )


def _varying(node: Expr) -> list[Expr]:
    return [child for child in children(node) if symbols(child)]


def _is_product(node: Expr) -> bool:
    """Of two things that vary together, unlike `a x`."""
    factors = _varying(node) if is_op(node, "mul") else []
    return sum(len(symbols(factor)) for factor in factors) > len(symbols(node))


def _inner(node: Expr) -> Expr | None:
    """The inside of a function or a power, if it is more than a letter."""
    if not isinstance(node, Op) or is_op(node, *_ARITHMETIC) or _is_derivative(node):
        return None
    return next((each for each in _varying(node) if not isinstance(each, Symbol)), None)


def _is_polynomial(expr: Expr) -> bool:
    return all(
        is_op(node, "add", "neg", "mul") or (node.name == "pow" and not symbols(node.args[1]))
        for node in walk(expr)
        if isinstance(node, Op) and symbols(node)
    )


def _is_linear(expr: Expr) -> bool:
    return _is_polynomial(expr) and not any(is_op(node, "pow") for node in walk(expr))
