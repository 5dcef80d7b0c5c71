"""Numbers as they are written, and the units that follow them."""

from fractions import Fraction

from chalkmark.maths.errors import ReadError
from chalkmark.maths.reading.cursor import Cursor
from chalkmark.maths.reading.vocabulary import SCALE_WORDS
from chalkmark.maths.tree import Expr, Number, Op, Unit, literal
from chalkmark.maths.units import unit_named

_MOST_DIGITS = 4000


def number(cursor: Cursor) -> Number:
    token = cursor.advance()
    if len(token.text) > _MOST_DIGITS:
        raise ReadError(f"A number may have at most {_MOST_DIGITS} digits.", token.start)
    return Number(Fraction(token.text), token.text, (token.start, token.end))


def after_number(cursor: Cursor, first: Number, start: int) -> Expr:
    """The rest of `6.6 × 10^-34`, `2 1/2`, `0.1\\overline{6}` or `5 km/h`."""
    expr = (
        _scientific(cursor, first, start)
        or _mixed(cursor, first, start)
        or _recurring(cursor, first, start)
        or first
    )
    ends_fraction = start >= 2 and cursor.tokens[start - 1].is_sign("/")
    if cursor.peek().kind in ("unit", "noun") and not (ends_fraction and _is_bare(cursor, start)):
        return with_unit(cursor, expr, start)
    return expr


def _is_bare(cursor: Cursor, start: int) -> bool:
    """In `12/8 m/s` the unit belongs to the quotient; in `12 m/8 s`, to the 8."""
    return all(
        token.kind not in ("unit", "noun") for token in cursor.tokens[max(0, start - 8) : start]
    )


def _scientific(cursor: Cursor, mantissa: Number, start: int) -> Expr | None:
    ahead = [cursor.peek(each).text for each in range(3)]
    if ahead != ["*", "10", "^"] or "e" in mantissa.text:
        return None
    if (
        start
        and cursor.tokens[start - 1].is_sign("/")
        and not cursor.choices.take("division", True)
    ):
        return None
    before = cursor.index
    cursor.index += 3
    short = cursor.peek().opens and any(cursor.peek(each).closes for each in (2, 3))
    if short or cursor.peek().kind == "number" or cursor.peek(1).kind == "number":
        exponent = cursor.script()
        size = literal(exponent)
        if size and size.text.isdigit() and size.value < 1000 and not cursor.peek().is_sign("^"):
            text = f"{mantissa.text}e{'' if size is exponent else '-'}{size.text}"
            return Number(Fraction(text), text, cursor.span_from(start))
    cursor.index = before
    return None


def _mixed(cursor: Cursor, whole: Number, start: int) -> Expr | None:
    ahead = [cursor.peek(each).text for each in range(7)]
    if ahead[0] == "frac" and (ahead[1], ahead[3], ahead[4], ahead[6]) == ("{", "}", "{", "}"):
        top, bottom, length = ahead[2], ahead[5], 7
    elif ahead[1] == "/" and cursor.peek().spaced and not cursor.in_row:
        top, bottom, length = ahead[0], ahead[2], 3
    else:
        return None
    parts = (whole.text, top, bottom)
    if not all(part.isdecimal() and len(part) < 9 for part in parts) or int(top) >= int(bottom):
        return None
    if length == 7 and not cursor.choices.take("mixed", True):
        return None
    cursor.index += length
    fraction = Op("div", (Number(Fraction(top), top), Number(Fraction(bottom), bottom)))
    return cursor.node("add", start, whole, fraction)


def _recurring(cursor: Cursor, head: Number, start: int) -> Expr | None:
    digits = cursor.peek(2).text
    if not (cursor.peek().is_sign("bar") and digits.isdecimal() and cursor.peek(3).is_sign("}")):
        return None
    cursor.index += 4
    places = len(head.text.partition(".")[2])
    tail = Fraction(Fraction(digits[:99]), (10 ** len(digits[:99]) - 1) * 10**places)
    return Number(head.value + tail, span=cursor.span_from(start))


def with_unit(cursor: Cursor, amount: Expr, start: int) -> Expr:
    unit = _unit_product(cursor)
    while cursor.peek().is_sign("/"):
        bracketed = cursor.peek(1).is_sign("(")
        if cursor.peek(1 + bracketed).kind != "unit":
            break
        cursor.index += 1 + bracketed
        unit = Op("div", (unit, _unit_product(cursor)))
        if bracketed:
            cursor.expect(")")
    return cursor.node("quantity", start, amount, unit)


def _unit_product(cursor: Cursor) -> Expr:
    factors = [_unit_power(cursor)]
    while cursor.peek(dotted := cursor.peek().is_sign("*")).kind in ("unit", "noun"):
        cursor.index += dotted
        factors.append(_unit_power(cursor))
    return factors[0] if len(factors) == 1 else Op("mul", tuple(factors))


def _unit_power(cursor: Cursor) -> Expr:
    token = cursor.advance()
    if token.kind == "noun":
        return Unit(token.text, Fraction(SCALE_WORDS.get(token.text, 1)))
    unit = unit_named(token.text)
    return Op("pow", (unit, cursor.script())) if cursor.accept("^") else unit
