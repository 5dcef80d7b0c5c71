"""Derivatives, integrals, limits, sums and evaluation bars."""

from chalkmark.maths.reading.cursor import Cursor
from chalkmark.maths.reading.tokens import closing_index
from chalkmark.maths.tree import (
    IMAGINARY,
    ONE,
    Expr,
    Op,
    Relation,
    Symbol,
    has_op,
    is_op,
    number,
    replace,
    symbols,
    walk,
)

_USUAL_VARIABLES = "xtuθyzsrvwnk"
_HIGHEST_ORDER = 9


def main_variable(expr: Expr) -> str:
    """The letter that `expr` is most likely a function of."""
    names = symbols(expr)
    return next((name for name in _USUAL_VARIABLES if name in names), min(names, default="x"))


def construct(cursor: Cursor) -> Expr | None:
    """The piece of calculus that starts here, if one does."""
    start, token = cursor.index, cursor.peek()
    if token.text in ("d", "∂", "frac") and (derivative := _leibniz(cursor)):
        return derivative
    if at_differential(cursor):
        cursor.index += 2
        return cursor.node("differential", start, Symbol(cursor.peek(-1).text))
    if cursor.accept("∫"):
        return _integral(cursor, start)
    if cursor.accept("lim"):
        return _limit(cursor, start)
    if sign := cursor.accept("∑", "∏"):
        return _series(cursor, start, "sum" if sign == "∑" else "product")
    return None


def at_differential(cursor: Cursor) -> bool:
    letter = cursor.peek(1)
    if cursor.peek().text != "d" or letter.kind != "symbol":
        return False
    return cursor.open_integrals > 0 or (cursor.notation.calculus and not letter.spaced)


def _order(cursor: Cursor) -> int:
    if not cursor.peek().is_sign("^"):
        return 1
    braced = cursor.peek(1).is_sign("{")
    digit = cursor.peek(1 + braced).text
    if len(digit) != 1 or not digit.isdecimal():
        return 1
    cursor.index += 4 if braced else 2
    return int(digit)


def _leibniz(cursor: Cursor) -> Expr | None:
    """`dy/dx`, `d/dx (…)` or `∂²f/∂x∂y`, with a slash or as a LaTeX fraction."""
    start = cursor.index
    stacked = bool(cursor.accept("frac") and cursor.accept("{"))
    mark = cursor.advance().text
    order = _order(cursor)
    top = cursor.index
    if cursor.peek().is_sign("("):
        cursor.index = (closing_index(cursor.tokens, top) or top) + 1
    elif cursor.peek().kind == "symbol":
        cursor.index += 1
    has_body = cursor.index > top
    divided = cursor.accept("}") and cursor.accept("{") if stacked else cursor.accept("/")
    variables = _denominator(cursor, mark, order) if divided and mark in ("d", "∂") else []
    if not variables or (stacked and not cursor.accept("}")):
        cursor.index = start
        return None
    if has_body:
        end, cursor.index = cursor.index, top
        body = cursor.atom()
        cursor.index = end
    else:
        body = (
            cursor.factor()
            if cursor.peek().is_sign("(", "[") and _stands_alone(cursor)
            else cursor.term()
        )
    for variable in variables:
        body = cursor.node("derivative" if mark == "d" else "partial", start, body, variable)
    return body


def _stands_alone(cursor: Cursor) -> bool:
    """In `d/dx (u) · v` the bracket is the whole operand; in `d/dx (u)(v)` it is not."""
    end = closing_index(cursor.tokens, cursor.index)
    return end is None or not cursor.peek(end + 1 - cursor.index).is_sign("(", "/")


def _denominator(cursor: Cursor, mark: str, order: int) -> list[Symbol]:
    variables: list[Symbol] = []
    while len(variables) < order and cursor.peek().text == mark and cursor.peek(1).kind == "symbol":
        cursor.index += 2
        variable = Symbol(cursor.peek(-1).text)
        variables += [variable] * (_order(cursor) if order > 1 else 1)
    return variables if len(variables) == order <= _HIGHEST_ORDER else []


def _bounds(cursor: Cursor) -> list[Expr]:
    if cursor.accept("from"):
        lower = cursor.sum()
        cursor.expect("to")
        start = cursor.index
        upper = cursor.script()
        while not cursor.peek().spaced and (cursor.peek().text in ("π", "/")):
            name = "div" if cursor.accept("/") else "mul"
            upper = cursor.node(name, start, upper, cursor.atom())
        return [lower, upper]
    found: dict[str, Expr] = {}
    while len(found) < 2 and (sign := cursor.accept("_", "^")):
        found[sign] = cursor.script()
    if len(found) == 1 and "_" in found and cursor.peek().is_sign("∞"):
        found["^"] = cursor.atom()
    return [found[sign] for sign in "_^" if sign in found]


def _value_of(bound: Expr) -> Expr:
    return bound.args[-1] if isinstance(bound, Relation) else bound


def _integral(cursor: Cursor, start: int) -> Expr:
    bounds = _bounds(cursor)
    cursor.open_integrals += 1
    body = cursor.sum()
    if is_op(body, "definite", "integral") and at_differential(cursor):
        body = Op("mul", (body, cursor.atom()))
    cursor.open_integrals -= 1
    if not bounds and cursor.peek().is_sign("from"):
        bounds = _bounds(cursor)
    differential = next((node for node in walk(body) if is_op(node, "differential")), None)
    if isinstance(differential, Op):
        variable, body = differential.args[0], _without(body, differential)
    else:
        variable = Symbol(main_variable(body))
    if len(bounds) == 1:
        raise cursor.error("One bound of the integral is missing")
    name = "definite" if bounds else "integral"
    return cursor.node(name, start, body, variable, *map(_value_of, bounds))


def _without(body: Expr, differential: Expr) -> Expr:
    if isinstance(body, Op) and body.name == "mul" and body.args[-1] == differential:
        return body.args[0] if len(body.args) == 2 else Op("mul", body.args[:-1], body.span)
    return replace(body, {differential: ONE})


def _limit(cursor: Cursor, start: int) -> Expr:
    cursor.accept("_")
    enclosed = cursor.accept("{", "(", "[")
    variable = cursor.advance()
    if variable.kind != "symbol":
        raise cursor.error("The limit's variable is missing")
    cursor.expect("→")
    target_at = cursor.index
    target = cursor.script()
    while not cursor.peek().spaced and cursor.peek().text in ("/", "π"):
        name = "div" if cursor.accept("/") else "mul"
        target = cursor.node(name, target_at, target, cursor.atom())
    side = _side(cursor)
    if enclosed:
        cursor.expect("}", ")", "]")
    body_at = cursor.index
    terms = [cursor.term()]
    while cursor.peek().is_sign("+", "-") and _term_depends_on(cursor, variable.text):
        terms.append(cursor.term())
    body = terms[0] if len(terms) == 1 else cursor.node("add", body_at, *terms)
    return cursor.node("limit", start, body, Symbol(variable.text), target, number(side))


def _term_depends_on(cursor: Cursor, variable: str) -> bool:
    for token in cursor.tokens[cursor.index :]:
        if token.is_sign("lim", "="):
            break
        if token.text == variable:
            return True
    return False


def _side(cursor: Cursor) -> int:
    """1 for a limit from above, -1 from below, 0 for both."""
    raised = cursor.accept("^")
    braced = raised and cursor.accept("{")
    token, after = cursor.peek(), cursor.peek(1)
    trailing = not token.spaced and (after.spaced or after.closes)
    if not (token.is_sign("+", "-") and (raised or trailing)):
        return 0
    cursor.index += 2 if braced else 1
    return 1 if token.text == "+" else -1


def _series(cursor: Cursor, start: int, name: str) -> Expr:
    match _bounds(cursor):
        case [Relation(("=",), (index, first)), last] if isinstance(index, Symbol):
            return cursor.node(name, start, cursor.term(), index, first, last)
        case [Relation(("=",), (Op("i"), first)), last]:
            body = replace(cursor.term(), {IMAGINARY: Symbol("i")})
            return cursor.node(name, start, body, Symbol("i"), first, last)
    raise cursor.error("The range of the sum is missing")


def evaluated(cursor: Cursor, body: Expr, start: int, *, bar: bool) -> Expr:
    """`[F]_a^b`, `F |_a^b` or `F |_{x=a}`; with `bar`, `body` as it is if no bar follows."""
    if bar and not (cursor.peek(1).is_sign("_") and not cursor.open_bars and cursor.accept("|")):
        return body
    bounds = _bounds(cursor)
    named = bounds[0].args[0] if isinstance(bounds[0], Relation) else None
    variable = named if isinstance(named, Symbol) else Symbol(main_variable(body))
    if len(bounds) == 1 and named is None and not has_op(body, "derivative"):
        raise cursor.error("The upper bound is missing")
    name = "between" if len(bounds) == 2 else "at"
    return cursor.node(name, start, body, variable, *map(_value_of, bounds))
