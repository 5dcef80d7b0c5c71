"""The quantities that a problem gives, and those worked out from them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from chalkmark.marking.arithmetic import MEASURED_TOLERANCE, as_float
from chalkmark.marking.claims import Claim
from chalkmark.marking.subjects.formulas import read_quantity
from chalkmark.marking.subjects.schema import Subject, first_mention, mentions
from chalkmark.maths import MathsError
from chalkmark.maths.tree import (
    NO_DIMENSION,
    Dimension,
    Expr,
    Op,
    Relation,
    Symbol,
    literal,
    map_children,
    op,
    symbols,
)
from chalkmark.maths.units import DEGREE, dimension_of, in_kelvin, units_in, without_units

_LIGHT = "2.998e8 m/s"


@dataclass(frozen=True, slots=True)
class Kind:
    dimension: Dimension | None = field(compare=False)
    is_angle: bool = False
    powers: tuple[float, ...] | None = field(init=False, repr=False)
    """The dimension as floats, which the search for a law compares far faster."""

    def __post_init__(self) -> None:
        powers = None if self.dimension is None else tuple(map(float, self.dimension))
        object.__setattr__(self, "powers", powers)

    @classmethod
    def of(cls, quantity: Expr) -> "Kind":
        return cls(dimension_of(quantity), units_in(quantity) == [DEGREE])


@dataclass(frozen=True, slots=True)
class Known:
    value: float
    """In SI units."""
    written: float
    """The number as it stands beside its unit."""
    kind: Kind | None
    name: str | None = None
    position: float = math.inf
    """Where the problem gives it."""
    words: str = ""
    sources: frozenset[float] = frozenset()
    """The positions of the givens that it rests on."""
    trusted: bool = True
    """It is given, or a law of the subject yields it from trusted values."""
    stated: bool = False
    """The student has written it as a single number, with its unit."""
    is_celsius: bool = False

    @classmethod
    def of(cls, quantity: Expr, name: str | None = None) -> "Known":
        celsius = any(unit.offset for unit in units_in(quantity))
        written = as_float(without_units(quantity))
        return cls(
            as_float(in_kelvin(quantity)), written, Kind.of(quantity), name, is_celsius=celsius
        )


@lru_cache(maxsize=256)
def kind_in(unit: str) -> Kind:
    return Kind.of(read_quantity(f"1 {unit}"))


def differences_among(knowns: Sequence[Known]) -> list[Known]:
    """A temperature given alone may be a change. Of two, the change lies between them."""
    given = [x for x in knowns if x.kind == kind_in("K") and x.position < math.inf]
    if len(given) != 2:
        return list(knowns)
    gap, sources = abs(given[0].value - given[1].value), given[0].sources | given[1].sources
    return [*(x for x in knowns if x not in given), Known(gap, gap, given[0].kind, sources=sources)]


def is_close(a: float, b: float, tolerance: float = MEASURED_TOLERANCE) -> bool:
    return math.isclose(a, b, rel_tol=tolerance)


def as_physics(expr: Expr) -> Expr:
    """The c of `0.8c` is a unit, and `h'` is another h and not a derivative."""
    match expr:
        case Op("prime", (Symbol(name),)):
            return Symbol(f"{name}_′", expr.span)
        case Op("mul", (amount, Symbol("c"))) if (found := literal(amount)) and found.value < 2:
            return Op("quantity", (amount, op("mul", read_quantity(_LIGHT))), expr.span)
    return map_children(expr, as_physics)


def givens(problem: str, claims: Sequence[Claim], subjects: Sequence[Subject]) -> tuple[Known, ...]:
    """Those the problem states, then those its words imply, as “at rest” does a speed of 0."""
    constants = [(name, x) for subject in subjects for name, x in subject.constants.items()]
    usual = [Known.of(read_quantity(each.values[0])) for _, each in constants]
    found, light = [], Known.of(read_quantity(_LIGHT))
    for known in _stated(claims):
        is_constant = known.name in ("g", "hc") or any(
            known.kind == x.kind
            and any(x.kind.dimension)
            and is_close(abs(known.value), x.value, 0.02)
            for x in usual
            if x.kind and x.kind.dimension
        )
        if known.kind == light.kind and known.written < 1 < known.value / 1e6:
            share = Known(known.written, known.written, Kind(NO_DIMENSION), "β", known.position)
            found.append(replace(share, sources=frozenset({known.position})))
        is_spare = is_constant or known.value == 0
        found.append(known if is_spare else replace(known, sources=frozenset({known.position})))
        if mentions(known.words, ("each", "both")):
            found.append(replace(found[-1]))
    for (_, constant), known in zip(constants, usual, strict=True):
        if (position := first_mention(problem, constant.when)) is not None:
            found.append(replace(known, position=position))
    return tuple(found)


def _stated(claims: Sequence[Claim]) -> Iterator[Known]:
    for claim in claims:
        expr = as_physics(claim.expr)
        for offset, part in enumerate(
            expr.args if isinstance(expr, Op) and expr.name == "or" else (expr,)
        ):
            name, value = (
                (part.args[0], part.args[-1]) if isinstance(part, Relation) else (None, part)
            )
            try:
                known = None if symbols(value) else Known.of(value)
            except MathsError:
                continue
            if known:
                words = " ".join(claim.lead[-4:] + claim.tail[: 1 + (claim.tail[:1] == ("of",))])
                label = name.name if isinstance(name, Symbol) else "hc" if name else None
                yield replace(known, name=label, position=claim.span[0] + offset, words=words)
