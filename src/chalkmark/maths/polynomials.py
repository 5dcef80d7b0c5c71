"""Expressions as quotients of polynomials, whose variables stand for whatever else they hold."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from chalkmark.maths.budget import tick
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.tree import Expr, Number, Op, Symbol, add, mul, number, power, symbols

Polynomial: TypeAlias = fmpq_mpoly

_HIGHEST_POWER = 40
_MOST_PRODUCTS = 40_000
_MOST_ATOMS = 40
_MOST_BITS = 20_000


def _whole_exponent(expr: Expr) -> int | None:
    match expr:
        case Number(value) if value.denominator == 1 and value <= _HIGHEST_POWER:
            return int(value)
        case Op("neg", (Number() as inner,)) if (size := _whole_exponent(inner)) is not None:
            return -size
    return None


def _atoms(expr: Expr) -> list[Expr]:
    match expr:
        case Number():
            return []
        case Op("add" | "mul" | "neg" | "div", args):
            return [atom for arg in args for atom in _atoms(arg)]
        case Op("pow", (base, exponent)) if _whole_exponent(exponent) is not None:
            return _atoms(base)
    return [expr]


def _times(a: Polynomial, b: Polynomial) -> Polynomial:
    tick()
    if len(a) * len(b) > _MOST_PRODUCTS:
        raise UndecidedError("This is too large to expand.")
    product = a * b
    if product.total_degree() > 200 or product.leading_coefficient().height_bits() > _MOST_BITS:
        raise UndecidedError("This is too large to expand.")
    return product


def to_fraction(value: fmpq) -> Fraction:
    return Fraction(int(value.p), int(value.q))


class Ring:
    """Polynomials in the atoms of some expressions: their symbols, and parts such as `sin x`."""

    def __init__(self, exprs: Iterable[Expr]) -> None:
        self.atoms = list(dict.fromkeys(atom for expr in exprs for atom in _atoms(expr)))
        if len(self.atoms) > _MOST_ATOMS:
            raise UndecidedError("This is too large to expand.")
        self._context = fmpq_mpoly_ctx.get(("v", max(1, len(self.atoms))), "lex")
        self._generators = dict(zip(self.atoms, self._context.gens(), strict=False))

    def quotient(self, expr: Expr) -> tuple[Polynomial, Polynomial]:
        """The numerator and denominator, in lowest terms."""
        top, bottom = self._quotient(expr)
        common = top.gcd(bottom)
        return top / common, bottom / common

    def _quotient(self, expr: Expr) -> tuple[Polynomial, Polynomial]:
        one = self._context.constant(1)
        match expr:
            case Number(value):
                return self._context.constant(fmpq(*value.as_integer_ratio())), one
            case Op("neg", (inner,)):
                top, bottom = self._quotient(inner)
                return -top, bottom
            case Op("add", terms):
                top, bottom = one - one, one
                for a, b in map(self._quotient, terms):
                    top, bottom = (
                        (top + a, b)
                        if b == bottom
                        else (_times(top, b) + _times(a, bottom), _times(bottom, b))
                    )
                return top, bottom
            case Op("mul", factors):
                return self._product([self._quotient(factor) for factor in factors])
            case Op("div", (dividend, divisor)):
                return self._product([self._quotient(dividend), self._inverse(divisor)])
            case Op("pow", (base, exponent)) if (count := _whole_exponent(exponent)) is not None:
                return self._product(
                    [self._inverse(base) if count < 0 else self._quotient(base)] * abs(count)
                )
        return self._generators[expr], one

    def _inverse(self, expr: Expr) -> tuple[Polynomial, Polynomial]:
        top, bottom = self._quotient(expr)
        if top.is_zero():
            raise UndefinedError("it divides by zero")
        return bottom, top

    def _product(self, parts: list[tuple[Polynomial, Polynomial]]) -> tuple[Polynomial, Polynomial]:
        top = bottom = self._context.constant(1)
        for a, b in parts:
            top, bottom = _times(top, a), _times(bottom, b)
        return top, bottom

    def expression(self, polynomial: Polynomial) -> Expr:
        return add(*(self._term(powers, size) for powers, size in polynomial.terms()))

    def _term(self, powers: Iterable[int], size: fmpq) -> Expr:
        factors = (power(atom, number(int(n))) for atom, n in zip(self.atoms, powers, strict=False))
        term = mul(number(abs(to_fraction(size))), *factors)
        return Op("neg", (term,)) if size < 0 else term

    def symbols(self, polynomial: Polynomial) -> frozenset[str]:
        used = zip(self.atoms, polynomial.degrees(), strict=False)
        return frozenset().union(*(symbols(atom) for atom, degree in used if degree > 0))

    def degree(self, polynomial: Polynomial, name: str) -> int | None:
        """None where the symbol stands inside another atom."""
        found = 0
        for atom, degree in zip(self.atoms, polynomial.degrees(), strict=False):
            if degree > 0 and name in symbols(atom):
                if not isinstance(atom, Symbol):
                    return None
                found = int(degree)
        return found

    def coefficients(self, polynomial: Polynomial, name: str) -> list[Expr]:
        """Of each power of `name`, from the constant upwards."""
        if Symbol(name) not in self.atoms:
            return [self.expression(polynomial)]
        position = self.atoms.index(Symbol(name))
        groups: list[list[Expr]] = [[] for _ in range(max(0, polynomial.degrees()[position]) + 1)]
        for powers, size in polynomial.terms():
            others = [0 if index == position else each for index, each in enumerate(powers)]
            groups[powers[position]].append(self._term(others, size))
        return [add(*group) for group in groups]

    def eliminate(self, name: str, a: Polynomial, b: Polynomial) -> Polynomial:
        """A polynomial without `name` that is zero wherever both of these are."""
        if len(a) * len(b) > 400 or a.total_degree() * b.total_degree() > 40:
            raise UndecidedError("This system is too large to solve.")
        return a.resultant(b, self.atoms.index(Symbol(name)))


def is_identically_zero(expr: Expr) -> bool:
    """True is a proof; False may only mean that one needs more than polynomial algebra."""
    try:
        return Ring([expr]).quotient(expr)[0].is_zero()
    except (UndecidedError, UndefinedError):
        return False


def coefficients(expr: Expr, name: str) -> list[Expr] | None:
    """Those of `expr` as a polynomial in `name`, or None if it is not one."""
    try:
        ring = Ring([expr])
        top, bottom = ring.quotient(expr)
    except (UndecidedError, UndefinedError):
        return None
    if ring.degree(top, name) is None or ring.degree(bottom, name) != 0:
        return None
    divisor = ring.expression(bottom)
    return [Op("div", (each, divisor)) for each in ring.coefficients(top, name)]
