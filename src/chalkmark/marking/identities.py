"""Whether one expression is a rewriting of another, in each sense that an equals sign can have."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from chalkmark.marking.definitions import Definitions
from chalkmark.maths import scalars
from chalkmark.maths.comparison import Comparison, compare
from chalkmark.maths.evaluation import Point, Slack, Value, describe, scalar
from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.printing import to_text
from chalkmark.maths.sampling import describe_point
from chalkmark.maths.tree import (
    ELLIPSIS,
    ZERO,
    Expr,
    Op,
    Symbol,
    add,
    has_op,
    map_children,
    neg,
    replace,
    sub,
    substitute,
    symbols,
    walk,
)

CONSTANTS_OF_INTEGRATION = frozenset(
    {"C", "c", "K", "k", "C_1", "C_2", "c_1", "c_2", "D", "constant"}
)
_STEP = Fraction(1, 2**28)


def compare_rewriting(
    a: Expr, b: Expr, allowed: Callable[[Point], bool], slack: Slack | None = None
) -> Comparison:
    found = compare(a, b, allowed=allowed)
    if found.same is False and slack:
        rounded = compare(a, b, allowed=allowed, slack=slack)
        return rounded if rounded.same else found
    return found


def compare_antiderivatives(
    a: Expr, b: Expr, definitions: Definitions, slack: Slack | None = None
) -> Comparison:
    """They may differ by a constant, and need agree only on one interval."""
    variable = definitions.variable_of(sub(a, b))
    first, second = (definitions.differentiate(each, variable) for each in (a, b))
    found = compare_rewriting(first, second, lambda _: True, slack)
    if found.same is False and has_op(sub(first, second), "sqrt", "abs", "pow"):
        near = compare(first, second, allowed=_is_small_and_positive)
        return near if near.same else found
    return found


def _is_small_and_positive(point: Point) -> bool:
    return all(0 < scalars.to_float(value) < 1.5 for value in point.values())


def without_bounds(expr: Expr) -> Expr:
    """A definite integral as the antiderivative that its bounds will be put into."""
    match expr:
        case Op("definite", (body, variable, *_)):
            return Op("integral", (body, variable))
        case Op("between", (body, *_)):
            return body
    return map_children(expr, without_bounds)


def under_limit(expr: Expr, earlier: Expr) -> Expr:
    """Puts back the `lim` of `earlier`, which students often stop writing."""
    for node in walk(earlier):
        match node:
            case Op("limit", (_, Symbol(name), *rest)) if name in symbols(expr):
                return Op("limit", (expr, Symbol(name), *rest), expr.span)
    return expr


def series_fault(function: Expr, series: Expr, centre: Expr | None = None) -> str | None:
    """How `series` departs from the function's Taylor series, as far as it goes; None if not."""
    function, series = (
        replace(x, {ELLIPSIS: ZERO, neg(ELLIPSIS): ZERO}) for x in (function, series)
    )
    name, centre = min(symbols(series)), centre or ZERO
    degree = len(coefficients(series, name) or ()) - 1
    gap = substitute(sub(function, series), {name: add(centre, Symbol(name))})
    value = scalar(gap, {name: _STEP})
    for order, scale in enumerate(_powers(min(degree, 11))):
        share = scalars.over(value, scale)
        if scalars.magnitude(share) > 1e-7 and scalars.magnitude(share) < 1e6:
            base = to_text(sub(Symbol(name), centre))
            term = "constant term" if order == 0 else f"coefficient of ({base})^{order}"
            off = describe(Fraction(scalars.magnitude(share)).limit_denominator(5040))
            return f"The {term} is out by {off}."
    return None


def _powers(degree: int) -> Iterator[Fraction]:
    return (_STEP**order for order in range(degree + 1))


def is_series(expr: Expr) -> bool:
    """A polynomial in one variable, which may trail off."""
    names = symbols(expr)
    plain = replace(expr, {ELLIPSIS: ZERO})
    return len(names) == 1 and len(coefficients(plain, min(names)) or ()) > 1


def describe_difference(found: Comparison, first: str, second: str) -> str:
    """For example “At x = 1 the line above is 4 and this one is 7.”"""
    if found.left is None or found.right is None:
        return found.reason
    values = (found.left, found.right)
    places = next((n for n in (3, 6) if describe(values[0], n) != describe(values[1], n)), 15)
    left, right = (_roughly(value, places) for value in values)
    shown = [name for name in found.point if not (len(name) == 2 and name[0] == "d")]
    where = f"At {describe_point(found.point, shown)} " if shown else ""
    sentence = f"{where}{first} is {left} and {second} is {right}."
    return sentence[0].upper() + sentence[1:]


def _roughly(value: Value, places: int) -> str:
    exact, short = describe(value, 15), describe(value, places)
    return exact if len(exact) <= max(7, len(short)) else f"about {short}"
