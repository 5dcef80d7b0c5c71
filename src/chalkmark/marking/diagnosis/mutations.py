"""Expressions that differ from one another in a single place."""

from collections.abc import Callable, Iterable, Iterator

from chalkmark.maths.tree import (
    ONE,
    Expr,
    Number,
    Op,
    Relation,
    children,
    literal,
    mul,
    neg,
    symbols,
    with_children,
)

Rewrite = Callable[[Expr], Iterable[Expr]]
_TURNED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}


def at_one_place(expr: Expr, rewrite: Rewrite) -> Iterator[Expr]:
    yield from rewrite(expr)
    parts = children(expr)
    for index, part in enumerate(parts):
        for changed in at_one_place(part, rewrite):
            yield with_children(expr, (*parts[:index], changed, *parts[index + 1 :]))


def everywhere(expr: Expr, rewrite: Rewrite) -> Expr:
    rebuilt = with_children(expr, tuple(everywhere(part, rewrite) for part in children(expr)))
    return next(iter(rewrite(rebuilt)), rebuilt)


def wrong_sign(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("add" | "row" | "tuple", parts):
            for index, part in enumerate(parts):
                yield with_children(node, (*parts[:index], neg(part), *parts[index + 1 :]))
        case Op("neg", (inner,)):
            yield inner
        case Op("pow", (base, exponent)) if symbols(exponent):
            yield Op("pow", (base, neg(exponent)))
        case Relation(signs):
            yield from wrong_root(node)
            if set(signs) <= set(_TURNED):
                yield Relation(tuple(_TURNED[sign] for sign in signs), node.args)


def wrong_root(node: Expr) -> Iterator[Expr]:
    if isinstance(node, Relation):
        yield with_children(node, (*node.args[:-1], neg(node.args[-1])))


def dropped_factor(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("mul", parts):
            for index, part in enumerate(parts):
                if not symbols(part) and part != ONE:
                    yield mul(*parts[:index], *parts[index + 1 :])
        case Op("div", (top, bottom)) if literal(bottom):
            yield top


def dropped_power(node: Expr) -> Iterator[Expr]:
    match node:
        case Op("pow", (base, Number())) | Op("sqrt", (base,)):
            yield base


def small_changes(expr: Expr) -> Iterator[tuple[str, Expr]]:
    """Each with the code of that mistake."""
    for code, rewrite in (
        ("SIGN_ARITHMETIC_ERROR", wrong_sign),
        ("COEFFICIENT_OMISSION", dropped_factor),
    ):
        yield from ((code, changed) for changed in at_one_place(expr, rewrite))
