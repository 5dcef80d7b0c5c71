"""The tasks that a chatty message sets, said plainly enough for algebra to solve them."""

import re
from collections.abc import Iterator

from chalkmark.maths import Fragment, MathsError, find_maths
from chalkmark.maths.tree import Call, Expr, Relation, Symbol, children, literal, symbols

_MOST_TASKS = 4
_ORDERS = {
    "Differentiate": r"\bderiv|\bdiff(?:erentiat|\b)|\bd\w?/d\w\b",
    "Integrate": r"\binteg(?!er)|\banti-?deriv|∫",
    "Factor": r"\bfactor(?!ial)",
    "Expand": r"\bexpan[ds]|\bmultiply out|\bfoil\b",
    "Simplify": r"\bsimplif",
}
_ASKS_FOR_A_MEANING = re.compile(r"(?i)\b(?:means?|meaning|stands? for|called)\b")
_CALCULATES = re.compile(
    "|".join([*_ORDERS.values(), r"[=<>]|\b(?:solve|evaluate|limit)\b"]), re.IGNORECASE
)
_JOINED = re.compile(r"(?<![\w^*/+.\\-])\w+[-/]\w+(?![\w^(]| ?[-+*/])")


def without_names(message: str) -> str:
    """U-235, TCP/IP and t-test read as algebra, but in a question they are names."""
    if _CALCULATES.search(message):
        return message
    return _JOINED.sub(
        lambda found: "it" if re.search("[A-Z]|[a-z]{3}", found[0]) else found[0], message
    )


def plain_tasks(message: str) -> list[str]:
    """As "Solve 3x = 12" is for "3x = 12 help, my test is in 5 minutes"."""
    if _ASKS_FOR_A_MEANING.search(message):
        return []
    try:
        return list(_tasks(message, find_maths(message)))[:_MOST_TASKS]
    except MathsError:
        return []


def defines(relation: Relation) -> bool:
    """As `y = ln x` and `f(x) = ln x` do."""
    name, body = relation.args[0], relation.args[-1]
    is_name = isinstance(name, Call) or (
        isinstance(name, Symbol) and name.name not in symbols(body)
    )
    return is_name and bool(symbols(body))


def _tasks(message: str, found: list[Fragment]) -> Iterator[str]:
    orders = [order for order, cue in _ORDERS.items() if re.search(cue, message, re.IGNORECASE)]
    system = []
    for text, expr in ((each.text, each.expr) for each in found if each.expr):
        if any(len(name) > 3 and name.istitle() for name in symbols(expr)):
            continue  # A bullet before a word, as in "- Explain".
        if literal(expr) or not children(expr) or _is_a_value(expr):
            continue
        if isinstance(expr, Relation) and len(symbols(expr)) == 1 and not defines(expr):
            yield f"Solve {text}"
        elif orders and symbols(expr):
            yield from (f"{order} {text}" for order in orders)
        elif isinstance(expr, Relation):
            system.append(text)
        elif not symbols(expr):
            yield f"Evaluate {text}"
    if len(system) > 1:
        yield f"Solve {', '.join(system)}"


def _is_a_value(expr: Expr) -> bool:
    """`x = 3` gives a value, and sets no task."""
    return (
        isinstance(expr, Relation)
        and isinstance(expr.args[0], Symbol)
        and not symbols(expr.args[-1])
    )
