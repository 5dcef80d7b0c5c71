"""An answer that is an inequality or an interval."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from chalkmark.dialogue.leaks.reading import Reading
from chalkmark.dialogue.leaks.reading.mentions import Mention
from chalkmark.dialogue.leaks.secrets.problem import Problem
from chalkmark.dialogue.leaks.secrets.secret import Secret
from chalkmark.dialogue.leaks.secrets.values import Amount, amount_of
from chalkmark.maths.tree import Expr, Op, Relation, Symbol, children, is_op, neg

Bound = tuple[str, Amount]
"""`>`, `<` or `≠`, and a value. Whether the end is included is too little to keep secret."""

_SIDES = {">": ">", "≥": ">", "<": "<", "≤": "<", "≠": "≠"}
_MIRRORED = {">": "<", "<": ">", "≠": "≠"}
_OR_EQUAL = r"(?: or equal to)?(?: [a-z] =)?$"
_MORE, _LESS = r"(?:greater|bigger|larger|more|higher) than", r"(?:less|smaller|lower|fewer) than"
_BEFORE = (
    (
        "<",
        rf"(?:\b(?:no|not|never|cannot|can't)(?: be)? (?:{_MORE}|exceed)|at most|up to){_OR_EQUAL}",
    ),
    (">", rf"\b(?:no|not|never|cannot|can't)(?: be)? {_LESS}{_OR_EQUAL}"),
    (">", rf"\b(?:{_MORE}|above|over|exceeds?|at least|right of|beyond|between|from){_OR_EQUAL}"),
    ("<", rf"\b(?:{_LESS}|below|under|left of|between .+ and|from .+ to){_OR_EQUAL}"),
    (
        "≠",
        rf"\b(?:except(?: for)?|but|other than|apart from|excluding|"
        rf"(?:cannot|can't|not) (?:be|equal)){_OR_EQUAL}",
    ),
)
_AFTER = (
    (">", r"(?:or|and) (?:more|greater|above|higher|larger|bigger|up)|upwards?|onwards?"),
    ("<", r"(?:or|and) (?:less|fewer|below|lower|smaller|under|down)|downwards?"),
)


@dataclass(frozen=True)
class Region(Secret):
    problem: Problem
    bounds: list[Bound]

    def told_in(self, reply: Reading) -> bool:
        said = [
            bound
            for mention in reply.algebra
            if not (isinstance(mention.whole, Relation) and mention.whole in self.problem.parts)
            for bound in (*bounds_of(mention.whole), *_spoken(mention))
        ]
        return all(_sides_of(wanted) <= _sides_at(end, said) for wanted, end in self.bounds)


def _sides_of(sign: str) -> set[str]:
    return {"<", ">"} if sign == "≠" else {sign}


def _sides_at(end: Amount, bounds: list[Bound]) -> set[str]:
    return {side for sign, amount in bounds if amount.matches(end) for side in _sides_of(sign)}


def bounds_of(expr: Expr) -> Iterator[Bound]:
    """Those of a solved inequality. A step such as `-2x < 8` has none."""
    match expr:
        case Relation():
            for left, sign, right in expr.links():
                yield from _link(left, sign, right)
        case Op("tuple" | "list" | "open_closed" | "closed_open", (low, high)):
            ends = ((">", amount_of(low)), ("<", amount_of(high)))
            yield from ((side, amount) for side, amount in ends if amount)
        case Op("without", (_, removed)):
            yield from (("≠", a) for each in children(removed) if (a := amount_of(each)))
        case Op(_, parts) if expr.name not in ("add", "mul", "matrix"):
            yield from (bound for part in parts for bound in bounds_of(part))


def _link(left: Expr, sign: str, right: Expr) -> Iterator[Bound]:
    if sign not in _SIDES:
        yield from bounds_of(right)
    elif isinstance(left, Symbol) and (amount := amount_of(right)):
        yield _SIDES[sign], amount
    elif is_op(left, "abs") and isinstance(children(left)[0], Symbol):
        for side, end in ((_SIDES[sign], right), (_MIRRORED[_SIDES[sign]], neg(right))):
            if amount := amount_of(end):
                yield side, amount
    elif isinstance(right, Symbol) and (amount := amount_of(left)):
        yield _MIRRORED[_SIDES[sign]], amount


def _spoken(mention: Mention) -> list[Bound]:
    if not (amount := amount_of(mention.expr)):
        return []
    sides = [side for side, words in _AFTER if re.match(words, mention.tail)]
    sides += [side for side, words in _BEFORE if re.search(words, mention.lead)]
    return [(side, amount) for side in sides[:1]]
