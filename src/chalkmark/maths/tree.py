"""Mathematics as an immutable tree. Two trees are equal wherever in the text they came from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

Position: TypeAlias = tuple[int, int]
Dimension: TypeAlias = tuple[Fraction, ...]
"""Powers of the metre, kilogram, second, ampere, kelvin and mole."""

NO_DIMENSION: Dimension = (Fraction(0),) * 6


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    text: str = field(default="", compare=False)
    """The digits as written, such as `2.50` or `3.0e8`, which give the precision."""
    span: Position | None = field(default=None, compare=False, repr=False)

    def __hash__(self) -> int:
        # A Fraction's own hash takes a modular inverse, and trees are hashed at every look-up.
        return hash(self.value.as_integer_ratio())


@dataclass(frozen=True, slots=True)
class Symbol:
    name: str
    span: Position | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Unit:
    """A unit of measure, or with no dimension a percentage, a degree or a counted noun."""

    name: str
    factor: Fraction = Fraction(1)
    dimension: Dimension = NO_DIMENSION
    offset: Fraction = Fraction(0)
    span: Position | None = field(default=None, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True, slots=True)
class Op:
    """A built-in operation, function, constant or collection, such as `add`, `sin` or `set`."""

    name: str
    args: tuple["Expr", ...] = ()
    span: Position | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Call:
    """A function that the writer named, such as `f'(2)`."""

    name: str
    args: tuple["Expr", ...]
    primes: int = 0
    span: Position | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Relation:
    """A chain such as `a = b ≈ c`, with one more side in `args` than it has `signs`."""

    signs: tuple[str, ...]
    args: tuple["Expr", ...]
    span: Position | None = field(default=None, compare=False, repr=False)

    def links(self) -> Iterator[tuple["Expr", str, "Expr"]]:
        return zip(self.args, self.signs, self.args[1:], strict=False)


Expr: TypeAlias = Number | Symbol | Unit | Op | Call | Relation
_BRANCHES = (Op, Call, Relation)

ZERO, ONE, TWO = (Number(Fraction(value)) for value in range(3))
PI, E, IMAGINARY, INFINITY = Op("pi"), Op("e"), Op("i"), Op("infinity")
ELLIPSIS = Op("ellipsis")
BLANK = Op("blank")
"""The missing left side of a line that begins with an equals sign."""

BINDERS = frozenset({"definite", "limit", "sum", "product", "between", "at"})
"""Operations whose arguments are a body, the variable bound in it, and then its bounds."""
CALCULUS = BINDERS | {"derivative", "partial", "prime", "integral", "differential"}


def number(value: Fraction | int) -> Expr:
    return Number(Fraction(value)) if value >= 0 else Op("neg", (Number(Fraction(-value)),))


def op(name: str, *args: Expr) -> Op:
    return Op(name, args)


def equation(left: Expr, right: Expr) -> Relation:
    return Relation(("=",), (left, right))


def add(*terms: Expr) -> Expr:
    kept = tuple(term for term in terms if term != ZERO)
    return Op("add", kept) if len(kept) > 1 else kept[0] if kept else ZERO


def neg(expr: Expr) -> Expr:
    if isinstance(expr, Op) and expr.name == "neg":
        return expr.args[0]
    return ZERO if expr == ZERO else Op("neg", (expr,))


def sub(left: Expr, right: Expr) -> Expr:
    return add(left, neg(right))


def mul(*factors: Expr) -> Expr:
    if ZERO in factors:
        return ZERO
    kept = tuple(factor for factor in factors if factor != ONE)
    return Op("mul", kept) if len(kept) > 1 else kept[0] if kept else ONE


def div(top: Expr, bottom: Expr) -> Expr:
    return top if bottom == ONE else Op("div", (top, bottom))


def power(base: Expr, exponent: Expr) -> Expr:
    return base if exponent == ONE else ONE if exponent == ZERO else Op("pow", (base, exponent))


def children(expr: Expr) -> tuple[Expr, ...]:
    return expr.args if isinstance(expr, _BRANCHES) else ()


def with_children(expr: Expr, args: tuple[Expr, ...]) -> Expr:
    match expr:
        case Op():
            return Op(expr.name, args, expr.span)
        case Call():
            return Call(expr.name, args, expr.primes, expr.span)
        case Relation():
            return Relation(expr.signs, args, expr.span)
    return expr


def map_children(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    args = children(expr)
    return with_children(expr, tuple(map(change, args))) if args else expr


def walk(expr: Expr) -> Iterator[Expr]:
    """Every node, parents first and from left to right."""
    stack = [expr]
    while stack:
        node = stack.pop()
        yield node
        if isinstance(node, _BRANCHES):
            stack += node.args[::-1]


def is_op(expr: Expr | None, *names: str) -> bool:
    return isinstance(expr, Op) and expr.name in names


def has_op(expr: Expr, *names: str) -> bool:
    nodes = [expr]
    for node in nodes:
        if isinstance(node, _BRANCHES):
            if isinstance(node, Op) and node.name in names:
                return True
            nodes += node.args
    return False


def size(expr: Expr) -> int:
    return sum(1 for _ in walk(expr))


def symbols(expr: Expr) -> frozenset[str]:
    """The names of the free variables."""
    names: set[str] = set()
    nodes = [expr]
    for node in nodes:
        if isinstance(node, Symbol):
            names.add(node.name)
        elif isinstance(node, Op) and node.name in BINDERS and len(node.args) > 1:
            body, bound, *ends = node.args
            names |= symbols(body) - symbols(bound)
            nodes += ends
        elif isinstance(node, _BRANCHES):
            nodes += node.args
    return frozenset(names)


def substitute(expr: Expr, values: Mapping[str, Expr]) -> Expr:
    """Put `values` in place of free variables."""
    match expr:
        case Symbol(name):
            return values.get(name, expr)
        case Op(name, (body, Symbol(bound) as variable, *bounds)) if name in BINDERS:
            inner = {key: value for key, value in values.items() if key != bound}
            outer = (substitute(each, values) for each in bounds)
            return Op(name, (substitute(body, inner), variable, *outer), expr.span)
    return map_children(expr, lambda child: substitute(child, values))


def replace(expr: Expr, replacements: Mapping[Expr, Expr]) -> Expr:
    """Swap whole subtrees, outermost first."""
    if expr in replacements:
        return replacements[expr]
    return map_children(expr, lambda child: replace(child, replacements))


def literal(expr: Expr) -> Number | None:
    """The number that `expr` is, but for a sign or units."""
    match expr:
        case Number():
            return expr
        case Op("neg", (inner,)) | Op("quantity", (inner, _)):
            return literal(inner)
    return None


def numbers(expr: Expr) -> list[Number]:
    """The numbers written in `expr`, but for the powers of its units."""
    if isinstance(expr, Number):
        return [expr]
    args = children(expr)[:1] if is_op(expr, "quantity") else children(expr)
    return [found for child in args for found in numbers(child)]


def sign_choices(expr: Expr) -> list[Expr]:
    """`expr` with each ± read as plus and then as minus; itself alone if it has none."""

    def choose(node: Expr, upper: bool) -> Expr:
        if isinstance(node, Op) and node.name in ("plus_minus", "minus_plus"):
            inner = choose(node.args[0], upper)
            return inner if upper == (node.name == "plus_minus") else Op("neg", (inner,))
        return map_children(node, lambda child: choose(child, upper))

    if not has_op(expr, "plus_minus", "minus_plus"):
        return [expr]
    return [choose(expr, True), choose(expr, False)]
