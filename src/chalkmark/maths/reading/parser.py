"""The grammar of relations, sums, products and powers, by recursive descent."""

from fractions import Fraction

from chalkmark.maths.reading import brackets, calculus, functions, quantities
from chalkmark.maths.reading.cursor import Cursor
from chalkmark.maths.reading.tokens import EDGE, Token
from chalkmark.maths.reading.vocabulary import RELATIONS
from chalkmark.maths.tree import (
    BLANK,
    Call,
    E,
    Expr,
    Number,
    Op,
    Relation,
    Symbol,
    has_op,
    is_op,
    literal,
    symbols,
)

_PREFIXES = {"-": "neg", "±": "plus_minus", "∓": "minus_plus"}
_SET_SIGNS = {"∪": "union", "∩": "intersection", "∖": "without", ":": "ratio"}
_CONSTANTS = {"∞": "infinity", "…": "ellipsis", "∅": "set", "ℝ": "reals"}
_LETTER_CONSTANTS = {"π": "pi", "e": "e", "i": "i"}


def _may_be_vector(expr: Expr) -> bool:
    return bool(symbols(expr)) or has_op(expr, "tuple", "list", "matrix")


class Parser(Cursor):
    def whole(self) -> Expr:
        expr = self.statement()
        if self.peek() is not EDGE:
            raise self.error()
        return expr

    def statement(self) -> Expr:
        start = self.index
        sides = [BLANK if self.index == 0 and self.peek().is_sign(*RELATIONS) else self._side()]
        signs = []
        while sign := self.accept(*RELATIONS):
            signs.append(sign)
            sides.append(self._side())
        return Relation(tuple(signs), tuple(sides), self.span_from(start)) if signs else sides[0]

    def _side(self) -> Expr:
        start = self.index
        side = self.sum()
        while self.peek().is_sign(*_SET_SIGNS) and not self._starts_condition():
            name = _SET_SIGNS[self.advance().text]
            earlier = side.args if isinstance(side, Op) and side.name == name else (side,)
            side = self.node(name, start, *earlier, self.sum())
        return side

    def _starts_condition(self) -> bool:
        """Whether this is the colon of `{x : x > 0}`."""
        return self.peek().is_sign(":") and self.depth > 0

    def sum(self) -> Expr:
        start = self.index
        terms = [self.term()]
        while self.peek().is_sign("+", *_PREFIXES) and not self._ends_entry():
            if self.open_integrals and has_op(terms[-1], "differential"):
                break
            sign_at = self.index
            sign = self.advance().text
            term = self.term()
            terms.append(term if sign == "+" else self.node(_PREFIXES[sign], sign_at, term))
        return terms[0] if len(terms) == 1 else self.node("add", start, *terms)

    def _ends_entry(self) -> bool:
        return self.in_row and self.peek().spaced and not self.peek(1).spaced

    def term(self) -> Expr:
        start, depth = self.index, self.depth
        if sign := self.accept("+", *_PREFIXES):
            self.descend()
            inner = self.term()
            self.depth = depth
            return inner if sign == "+" else self.node(_PREFIXES[sign], start, inner)
        factors = [self.factor()]
        while not self._closes_integral(factors[-1]):
            if sign := self.accept("/", "÷"):
                self.descend()
                top = self._product(factors, start)
                factors = [self.node("div", start, top, self._divisor(factors[-1], sign))]
            elif self.peek().is_sign("*") or self._juxtaposed(factors[-1]):
                is_cross = self.peek().is_cross and self.notation.vectors
                self.accept("*")
                factors.append(self.factor())
                if is_cross and all(map(_may_be_vector, factors[-2:])):
                    factors[-2:] = [self.node("cross", start, *factors[-2:])]
            elif self.peek().kind in ("unit", "noun"):
                factors = [quantities.with_unit(self, self._product(factors, start), start)]
            else:
                break
        self.depth = depth
        return calculus.evaluated(self, self._product(factors, start), start, bar=True)

    def _closes_integral(self, last: Expr) -> bool:
        if not (self.open_integrals and is_op(last, "differential")):
            return False
        return not self.peek().is_sign("/")

    def _product(self, factors: list[Expr], start: int) -> Expr:
        return factors[0] if len(factors) == 1 else self.node("mul", start, *factors)

    def _juxtaposed(self, last: Expr) -> bool:
        token = self.peek()
        if self.in_row and token.spaced:
            return False
        if token.is_sign("|"):
            closed_later = any(each.is_sign("|") for each in self.tokens[self.index + 1 :])
            return not self.open_bars and closed_later and not self.peek(1).is_sign("_")
        if token.kind == "number":
            return self.peek(-1).kind != "number" or is_op(last, "definite", "limit")
        return token.starts_operand

    def _divisor(self, dividend: Expr, sign: str) -> Expr:
        """`x/2y` is usually x/(2y), but `1/2x` is usually half of x."""
        start = self.index
        factors = [self.factor()]
        if sign == "÷" and self.peek().is_sign("/") and not self.peek().spaced:
            self.advance()
            return self.node("div", start, factors[0], self.factor())
        if self._juxtaposed(factors[0]) and not calculus.at_differential(self):
            is_fraction = literal(dividend) is not None and literal(factors[0]) is not None
            bracketed = self.peek(-1).is_sign(")") and not self.peek().is_sign("(")
            loose = self.peek().spaced or self.peek().kind == "function" or bracketed
            if self.choices.take("division", not loose and (sign == "÷" or not is_fraction)):
                factors.append(self.factor())
                while self._juxtaposed(factors[-1]) and not self.peek().spaced:
                    factors.append(self.factor())
        return self._product(factors, start)

    def factor(self) -> Expr:
        start, depth = self.index, self.depth
        self.descend()
        if sign := self.accept("+", *_PREFIXES):
            expr = self.factor()
            expr = expr if sign == "+" else self.node(_PREFIXES[sign], start, expr)
        else:
            expr = self.atom()
            if isinstance(expr, Number):
                expr = quantities.after_number(self, expr, start)
            while (longer := self._postfix(expr, start)) is not None:
                self.descend()
                expr = longer
        self.depth = depth
        return expr

    def _postfix(self, expr: Expr, start: int) -> Expr | None:
        if self.accept("!"):
            return self.node("double_factorial" if self.accept("!") else "factorial", start, expr)
        if self.accept("'"):
            return self.node("prime", start, expr)
        if self.peek().kind == "unit" and self.peek().text in ("%", "°"):
            return quantities.with_unit(self, expr, start)
        if self.peek(-1).is_sign("]", ")") and self.peek().is_sign("_", "from"):
            return calculus.evaluated(self, expr, start, bar=False)
        if not self.accept("^"):
            return None
        exponent = self._exponent(expr)
        if exponent == Symbol("T") and not self.notation.physical and literal(expr) is None:
            return self.node("transpose", start, expr)
        return self.node("pow", start, expr, exponent)

    def _exponent(self, base: Expr) -> Expr:
        start = self.index
        exponent = self.script()
        if self.accept("^"):
            self.descend()
            return self.node("pow", start, exponent, self._exponent(exponent))
        token = self.peek()
        if self.peek(-1).closes or token.spaced or calculus.at_differential(self):
            return exponent
        if token.kind == "symbol" and (base == E or literal(base)):
            if self.choices.take("exponent", base == E and token.text != "e"):
                return self.node("mul", start, exponent, self.atom())
        elif token.is_sign("/") and self.peek(1).kind == "number":
            is_one = literal(exponent) == Number(Fraction(1)) and not is_op(exponent, "neg")
            if self.choices.take("exponent", is_one):
                self.advance()
                return self.node("div", start, exponent, self.atom())
        return exponent

    def atom(self) -> Expr:
        start, token = self.index, self.peek()
        if (found := calculus.construct(self)) is not None:
            return found
        if token.kind == "number":
            return quantities.number(self)
        if token.kind == "symbol":
            return self._symbol(self.advance(), start)
        if token.kind == "function" or token.is_sign(*functions.SIGNS):
            return functions.application(self)
        if token.opens or token.is_sign("|"):
            return brackets.bracketed(self)
        if sign := self.accept(*_CONSTANTS):
            return self.node(_CONSTANTS[sign], start)
        raise self.error()

    def _symbol(self, token: Token, start: int) -> Expr:
        name = token.text
        is_exponential = name == "e" and self.peek().is_sign("^") and self.peek(1).text != "2"
        if is_exponential or (
            name in _LETTER_CONSTANTS and name not in self.notation.plain_letters
        ):
            return self.node(_LETTER_CONSTANTS[name], start)
        primes = 0
        while self.peek(primes).is_sign("'"):
            primes += 1
        if self.peek(primes).is_sign("(") and not self.peek(primes).spaced:
            after_name = self.index
            self.index += primes
            if self._may_be_call(name, primes):
                args = brackets.arguments(self)
                if self._is_call(name, primes, args):
                    return Call(name, args, primes, self.span_from(start))
            self.index = after_name
        return Symbol(name, self.span_from(start))

    def _may_be_call(self, name: str, primes: int) -> bool:
        """Looks ahead only where the bracket is short, so that nesting stays linear in time."""
        if name.partition("_")[0] in self.notation.functions:
            return True
        inside = self.tokens[self.index + 1 : self.index + 9]
        end = next((at for at, each in enumerate(inside) if each.is_sign("(", ")")), None)
        if end is None or inside[end].text == "(":
            return False
        listed = any(each.is_sign(",") for each in inside[:end]) and name not in "tsλk"
        return bool(primes) or name in self.notation.sampled or listed

    def _is_call(self, name: str, primes: int, args: tuple[Expr, ...]) -> bool:
        if name.partition("_")[0] in self.notation.functions or len(args) > 1:
            return True
        return isinstance(args[0], Symbol) or not symbols(args[0])
