"""Where a value comes from: the problem, a law of the subject, or the student's own formula."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from chalkmark.marking.arithmetic import MEASURED_TOLERANCE
from chalkmark.marking.board import Board
from chalkmark.marking.diagnosis.mutations import at_one_place, dropped_power, small_changes
from chalkmark.marking.findings import Finding, Standing, assumed, fault, holds
from chalkmark.marking.physics.knowns import Kind, Known, differences_among, is_close, kind_in
from chalkmark.marking.physics.laws import Derivation, all_slots, crosses, derive, laws_for
from chalkmark.maths.floats import compile_floats
from chalkmark.maths.printing import to_text
from chalkmark.maths.rounding import measured_place
from chalkmark.maths.tree import (
    Expr,
    Number,
    Relation,
    Symbol,
    children,
    literal,
    numbers,
    op,
    sub,
    symbols,
    walk,
)
from chalkmark.maths.units import DEGREE, describe_dimension, units_in, without_units

_ASKS_LATER = re.compile(r"\b(?:new|final|secondary|refraction)\b[^.]*[.?]?$")
_DIRECTED = ("m/s", "m/s^2")
"""Velocity and acceleration, whose signs the student chooses."""
_MOST_ASSIGNMENTS = 2000
_SCALES = [10.0**power for power in (1, 2, 3, 4, 6, 9, 12)] + [60, 3600, 3.6]


@dataclass(frozen=True, slots=True)
class Offer:
    """A value that a line gives for an unknown."""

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


def establish(offer: Offer, board: Board) -> Finding:
    """Finds where the value comes from, and makes it known to later lines."""
    finding, known = _source(offer, board)
    is_stated = bool(literal(offer.value)) and (
        bool(units_in(offer.value)) or not _has_dimension(known)
    )
    others = tuple(
        x
        for x in board.knowns
        if x.position < math.inf
        or not offer.name
        or x.name != offer.name
        or (x.stated and not is_close(x.value, known.value, 0.06))
    )
    board.knowns = (*others, replace(known, name=offer.name, stated=is_stated))
    return finding


def _has_dimension(known: Known) -> bool:
    return bool(known.kind and known.kind.dimension and any(known.kind.dimension))


def _source(offer: Offer, board: Board) -> tuple[Finding, Known]:
    readings = offer.readings()
    trusted = [known for known in board.knowns if known.trusted]
    for reading in (each for each in readings if each.kind or offer.unit is None):
        if restated := _restated(offer, reading, board):
            return holds("This is a value known above."), restated
    for reading in readings:
        if found := _derived(offer, reading, trusted, board):
            known = replace(reading, kind=found.slot.kind, sources=found.sources, is_celsius=False)
            return holds(
                f"This follows from the values known, by {found.formula.title}.", "sampled"
            ), known
    finding = _misread(offer, readings[0], board) or _substitution(offer, readings, board)
    finding = finding or _power_dropped(offer, readings[0], trusted, board)
    return finding or assumed(), replace(readings[0], trusted=False)


def _derived(
    offer: Offer, reading: Known, knowns: Sequence[Known], board: Board
) -> Derivation | None:
    laws = laws_for(board.problem.subject, board.problem.text)
    others = [x for x in knowns if x.position < math.inf or x.name != offer.name or x.stated]
    return derive(laws, others, offer.name, reading.kind, offer.bounds(reading))


def _restated(offer: Offer, reading: Known, board: Board) -> Known | None:
    """The same quantity again: rounded, in another unit, or given a name."""
    low, high = offer.bounds(reading)
    slots = [slot for slot in all_slots(board.problem.subject) if offer.name in slot.spellings]
    constants = [known for slot in slots for known in slot.constants]
    for known in (*reversed(board.knowns), *constants):
        is_own = known.name == offer.name or offer.name is None
        is_given = known.position < math.inf or known in constants
        if not (is_own or (is_given and len(numbers(offer.value)) < 3) or literal(offer.value)):
            continue
        if reading.kind in (None, known.kind) or (known.kind is None and is_own):
            as_written = reading.kind is None and is_close(reading.written, known.written)
            if (low <= known.value <= high or as_written) and (
                known.trusted or not units_in(offer.value)
            ):
                return replace(known, written=reading.written, position=math.inf, words="")
    return None


def _misread(offer: Offer, reading: Known, board: Board) -> Finding | None:
    """The right digits with the wrong unit, or a law fed with numbers that were not converted."""
    if not board.problem.goals:
        return None
    for known in reversed(board.knowns) if literal(offer.value) and units_in(offer.value) else ():
        is_own = known.name == offer.name and known.position == math.inf and not known.stated
        if is_own and known.trusted and is_close(reading.written, known.value, 0.06):
            unit = (
                describe_dimension(known.kind.dimension)
                if known.kind and known.kind.dimension
                else ""
            )
            return _unit_fault(f"The calculation gives {known.value:.4g} in {unit}.")
        if (
            known.position < math.inf
            and known.kind == reading.kind
            and known.written != known.value
        ):
            ratio = abs(reading.value / known.value) if known.value else 0
            if is_close(reading.written, known.written) or _is_scale(ratio):
                return _unit_fault(f"In SI units the value given is {known.value:.4g}.")
    unconverted = [replace(x, value=x.written) for x in board.knowns if x.trusted]
    found = _derived(offer, replace(reading, value=reading.written), unconverted, board)
    wrong = [
        x
        for x in board.knowns
        if found and x.value != x.written and replace(x, value=x.written) in found.used
    ]
    if wrong and (reading.kind or wrong[0].is_celsius):
        return _unit_fault(
            f"{wrong[0].written:g} is not in SI units, in which it is {wrong[0].value:.4g}."
        )
    return None


def _power_dropped(
    offer: Offer, reading: Known, knowns: list[Known], board: Board
) -> Finding | None:
    """The numbers of a law for this very symbol, but with a square or a root left out."""
    for law in laws_for(board.problem.subject, board.problem.text) if board.problem.goals else ():
        slot = next((x for x in law.slots if Symbol(x.name) == law.relation.args[0]), None)
        if slot is None or offer.name not in slot.spellings or literal(offer.value):
            continue
        for changed in at_one_place(law.relation, dropped_power):
            wrong = replace(law, gap=compile_floats(sub(*children(changed))))
            found = derive([wrong], knowns, slot.name, slot.kind, offer.bounds(reading))
            if found and found.sources:
                evidence = f"The law ({law.title}) is {to_text(law.relation)}."
                return fault(evidence, code="POWER_RULE_ERROR", standing=Standing.CONFLICTS)
    return None


def _unit_fault(evidence: str) -> Finding:
    return fault(evidence, code="UNIT_ERROR", standing=Standing.CONFLICTS)


def _is_scale(ratio: float) -> bool:
    return any(is_close(ratio, each) or is_close(ratio * each, 1) for each in _SCALES)


def _substitution(offer: Offer, readings: list[Known], board: Board) -> Finding | None:
    """Tests the line against the latest formula for its unknown, with any values that could fit."""
    formula = next((x for x in reversed(board.formulas) if offer.name in symbols(x)), None)
    if formula is None or offer.name is None:
        return None
    names = sorted(symbols(formula) - {offer.name})
    options = {name: _values_for(name, board) for name in names}
    options |= _ordered_pairs(names, board)
    if _fits(formula, offer, readings, options):
        return holds(f"This puts known values into {to_text(formula)}.", "sampled")
    places = sum(isinstance(node, Symbol | Number) for node in walk(formula))
    all_named = all(any(known.name == name for known in board.knowns) for name in names)
    is_plain = (all_named or len(numbers(offer.line)) >= len(names)) and len(
        numbers(offer.line)
    ) <= places
    if not (all(options.values()) and board.problem.goals):
        return None
    cause = next(_causes(formula, offer, readings, options), "SUBSTITUTION_MAPPING_MISMATCH")
    if not is_plain and not (cause == "COEFFICIENT_OMISSION" and len(names) > 2):
        return None
    evidence = f"No values from the problem, put into {to_text(formula)}, give this."
    return fault(evidence, code=cause, standing=Standing.CONFLICTS)


def _causes(
    formula: Relation, offer: Offer, readings: list[Known], options: dict[str, list[float]]
) -> Iterator[str]:
    for code, changed in small_changes(formula):
        if _fits(changed, offer, readings, options):
            yield code
    if any(_fits(formula, offer, readings, {**options, name: [1.0]}) for name in options):
        yield "COEFFICIENT_OMISSION"
    if any(_fits(x, offer, readings, options) for x in at_one_place(formula, dropped_power)):
        yield "POWER_RULE_ERROR"
    scaled = [
        replace(readings[0], value=readings[0].value * each**sign)
        for each in _SCALES
        for sign in (1, -1)
    ]
    if _fits(formula, offer, scaled, options):
        yield "UNIT_ERROR"
    if literal(offer.value):
        yield "FINAL_CALCULATION_ERROR"


def _ordered_pairs(names: Sequence[str], board: Board) -> dict[str, list[float]]:
    """T₁ and T₂ are the two temperatures given, in that order, if the problem asks what follows."""
    pairs: dict[str, list[float]] = {}
    for slot in all_slots(board.problem.subject) if _ASKS_LATER.search(board.problem.text) else ():
        given = [x for x in board.problem.knowns if x.kind == slot.kind and x.sources]
        named = any(known.name in (slot.name, slot.after) for known in board.knowns)
        if slot.after in names and slot.name in names and len(given) == 2 and not named:
            pairs |= {slot.after or "": [given[0].value], slot.name: [given[1].value]}
    return pairs


def _values_for(name: str, board: Board) -> list[float]:
    slots = [slot for slot in all_slots(board.problem.subject) if slot.is_spelled(name)]
    kinds: set[Kind | None] = {None, *(slot.kind for slot in slots)}
    knowns = [known for known in board.knowns if known.name == name][-2:]
    if not knowns:
        knowns = [known for known in board.knowns if not slots or known.kind in kinds]
        knowns += [known for slot in slots for known in slot.constants]
    is_difference = any(slot.difference for slot in slots)
    knowns = differences_among(knowns) if is_difference else knowns
    values = [x.written if is_difference and x.is_celsius else x.value for x in knowns]
    has_direction = any(slot.kind in map(kind_in, _DIRECTED) for slot in slots)
    return list(
        dict.fromkeys([*values, *(-value if has_direction else abs(value) for value in values)])
    )


def _fits(
    formula: Expr, offer: Offer, readings: list[Known], options: dict[str, list[float]]
) -> bool:
    gap = compile_floats(sub(*children(formula)))
    for values in islice(product(*options.values()), _MOST_ASSIGNMENTS):
        point = dict(zip(options, values, strict=True))
        if any(crosses(gap, point, offer.name or "", *offer.bounds(each)) for each in readings):
            return True
    return False
