"""Conditions such as `attempts >= 2 and not hinted`. They have a grammar of their own."""

import operator
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput
from pydantic import JsonValue

from chalkmark.dialogue.routines.language.routine import typed

_GRAMMAR = r"""
?start: either
?either: both (_OR both)*
?both: negation (_AND negation)*
?negation: _NOT negation -> not | comparison
?comparison: sum (RELATION sum)?
?sum: atom (SIGN atom)*
?atom: NUMBER | STRING | TRUTH | NAME | "[" [sum ("," sum)*] "]" -> list | "(" either ")"

_OR.2: /or\b|\|\|/i
_AND.2: /and\b|&&/i
_NOT.2: /not\b|!(?!=)/i
RELATION.3: /[=!<>]=|[=<>]|(is\s+not|is|not\s+in|in|contains)\b/i
TRUTH.2: /(true|false)\b/i
SIGN: /[-+]/
NUMBER: /-?\d+(\.\d+)?/
STRING: /"[^"]*"|'[^']*'/
NAME: /[^\W\d]\w*(\.\w+)*/
%ignore /\s+/
"""
_LONGEST = 300
_ORDERS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

Values = Mapping[str, JsonValue]
_Node = Tree[Token] | Token


class ConditionError(ValueError):
    pass


def holds(condition: str, values: Values) -> bool:
    return bool(_value(_parsed(condition), values))


def names_in(condition: str) -> list[str]:
    tokens = Tree("all", [_parsed(condition)]).scan_values(lambda token: token is not None)
    return [str(token) for token in tokens if token.type == "NAME"]


def look_up(name: str, values: Values) -> JsonValue:
    """What has no value yet is None, which is false and equals nothing."""
    first, *fields = name.split(".")
    found = values.get(first)
    for field in fields:
        found = found.get(field) if isinstance(found, dict) else None
    return found


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", maybe_placeholders=False)


@lru_cache(maxsize=2048)
def _parsed(condition: str) -> _Node:
    if len(condition) > _LONGEST:
        raise ConditionError(f"A condition can have {_LONGEST} characters.")
    try:
        return _parser().parse(condition)
    except UnexpectedInput as error:
        rest = condition[error.pos_in_stream or 0 :]
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        where = "It ends too soon" if ended else f"It goes wrong at “{rest[:20]}”"
        raise ConditionError(
            f"Cannot read the condition “{condition}”. {where}. "
            "Conditions look like: attempts >= 2 and label == 'incorrect'."
        ) from None


def _value(node: _Node, values: Values) -> object:
    if isinstance(node, Token):
        if node.type == "NAME":
            return look_up(node, values)
        return node[1:-1] if node.type == "STRING" else typed(str(node))
    if node.data == "comparison":
        left, relation, right = node.children
        spelling = " ".join(str(relation).lower().split())
        return _related(_value(left, values), spelling, _value(right, values))
    if node.data == "sum":
        terms = (_number(_value(term, values)) or 0 for term in node.children[::2])
        signs = ("+", *node.children[1::2])
        return sum(-term if sign == "-" else term for sign, term in zip(signs, terms, strict=True))
    parts = [_value(child, values) for child in node.children]
    results = {"either": any(parts), "both": all(parts), "not": not any(parts), "list": parts}
    return results[node.data]


def _related(left: object, relation: str, right: object) -> bool:
    if relation in _ORDERS:
        first, second = _number(left), _number(right)
        return first is not None and second is not None and _ORDERS[relation](first, second)
    if relation == "contains":
        return _within(right, left)
    if relation in ("in", "not in"):
        return _within(left, right) == (relation == "in")
    return (_folded(left) == _folded(right)) != (relation in ("!=", "is not"))


def _within(item: object, whole: object) -> bool:
    if isinstance(whole, list):
        return _folded(item) in map(_folded, whole)
    return item is not None and str(item).casefold() in str(whole or "").casefold()


def _folded(value: object) -> object:
    """Learners type their replies, so case and the difference between 3 and "3" do not count."""
    return typed(value.strip().casefold()) if isinstance(value, str) else value


def _number(value: object) -> float | None:
    value = _folded(value)
    return value if isinstance(value, int | float) else None
