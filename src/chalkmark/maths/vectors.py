"""Vectors that are written with i, j and k."""

from chalkmark.maths.tree import IMAGINARY, Expr, Op, Symbol, has_op, number, replace, symbols

_AXES: tuple[Expr, ...] = (IMAGINARY, Symbol("j"), Symbol("k"))
_UNIT_VECTORS: dict[Expr, Expr] = {
    letter: Op("tuple", tuple(number(int(index == place)) for index in range(3)))
    for place, letter in enumerate(_AXES)
}


def with_vectors(expr: Expr) -> Expr:
    """`2i + 3j - k` as (2, 3, -1)."""
    is_vector = "j" in symbols(expr) and has_op(expr, "i") and not has_op(expr, "sum", "det")
    return replace(expr, _UNIT_VECTORS) if is_vector else expr
