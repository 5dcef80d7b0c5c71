"""Functions, roots and fractions, with or without brackets round their arguments."""

from fractions import Fraction

from chalkmark.maths.errors import ReadError
from chalkmark.maths.reading import brackets, calculus
from chalkmark.maths.reading.cursor import Cursor
from chalkmark.maths.tree import ONE, ZERO, E, Expr, Number, Op, Symbol, children, literal, neg
from chalkmark.maths.units import DEGREE, units_in

SIGNS = ("√", "∛", "frac", "binom", "bar", "dot", "ddot")
_CIRCULAR = ("sin", "cos", "tan", "sec", "csc", "cot")
_INVERTIBLE = ("sin", "cos", "tan", "sec", "cot", "sinh", "cosh", "tanh")
_TEN, _THREE = Number(Fraction(10)), Number(Fraction(3))
_ANY_NUMBER = ("min", "max", "gcd", "lcm", "matrix")


def application(cursor: Cursor) -> Expr:
    start, token = cursor.index, cursor.advance()
    match token.text:
        case "frac" | "binom" if token.kind == "sign":
            first, second = cursor.argument(), cursor.argument()
            return cursor.node("div" if token.text == "frac" else "binom", start, first, second)
        case "bar":
            return cursor.node("conj", start, cursor.argument())
        case "dot" | "ddot":
            rate = cursor.node("derivative", start, cursor.argument(), Symbol("t"))
            return rate if token.text == "dot" else Op("derivative", (rate, Symbol("t")))
        case "√" | "∛":
            return _root(cursor, start, token.text)
    return _named(cursor, start, token.text)


def _root(cursor: Cursor, start: int, sign: str) -> Expr:
    degree: Expr | None = _THREE if sign == "∛" else None
    if cursor.peek().is_sign("[") and cursor.peek(2).is_sign("]") and cursor.accept("["):
        degree = cursor.sum()
        cursor.expect("]")
    inner = cursor.index
    radicand = cursor.script()
    joined = not cursor.peek(-1).closes and not cursor.peek().spaced
    if joined and cursor.peek().kind == "symbol" and cursor.choices.take("argument", False):
        radicand = cursor.node("mul", inner, radicand, _bare_argument(cursor))
    if degree is None:
        return cursor.node("sqrt", start, radicand)
    return cursor.node("root", start, radicand, degree)


def _named(cursor: Cursor, start: int, name: str) -> Expr:
    base = cursor.script() if name == "log" and cursor.accept("_") else None
    if name == "log" and _is_glued_base(cursor):
        base = cursor.atom()
    exponent = cursor.script() if cursor.accept("^") else None
    if exponent == neg(ONE) and name in _INVERTIBLE:
        name, exponent = "a" + name, None
    if cursor.peek().is_sign("(") and not _brackets_are_a_factor(cursor):
        args = brackets.arguments(cursor)
    else:
        args = (_bare_argument(cursor),)
    applied = _build(cursor, name, args, base)
    if applied is None:
        raise ReadError(f"“{name}” cannot take {len(args)} arguments.", cursor.tokens[start].start)
    applied = cursor.node(applied.name, start, *applied.args)
    return applied if exponent is None else cursor.node("pow", start, applied, exponent)


def _brackets_are_a_factor(cursor: Cursor) -> bool:
    return cursor.peek(1).kind == "begin"


def _is_glued_base(cursor: Cursor) -> bool:
    """The 2 of `log2(8)`."""
    token, after = cursor.peek(), cursor.peek(1)
    return token.kind == "number" and not token.spaced and after.is_sign("(")


def _bare_argument(cursor: Cursor) -> Expr:
    """`sin 2x cos x` is sin(2x) times cos(x)."""
    start = cursor.index
    enclosed = cursor.peek().opens or cursor.peek().is_sign("|")
    factors = [cursor.factor()]
    while not enclosed and cursor.peek().kind == "symbol" and cursor.peek().text != "e":
        if calculus.at_differential(cursor) or cursor.peek(1).is_sign("'"):
            break
        follows_number = len(factors) == 1 and literal(factors[0]) is not None
        if cursor.peek().spaced and not cursor.choices.take("argument", follows_number):
            break
        if cursor.peek(-1).kind == "unit":
            break
        factors.append(cursor.factor())
    argument = factors[0] if len(factors) == 1 else cursor.node("mul", start, *factors)
    divided = not enclosed and cursor.peek().is_sign("/") and cursor.peek(1).kind == "number"
    if divided and cursor.choices.take("argument", cursor.peek(-1).text == "π"):
        cursor.advance()
        return cursor.node("div", start, argument, cursor.atom())
    return argument


def _build(cursor: Cursor, name: str, args: tuple[Expr, ...], base: Expr | None) -> Op | None:
    match name, args:
        case "log", (value,):
            natural = base is None and cursor.choices.take("logarithm", cursor.notation.calculus)
            return Op("ln", args) if natural else Op("log", (value, base or _TEN))
        case "log" | "binom", (_, _):
            return Op(name, args)
        case "lg", (_, _):
            return Op("log", args)
        case "diff" | "integral" | "limit" | "sum" | "product", _:
            return _calculus(name, args)
        case "matrix", _:
            return Op(name, tuple(Op("row", children(row)) for row in args))
        case _, (value,) if name != "binom":
            return _unary(cursor, name, value)
        case "det" | "rank" | "trace", _:
            return Op(name, (Op("tuple", args),))
    return Op(name, args) if name in _ANY_NUMBER else None


def _calculus(name: str, args: tuple[Expr, ...]) -> Op | None:
    """As computer algebra systems write it: the body, the variable, and then any bounds."""
    match name, args:
        case "diff", (_, Symbol()):
            return Op("derivative", args)
        case "diff", (body, Symbol() as variable, Number(order)) if order in range(1, 10):
            for _ in range(int(order) - 1):
                body = Op("derivative", (body, variable))
            return Op("derivative", (body, variable))
        case "integral", (_, Symbol()) | (_, Symbol(), _, _):
            return Op("definite" if args[2:] else "integral", args)
        case "limit", (_, Symbol(), _):
            return Op(name, (*args, ZERO))
        case "sum" | "product", (_, Symbol(), _, _):
            return Op(name, args)
    return None


def _unary(cursor: Cursor, name: str, value: Expr) -> Op:
    if name in _CIRCULAR and (angle := literal(value)) and angle.value and not units_in(value):
        usual = angle.value > 7 and (cursor.notation.physical or angle.value % 15 == 0)
        if cursor.choices.take("degrees", usual):
            value = Op("quantity", (value, DEGREE), value.span)
    spelled_out = {
        "exp": Op("pow", (E, value)),
        "lg": Op("log", (value, _TEN)),
        "cbrt": Op("root", (value, _THREE)),
        "inverse": Op("pow", (value, neg(ONE))),
    }
    return spelled_out.get(name, Op(name, (value,)))
