"""Equations solved by a wrong rule."""

from collections.abc import Iterator

from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.tree import (
    TWO,
    Expr,
    Relation,
    Symbol,
    add,
    div,
    equation,
    mul,
    neg,
    number,
    op,
    power,
    sub,
    symbols,
)


def wrong_quadratic_formulas(source: Expr) -> Iterator[tuple[str, Expr]]:
    if not isinstance(source, Relation) or source.signs != ("=",) or len(symbols(source)) != 1:
        return
    (name,) = symbols(source)
    sizes = coefficients(sub(*source.args), name) or ()
    if len(sizes) != 3:
        return
    c, b, a = sizes
    square, product = power(b, TWO), mul(number(4), a, c)
    for code, middle, discriminant, bottom in (
        ("SIGN_ARITHMETIC_ERROR", b, sub(square, product), mul(TWO, a)),
        ("SIGN_ARITHMETIC_ERROR", neg(b), add(square, product), mul(TWO, a)),
        ("COEFFICIENT_OMISSION", neg(b), sub(square, product), TWO),
        ("COEFFICIENT_OMISSION", neg(b), sub(square, product), a),
        ("COEFFICIENT_OMISSION", neg(b), sub(square, mul(number(4), c)), mul(TWO, a)),
        ("COEFFICIENT_OMISSION", neg(b), sub(square, mul(a, c)), mul(TWO, a)),
    ):
        root = op("sqrt", discriminant)
        tops = (add(middle, root), sub(middle, root))
        yield code, op("or", *(equation(Symbol(name), div(top, bottom)) for top in tops))
