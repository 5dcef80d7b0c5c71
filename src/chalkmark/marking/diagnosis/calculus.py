"""Calculus done by a wrong rule."""

from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from itertools import count

from chalkmark.marking.definitions import Definitions
from chalkmark.marking.diagnosis.mutations import at_one_place, everywhere
from chalkmark.maths import tree
from chalkmark.maths.derivatives import Differentiator, derivative
from chalkmark.maths.tree import (
    ONE,
    TWO,
    Expr,
    Op,
    Symbol,
    add,
    div,
    is_op,
    mul,
    neg,
    op,
    power,
    sub,
    substitute,
    symbols,
)

_CHAIN, _PRODUCT, _POWER = "CHAIN_RULE_MISUSE", "PRODUCT_QUOTIENT_RULE_MISUSE", "POWER_RULE_ERROR"
_WRONG_RULES: list[tuple[str, str, Callable[..., Expr]]] = [
    (_CHAIN, "chain", lambda d, outer, inner: outer),
    (_CHAIN, "chain", lambda d, outer, inner: tree.replace(outer, {inner: d(inner)})),
    (_PRODUCT, "product", lambda d, u, v: mul(d(u), d(v))),
    (_PRODUCT, "product", lambda d, u, v: mul(d(u), v)),
    (_PRODUCT, "product", lambda d, u, v: mul(u, d(v))),
    (_PRODUCT, "product", lambda d, u, v: add(d(u), d(v))),
    (_PRODUCT, "quotient", lambda d, u, v: div(d(u), d(v))),
    (_PRODUCT, "quotient", lambda d, u, v: div(sub(mul(u, d(v)), mul(d(u), v)), power(v, TWO))),
    (_PRODUCT, "quotient", lambda d, u, v: div(add(mul(d(u), v), mul(u, d(v))), power(v, TWO))),
    (_PRODUCT, "quotient", lambda d, u, v: div(sub(mul(d(u), v), mul(u, d(v))), v)),
    (_POWER, "power_rule", lambda d, base, n: mul(n, power(base, n))),
    (_POWER, "power_rule", lambda d, base, n: power(base, sub(n, ONE))),
    (_POWER, "power_rule", lambda d, base, n: mul(n, power(base, add(n, ONE)))),
    (_POWER, "power_rule", lambda d, base, n: mul(sub(n, ONE), power(base, sub(n, ONE)))),
    (_POWER, "exponential", lambda d, base, n: mul(n, power(base, sub(n, ONE)))),
    (_POWER, "tower", lambda d, base, n: mul(n, power(base, sub(n, ONE)))),
    (_CHAIN, "exponential", lambda d, base, n: power(base, n)),
]
_PLACES = (None, 0, 1, 2, 3)


def wrong_derivatives(source: Expr, definitions: Definitions) -> Iterator[tuple[str, Expr]]:
    """`source` worked out with one rule wrong: at every use of it, then at each use alone."""
    for code, method, rule in _WRONG_RULES:
        for place in _PLACES:
            rules = _faulty(method, rule, place)
            yield code, replace(definitions, rules=rules).resolve(source)


def _faulty(
    method: str, rule: Callable[..., Expr], place: int | None
) -> Callable[[str, Set[str]], Differentiator]:
    uses = count()

    def applied(self: Differentiator, first: Expr, second: Expr) -> Expr:
        is_plain = method == "chain" and second == Symbol(self.variable)
        if not is_plain and place in (None, next(uses)):
            return rule(self, first, second)
        right: Expr = getattr(Differentiator, method)(self, first, second)
        return right

    return type("Faulty", (Differentiator,), {method: applied})


def term_by_term(expr: Expr) -> Expr:
    """Integrals of sums and multiples split up, so that a rule for one term can be tried."""
    match expr:
        case Op("integral", (body, Symbol(name) as variable)):
            return _split(everywhere(body, _as_powers), name, variable)
        case Op(name, args):
            return Op(name, tuple(map(term_by_term, args)))
    return expr


def _as_powers(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("sqrt", (inner,)):
            yield op("pow", inner, div(ONE, TWO))


def _split(body: Expr, name: str, variable: Expr) -> Expr:
    match body:
        case Op("add" | "neg" as kind, parts):
            return op(kind, *(_split(part, name, variable) for part in parts))
        case Op("mul", parts) if fixed := [x for x in parts if name not in symbols(x)]:
            rest = [part for part in parts if name in symbols(part)]
            return mul(*fixed, _split(mul(*rest), name, variable))
        case Op("div", (top, bottom)) if name not in symbols(bottom):
            return div(_split(top, name, variable), bottom)
        case Op("div", (top, Op("pow", (base, exponent)))) if name not in symbols(top):
            return mul(top, op("integral", op("pow", base, neg(exponent)), variable))
    return op("integral", op("pow", body, ONE) if body == variable else body, variable)


def wrong_operations(source: Expr) -> Iterator[tuple[str, Expr]]:
    """Mistakes with what an integral, its bounds or a limit means."""
    for code, rewrite in (
        ("OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL", _differentiated),
        ("BOUNDS_ERROR", _wrong_bounds),
        ("THEOREM_MISAPPLIED", _by_hospital),
        ("INTEGRATION_BY_PARTS_ERROR", _factor_by_factor),
    ):
        yield from ((code, changed) for changed in at_one_place(source, rewrite))


def _differentiated(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("integral", (body, Symbol(name))):
            yield derivative(body, name)
        case Op("definite", (body, Symbol(name), *rest)):
            yield op("between", derivative(body, name), Symbol(name), *rest)
            yield op("between", body, Symbol(name), *rest)
        case Op("limit", (body, Symbol(name), *rest)) if not is_op(body, "div"):
            yield op("limit", derivative(body, name), Symbol(name), *rest)


def _wrong_bounds(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("between", (body, Symbol(name), lower, upper)):
            low, high = (substitute(body, {name: end}) for end in (lower, upper))
            yield from (sub(low, high), high, add(high, low))


def _by_hospital(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("limit", (Op("div", (top, bottom)) as body, Symbol(name) as variable, *rest)):
            yield op("limit", div(derivative(top, name), derivative(bottom, name)), variable, *rest)
            yield op("limit", derivative(body, name), variable, *rest)


def _factor_by_factor(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("integral", (Op("mul", (Symbol() as u, v)), variable)):
            yield mul(div(power(u, TWO), TWO), op("integral", v, variable))
