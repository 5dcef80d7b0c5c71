"""Where a value comes from: the problem, a law of the subject, or the student's own formula."""

import math
from collections.abc import Sequence
from dataclasses import replace

from chalkmark.marking.board import Board
from chalkmark.marking.diagnosis.mutations import at_one_place, dropped_power
from chalkmark.marking.findings import Finding, Standing, assumed, fault, holds
from chalkmark.marking.physics.knowns import Known, is_close, kind_in
from chalkmark.marking.physics.laws import Derivation, all_slots, derive, laws_for, wrong_laws_for
from chalkmark.marking.physics.offers import SCALES, Offer
from chalkmark.marking.physics.substitution import DIRECTED, judge_substitution
from chalkmark.marking.subjects.schema import mentions
from chalkmark.maths.floats import compile_floats
from chalkmark.maths.printing import to_text
from chalkmark.maths.tree import (
    Symbol,
    children,
    literal,
    numbers,
    sub,
)
from chalkmark.maths.units import describe_dimension, units_in

_DIVERGING = ("diverg", "convex mirror", "concave lens")
_ROUNDING = 0.06
"""How far apart a value and its rounding to two figures can be."""


def establish(offer: Offer, board: Board) -> Finding:
    """Finds where the value comes from, and makes it known to later lines."""
    finding, known = _source(offer, board)
    has_unit = bool(units_in(offer.value)) or not _unit_name(known)
    known = replace(known, name=offer.name, stated=bool(literal(offer.value)) and has_unit)
    board.knowns = (*(each for each in board.knowns if not _is_superseded(each, known)), known)
    return finding


def _is_superseded(old: Known, new: Known) -> bool:
    """An earlier stage of the same calculation, and not another quantity with the same letter."""
    is_own = old.position == math.inf and old.name is not None and old.name == new.name
    return is_own and (not old.stated or is_close(old.value, new.value, _ROUNDING))


def _unit_name(known: Known) -> str:
    dimension = known.kind.dimension if known.kind else None
    return describe_dimension(dimension) if dimension and any(dimension) else ""


def _source(offer: Offer, board: Board) -> tuple[Finding, Known]:
    readings = offer.readings()
    trusted = [known for known in board.knowns if known.trusted]
    for reading in (each for each in readings if each.kind or offer.unit is None):
        if restated := _restated(offer, reading, board):
            return holds("This is a value known above."), restated
    if signed := _with_its_sign(offer, readings[0], board):
        return holds("This is a value given, with the sign of its direction."), signed
    for reading in readings:
        if found := _derived(offer, reading, trusted, board):
            known = replace(reading, kind=found.slot.kind, sources=found.sources, is_celsius=False)
            evidence = f"This follows from what is known ({found.formula.title})."
            return holds(evidence, "sampled"), known
    finding = _fault(offer, readings, trusted, board) if board.problem.goals else None
    return finding or assumed(), replace(readings[0], trusted=False)


def _fault(
    offer: Offer, readings: list[Known], trusted: list[Known], board: Board
) -> Finding | None:
    return (
        _misread(offer, readings[0], board)
        or _unconverted(offer, readings[0], board)
        or judge_substitution(offer, readings, board)
        or _power_dropped(offer, readings[0], trusted, board)
        or _by_wrong_law(offer, readings, trusted, board)
    )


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


def _with_its_sign(offer: Offer, reading: Known, board: Board) -> Known | None:
    """A problem gives the size of a velocity, or of a diverging lens's focal length."""
    is_directed = reading.kind in [kind_in(unit) for unit in DIRECTED]
    diverges = offer.name == "f" and mentions(board.problem.text, _DIVERGING)
    if not (literal(offer.value) and reading.value < 0 and (is_directed or diverges)):
        return None
    for known in board.problem.knowns:
        if known.kind == reading.kind and is_close(known.value, -reading.value):
            return replace(reading, sources=known.sources)
    return None


def _misread(offer: Offer, reading: Known, board: Board) -> Finding | None:
    """The right digits, with the wrong unit."""
    for known in reversed(board.knowns) if literal(offer.value) and units_in(offer.value) else ():
        is_own = known.name == offer.name and known.position == math.inf and not known.stated
        if is_own and known.trusted and is_close(reading.written, known.value, _ROUNDING):
            return _unit_fault(f"The calculation gives {known.value:.4g} {_unit_name(known)}.")
        is_latest = known is board.knowns[-1] and known.name == offer.name and known.stated
        ratio = abs(reading.value / known.value) if known.value else 0
        ends_on_it = is_latest and known.trusted and not board.ahead
        if ends_on_it and known.kind == reading.kind and _is_scale(ratio):
            return _unit_fault(f"The line above gives {known.value:.4g} {_unit_name(known)}.")
        if (
            known.position < math.inf
            and known.kind == reading.kind
            and known.written != known.value
            and (is_close(reading.written, known.written) or _is_scale(ratio))
        ):
            return _unit_fault(f"The value given is {known.value:.4g} {_unit_name(known)}.")
    return None


def _unconverted(offer: Offer, reading: Known, board: Board) -> Finding | None:
    """A law that was fed with numbers as they stood, whatever their units."""
    if reading.kind and reading.kind.is_angle:
        return None
    originals = {replace(x, value=x.written): x for x in board.knowns if x.trusted}
    found = _derived(offer, replace(reading, value=reading.written), list(originals), board)
    for known in (originals.get(each, each) for each in (found.used if found else ())):
        if known.value != known.written and (reading.kind or known.is_celsius):
            converted = f"{known.value:.4g} {_unit_name(known)}"
            if known.kind and known.kind.is_angle:
                return _unit_fault(f"{known.written:g}° has been taken as that many radians.")
            return _unit_fault(f"{known.written:g} must first be converted, to {converted}.")
    return None


def _power_dropped(
    offer: Offer, reading: Known, knowns: list[Known], board: Board
) -> Finding | None:
    """The numbers of a law for this very symbol, but with a square or a root left out."""
    for law in laws_for(board.problem.subject, board.problem.text):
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


def _by_wrong_law(
    offer: Offer, readings: list[Known], knowns: list[Known], board: Board
) -> Finding | None:
    """The numbers of a known false law, which the student did not write out."""
    for code, law in wrong_laws_for(board.problem.subject, board.problem.text):
        slot = next((x for x in law.slots if Symbol(x.name) == law.relation.args[0]), None)
        if slot is None or offer.name not in slot.spellings or literal(offer.value):
            continue
        for reading in (x for x in readings if x.kind in (None, slot.kind)):
            found = derive([law], knowns, slot.name, slot.kind, offer.bounds(reading))
            if found and found.sources:
                evidence = f"This is {to_text(law.relation)}, which is not a law that holds here."
                return fault(evidence, code=code, standing=Standing.CONFLICTS)
    return None


def _unit_fault(evidence: str) -> Finding:
    return fault(evidence, code="UNIT_ERROR", standing=Standing.CONFLICTS)


def _is_scale(ratio: float) -> bool:
    return any(is_close(ratio, each) or is_close(ratio * each, 1) for each in SCALES)
