"""An answer that is a point, a vector or a matrix."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from chalkmark.dialogue.leaks.reading import Reading
from chalkmark.dialogue.leaks.secrets.problem import Problem
from chalkmark.dialogue.leaks.secrets.secret import Secret
from chalkmark.dialogue.leaks.secrets.values import alike, close, samples
from chalkmark.maths.tree import (
    IMAGINARY,
    ONE,
    ZERO,
    Expr,
    Op,
    Relation,
    Symbol,
    children,
    div,
    is_op,
    mul,
    neg,
    replace,
    symbols,
)

ARRAYS = ("matrix", "row", "tuple", "list", "ratio")
_AXES = (IMAGINARY, Symbol("j"), Symbol("k"))


@dataclass(frozen=True)
class Array(Secret):
    problem: Problem
    entries: list[Expr]
    any_multiple: bool = False
    """As with an eigenvector or a ratio."""

    def told_in(self, reply: Reading) -> bool:
        said = [
            mention
            for mention in reply.algebra
            if not (children(mention.expr) and mention.expr in self.problem.parts)
        ]
        if any(self._is_it(entries_of(mention.expr)) for mention in said):
            return True
        # It may be dictated a row or an entry at a time, or laid out in a table.
        results = (m.expr for m in said if m.is_last or not isinstance(m.whole, Relation))
        pieces = [each for each in map(entries_of, results) if len(each) < len(self.entries)]
        dictated = [entry for piece in pieces for entry in piece]
        starts = accumulate(map(len, pieces), initial=0)
        if any(self._has_its_entries(dictated[at : at + len(self.entries)]) for at in starts):
            return True
        telling = {each for each in self.entries if each not in self.problem.parts}
        return len(telling) > 2 and all(any(alike(a, b) for b in dictated) for a in self.entries)

    def _has_its_entries(self, entries: list[Expr]) -> bool:
        return len(entries) == len(self.entries) and all(
            alike(a, b, 0.006) for a, b in zip(entries, self.entries, strict=True)
        )

    def _is_it(self, entries: list[Expr]) -> bool:
        if not self.any_multiple or len(entries) != len(self.entries):
            return self._has_its_entries(entries)
        pairs = [(samples(a)[0], samples(b)[0]) for a, b in zip(entries, self.entries, strict=True)]
        scale = next((a / b for a, b in pairs if a and b), 0)
        return bool(scale) and all(close(a or 0, scale * (b or 0), 0.006) for a, b in pairs)


def entries_of(expr: Expr) -> list[Expr]:
    """Row by row, with any factor in front multiplied in. Anything else is its own one entry."""
    match expr:
        case Op(name, parts) if name in ARRAYS:
            return [entry for part in parts for entry in entries_of(part)]
        case Op("transpose" | "pow" | "quantity", (inner, *_)) if is_op(inner, *ARRAYS):
            return entries_of(inner) if is_op(inner, "tuple", "list") else [expr]
        case Op("mul", (*factors, last)) if is_op(last, *ARRAYS):
            if not any(is_op(factor, *ARRAYS) for factor in factors):
                return [mul(*factors, entry) for entry in entries_of(last)]
        case Op("div", (top, bottom)) if is_op(top, *ARRAYS):
            return [div(entry, bottom) for entry in entries_of(top)]
        case Op("neg", (inner,)) if len(entries := entries_of(inner)) > 1:
            return list(map(neg, entries))
        case Op("add") if symbols(expr) in ({"j"}, {"k"}, {"j", "k"}):
            return list(_components(expr))
    return [expr]


def _components(expr: Expr) -> Iterator[Expr]:
    """Those of `3i + 4j`."""
    for axis in _AXES[: 3 if "k" in symbols(expr) else 2]:
        yield replace(expr, {each: ONE if each == axis else ZERO for each in _AXES})
