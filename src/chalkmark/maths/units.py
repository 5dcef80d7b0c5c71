"""Units and dimensions. Pint knows their sizes; this module knows which ones students write."""

import threading
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from chalkmark.maths import budget
from chalkmark.maths.errors import MathsError
from chalkmark.maths.tree import (
    NO_DIMENSION,
    Dimension,
    Expr,
    Number,
    Op,
    Symbol,
    Unit,
    add,
    map_children,
    number,
    walk,
)

if TYPE_CHECKING:
    import pint

# Pint alone would read `at`, `ma` and `nR` as units, so only these spellings are offered to it.
_PREFIXES = {
    "m": "kcmμunpfd", "g": "kmμu", "s": "mμunpf", "A": "kmμun", "K": "m", "mol": "km", "N": "kMm",
    "J": "kMGmμu", "W": "kMGmμu", "Pa": "hkMG", "Hz": "kMGT", "V": "kMmμu", "Ω": "kMm",
    "C": "mμunp", "F": "mμunp", "T": "mμu", "H": "mμu", "Wb": "m", "eV": "kMGT", "L": "m",
    "cal": "k", "Wh": "kM", "bar": "m",
}  # fmt: skip
_NAMES = (
    "meter metre kilometer kilometre centimeter centimetre millimeter millimetre nanometer "
    "nanometre gram kilogram milligram tonne second millisecond microsecond minute hour day year "
    "newton joule kilojoule watt kilowatt pascal volt ampere amp ohm coulomb farad tesla weber "
    "kelvin mole liter litre milliliter millilitre mile yard calorie"
)
_SPELLINGS = {
    **{prefix + unit: prefix + unit for unit, row in _PREFIXES.items() for prefix in ("", *row)},
    **{name + plural: name for name in _NAMES.split() for plural in ("", "s")},
    **{name: name for name in ("min", "atm", "mph", "ft", "lb", "hertz", "ly", "mmHg", "Å", "rpm")},
    "h": "hour", "hr": "hour", "hrs": "hour", "mins": "minute", "sec": "second", "secs": "second",
    "yr": "year", "feet": "foot", "foot": "foot", "inch": "inch", "inches": "inch", "ml": "mL",
    "kph": "km/hour", "Nm": "N*m", "Ns": "N*s", "Js": "J*s", "kgm": "kg*m", "kgK": "kg*K",
    "molK": "mol*K", "kohm": "kiloohm",
    "D": "1/m", "dioptres": "1/m", "diopters": "1/m", "°C": "degC", "°F": "degF",
}  # fmt: skip
_BASES = ("[length]", "[mass]", "[time]", "[current]", "[temperature]", "[substance]")
_BASE_SYMBOLS = ("m", "kg", "s", "A", "K", "mol")
_PINT_LOCK = threading.Lock()

PERCENT = Unit("%", Fraction(1, 100))
DEGREE = Unit("°")
"""Its size, π/180, is not a fraction, so evaluation treats it apart."""
_PURE = {
    **dict.fromkeys(("%", "percent", "pct"), PERCENT),
    **dict.fromkeys(("°", "deg", "degree", "degrees"), DEGREE),
    **dict.fromkeys(("rad", "radian", "radians"), Unit("rad")),
    **{name: Unit(name) for name in ("lines", "turns")},
}


class DimensionError(MathsError):
    """Quantities of different kinds were added."""


def is_unit(spelling: str) -> bool:
    return _spelling(spelling) in _SPELLINGS or spelling in _PURE


def _spelling(written: str) -> str:
    return written.lower() if len(written) > 3 and written.istitle() else written


@cache
def _registry() -> "pint.UnitRegistry[float]":
    import pint

    return pint.UnitRegistry()


@cache
def unit_named(spelling: str) -> Unit:
    if spelling in _PURE:
        return _PURE[spelling]
    with budget.paused(), _PINT_LOCK:
        name = _SPELLINGS[_spelling(spelling)]
        zero, one = (_registry().Quantity(size, name).to_base_units() for size in (0.0, 1.0))
        dimension = tuple(Fraction(str(one.dimensionality.get(base, 0))) for base in _BASES)
    factor = Fraction(f"{one.magnitude - zero.magnitude:.12g}")
    return Unit(spelling, factor, dimension, Fraction(f"{zero.magnitude:.12g}"))


def units_in(expr: Expr) -> list[Unit]:
    return [node for node in walk(expr) if isinstance(node, Unit)]


def has_dimension(expr: Expr) -> bool:
    return any(unit.dimension != NO_DIMENSION for unit in units_in(expr))


def without_units(expr: Expr) -> Expr:
    """The numbers as written. The angle in `sin 30°` keeps its degrees."""
    match expr:
        case Op("quantity", (amount, _)):
            return without_units(amount)
        case Op("sin" | "cos" | "tan" | "sec" | "csc" | "cot"):
            return expr
    return map_children(expr, without_units)


def in_kelvin(expr: Expr) -> Expr:
    """Read °C and °F as points on their scale; otherwise they are differences."""
    match expr:
        case Op("neg", (Op("quantity", (amount, Unit() as unit)),)) if unit.offset:
            return in_kelvin(Op("quantity", (Op("neg", (amount,)), unit)))
        case Op("quantity", (_, Unit() as unit)) if unit.offset:
            return add(expr, Op("quantity", (number(unit.offset), unit_named("K"))))
    return map_children(expr, in_kelvin)


def dimension_of(expr: Expr, known: Mapping[str, Dimension] | None = None) -> Dimension | None:
    """None when it rests on a symbol whose dimension is not `known`."""
    match expr:
        case Unit():
            return expr.dimension
        case Symbol(name):
            return (known or {}).get(name)
        case Number():
            return NO_DIMENSION
        case Op("pow", (base, exponent)):
            return _raised(dimension_of(base, known), _exponent(exponent))
        case Op(name, args):
            return _combined(name, [dimension_of(arg, known) for arg in args])
    return None


def _combined(name: str, parts: list[Dimension | None]) -> Dimension | None:
    found = [part for part in parts if part is not None]
    if len(found) < len(parts):
        return None
    match name:
        case "mul" | "quantity":
            return tuple(sum(powers, Fraction(0)) for powers in zip(*found, strict=True))
        case "div":
            return tuple(top - bottom for top, bottom in zip(*found, strict=True))
        case "sqrt":
            return _raised(found[0], Fraction(1, 2))
        case "add" | "neg" | "abs" | "plus_minus":
            if len(set(found)) > 1:
                first, second, *_ = map(describe_dimension, dict.fromkeys(found))
                raise DimensionError(f"it adds a quantity in {first} to one in {second}")
            return found[0]
    return NO_DIMENSION if set(found) <= {NO_DIMENSION} else None


def _exponent(expr: Expr) -> Fraction | None:
    match expr:
        case Number(value):
            return value
        case Op("neg", (inner,)) if (size := _exponent(inner)) is not None:
            return -size
        case Op("div", (Number(top), Number(bottom))) if bottom:
            return top / bottom
    return None


def _raised(base: Dimension | None, exponent: Fraction | None) -> Dimension | None:
    if base == NO_DIMENSION:
        return base
    if base is None or exponent is None:
        return None
    return tuple(each * exponent for each in base)


def describe_dimension(dimension: Dimension) -> str:
    """In SI units, such as `J` or `kg·m/s`."""
    for name in ("N", "J", "W", "Pa", "V", "Ω", "C", "F", "T"):
        if unit_named(name).dimension == dimension:
            return name
    order = sorted(zip(_BASE_SYMBOLS, dimension, strict=True), key=lambda pair: pair[0] != "kg")
    top = "·".join(unit + (f"^{each}" if each != 1 else "") for unit, each in order if each > 0)
    bottom = [unit + (f"^{-each}" if each != -1 else "") for unit, each in order if each < 0]
    return "/".join([top or "1", *bottom]) if top or bottom else "no unit"
