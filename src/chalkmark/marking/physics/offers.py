"""A value that a line gives for an unknown, and the quantities that it could be."""

from dataclasses import dataclass, replace

from chalkmark.marking.arithmetic import MEASURED_TOLERANCE
from chalkmark.marking.physics.knowns import Known
from chalkmark.maths.rounding import measured_place
from chalkmark.maths.tree import (
    Expr,
    literal,
    op,
)
from chalkmark.maths.units import DEGREE, units_in, without_units

SCALES = [10.0**power for power in (1, 2, 3, 4, 6, 9, 12)] + [60, 3600, 3.6]
"""The factors by which a wrong unit puts a value out."""


@dataclass(frozen=True, slots=True)
class Offer:
    name: str | None
    value: Expr
    line: Expr
    unit: Expr | None = None
    """The unit that the result is given in further on, if `value` has none."""

    def readings(self) -> list[Known]:
        """As a quantity in that unit, and as a number that is already in SI units."""
        plain = Known.of(self.value, self.name)
        if units_in(self.value) and literal(self.value):
            return [plain, replace(plain, value=plain.written)] if plain.is_celsius else [plain]
        if self.unit is None:
            angle = Known.of(op("quantity", self.value, DEGREE), self.name)
            return [replace(plain, kind=None), replace(angle, written=plain.written)]
        in_unit = Known.of(op("quantity", without_units(self.value), self.unit), self.name)
        return [
            in_unit,
            replace(in_unit, value=plain.value, is_celsius=False),
            replace(plain, kind=None),
        ]

    def bounds(self, known: Known) -> tuple[float, float]:
        result = literal(self.value)
        share = float(measured_place(result) / result.value) / 2 if result and result.value else 0
        if known.is_celsius:
            share *= abs(known.written / known.value) if known.value else 0
        gap = abs(known.value) * (1.5 * MEASURED_TOLERANCE + min(share, 0.1)) or 1e-40
        return known.value - gap, known.value + gap
