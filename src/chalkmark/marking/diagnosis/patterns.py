"""Applies a rule that is written as an equation, in which each letter stands for any expression."""

from collections.abc import Iterator, Sequence

from chalkmark.marking.diagnosis.mutations import Rewrite
from chalkmark.maths.tree import Expr, Op, Relation, Symbol, substitute

Bindings = dict[str, Expr]


def rewriting(rule: Relation) -> Rewrite:
    pattern, result = rule.args
    return lambda node: (substitute(result, found) for found in _matches(pattern, node, {}))


def _matches(pattern: Expr, node: Expr, bound: Bindings) -> Iterator[Bindings]:
    if isinstance(pattern, Symbol):
        if bound.get(pattern.name, node) == node:
            yield {**bound, pattern.name: node}
    elif isinstance(pattern, Op) and isinstance(node, Op) and pattern.name == node.name:
        for parts in _groupings(node, len(pattern.args)):
            yield from _all_match(pattern.args, parts, bound)
    elif pattern == node:
        yield bound


def _groupings(node: Op, count: int) -> Iterator[Sequence[Expr]]:
    """A sum or product matches a pattern of two parts as any one of its own, and the rest."""
    if node.name not in ("add", "mul") or count != 2:
        yield from [node.args] if len(node.args) == count else []
        return
    for index, part in enumerate(node.args):
        others = node.args[:index] + node.args[index + 1 :]
        rest = others[0] if len(others) == 1 else Op(node.name, others)
        yield part, rest
        if len(others) > 1:
            yield rest, part


def _all_match(
    patterns: Sequence[Expr], nodes: Sequence[Expr], bound: Bindings
) -> Iterator[Bindings]:
    if not patterns:
        yield bound
        return
    for found in _matches(patterns[0], nodes[0], bound):
        yield from _all_match(patterns[1:], nodes[1:], found)
