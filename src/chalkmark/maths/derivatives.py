"""Differentiation by the rules. Subclasses may get a rule wrong on purpose, to name a mistake."""

from collections.abc import Callable, Set
from fractions import Fraction

from chalkmark.maths.budget import tick
from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.reading.calculus import main_variable
from chalkmark.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Call,
    E,
    Expr,
    Number,
    Op,
    Symbol,
    add,
    div,
    map_children,
    mul,
    neg,
    number,
    op,
    power,
    sub,
    substitute,
    symbols,
)


def _square(u: Expr) -> Expr:
    return power(u, TWO)


_SLOPES: dict[str, Callable[[Expr], Expr]] = {
    "sin": lambda u: op("cos", u),
    "cos": lambda u: neg(op("sin", u)),
    "tan": lambda u: _square(op("sec", u)),
    "sec": lambda u: mul(op("sec", u), op("tan", u)),
    "csc": lambda u: neg(mul(op("csc", u), op("cot", u))),
    "cot": lambda u: neg(_square(op("csc", u))),
    "sinh": lambda u: op("cosh", u),
    "cosh": lambda u: op("sinh", u),
    "tanh": lambda u: _square(op("sech", u)),
    "sech": lambda u: neg(mul(op("sech", u), op("tanh", u))),
    "asin": lambda u: div(ONE, op("sqrt", sub(ONE, _square(u)))),
    "acos": lambda u: neg(div(ONE, op("sqrt", sub(ONE, _square(u))))),
    "atan": lambda u: div(ONE, add(ONE, _square(u))),
    "acot": lambda u: neg(div(ONE, add(ONE, _square(u)))),
    "asec": lambda u: div(ONE, mul(op("abs", u), op("sqrt", sub(_square(u), ONE)))),
    "asinh": lambda u: div(ONE, op("sqrt", add(_square(u), ONE))),
    "acosh": lambda u: div(ONE, op("sqrt", sub(_square(u), ONE))),
    "atanh": lambda u: div(ONE, sub(ONE, _square(u))),
    "ln": lambda u: div(ONE, u),
    "sqrt": lambda u: div(ONE, mul(TWO, op("sqrt", u))),
    "abs": lambda u: div(u, op("abs", u)),
    "erf": lambda u: div(mul(TWO, power(E, neg(_square(u)))), op("sqrt", op("pi"))),
}


class Differentiator:
    def __init__(self, variable: str, dependent: Set[str] = frozenset()) -> None:
        """Each of the `dependent` symbols is a function of `variable`: y gives the symbol y'."""
        self.variable = variable
        self.dependent = dependent

    def varies(self, expr: Expr) -> bool:
        return any(n == self.variable or n.rstrip("'") in self.dependent for n in symbols(expr))

    def __call__(self, expr: Expr) -> Expr:
        tick()
        if not self.varies(expr):
            return ZERO
        match expr:
            case Symbol(name):
                return ONE if name == self.variable else Symbol(name + "'")
            case Call(name, (inner,), primes):
                return self.chain(Call(name, (inner,), primes + 1), inner)
            case Op(name, (inner,)) if name in _SLOPES:
                return self.chain(self.slope(name, inner), inner)
            case Op():
                return self._operation(expr)
        raise UndecidedError("This could not be differentiated.")

    def _operation(self, expr: Op) -> Expr:
        match expr.name, expr.args:
            case "add", terms:
                return add(*map(self, terms))
            case "neg", (inner,):
                return neg(self(inner))
            case "mul" | "quantity", (first, *rest):
                return self._two_factors(first, mul(*rest))
            case "div", (top, bottom):
                return self.quotient(top, bottom) if self.varies(bottom) else div(self(top), bottom)
            case "pow", (base, exponent):
                return self._power(base, exponent)
            case "root", (base, degree):
                return self._power(base, div(ONE, degree))
            case "log", (value, base):
                return self(div(op("ln", value), op("ln", base)))
            case "tuple" | "list" | "matrix" | "row", _:
                return map_children(expr, self)
        return self._calculus(expr)

    def _calculus(self, expr: Op) -> Expr:
        match expr.name, expr.args:
            case "integral", (body, variable):
                return mul(body, self(variable))
            case "definite", (body, Symbol(name), lower, upper):
                ends = [self.chain(substitute(body, {name: end}), end) for end in (upper, lower)]
                inside = ZERO if name == self.variable else self(body)
                return add(
                    sub(*ends), inside if inside == ZERO else op("definite", inside, *expr.args[1:])
                )
            case "derivative" | "partial" | "prime", _:
                return self(carry_out(expr))
        raise UndecidedError("This could not be differentiated.")

    def _two_factors(self, u: Expr, v: Expr) -> Expr:
        if self.varies(u) and self.varies(v):
            return self.product(u, v)
        return mul(u, self(v)) if self.varies(v) else mul(self(u), v)

    def _power(self, base: Expr, exponent: Expr) -> Expr:
        if not self.varies(exponent):
            return self.chain(self.power_rule(base, exponent), base)
        if not self.varies(base):
            return self.chain(self.exponential(base, exponent), exponent)
        return self.tower(base, exponent)

    def slope(self, name: str, inner: Expr) -> Expr:
        return _SLOPES[name](inner)

    def chain(self, outer: Expr, inner: Expr) -> Expr:
        return mul(outer, self(inner))

    def product(self, u: Expr, v: Expr) -> Expr:
        return add(mul(self(u), v), mul(u, self(v)))

    def quotient(self, u: Expr, v: Expr) -> Expr:
        return div(sub(mul(self(u), v), mul(u, self(v))), _square(v))

    def power_rule(self, base: Expr, exponent: Expr) -> Expr:
        lower = (
            number(exponent.value - Fraction(1))
            if isinstance(exponent, Number)
            else sub(exponent, ONE)
        )
        return mul(exponent, power(base, lower))

    def exponential(self, base: Expr, exponent: Expr) -> Expr:
        return mul(power(base, exponent), ONE if base == E else op("ln", base))

    def tower(self, base: Expr, exponent: Expr) -> Expr:
        return mul(power(base, exponent), self(mul(exponent, op("ln", base))))


def derivative(expr: Expr, variable: str, dependent: Set[str] = frozenset()) -> Expr:
    return Differentiator(variable, dependent)(expr)


def carry_out(expr: Op) -> Expr:
    """Do the differentiation that `expr` asks for, where nothing else is known of its symbols."""
    body = expr.args[0]
    variable = main_variable(expr.args[1] if len(expr.args) > 1 else body)
    if isinstance(body, Symbol) and (body.name != variable or expr.name == "prime"):
        return Call(body.name, (Symbol("x" if expr.name == "prime" else variable),), 1)
    return derivative(body, variable)
