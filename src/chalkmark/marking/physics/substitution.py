"""Tests the numbers in a line against the student's own formula."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from chalkmark.marking.board import Board
from chalkmark.marking.diagnosis.mutations import at_one_place, dropped_power, small_changes
from chalkmark.marking.findings import Finding, Standing, fault, holds
from chalkmark.marking.physics.knowns import Kind, Known, differences_among, kind_in
from chalkmark.marking.physics.laws import all_slots, crosses, orders_for, slots_of
from chalkmark.marking.physics.offers import SCALES, Offer
from chalkmark.maths.floats import compile_floats
from chalkmark.maths.printing import to_text
from chalkmark.maths.tree import (
    Expr,
    Number,
    Relation,
    Symbol,
    children,
    has_op,
    literal,
    numbers,
    sub,
    symbols,
    walk,
)

_ASKS_LATER = re.compile(r"\b(?:new|final|secondary|refraction)\b[^.]*[.?]?$")
DIRECTED = ("m/s", "m/s^2")
"""Velocity and acceleration, whose signs the student chooses."""
_SIDES = frozenset({"primary", "secondary"})
"""Words that tell two givens of one kind apart."""
_ELECTRONVOLT = 1.602e-19
_MOST_ASSIGNMENTS = 2000


def judge_substitution(offer: Offer, readings: list[Known], board: Board) -> Finding | None:
    """Tests the line against the latest formula for its unknown, with any values that could fit."""
    formula = next((x for x in reversed(board.formulas) if offer.name in symbols(x)), None)
    if formula is None or offer.name is None:
        return None
    names = sorted(symbols(formula) - {offer.name})
    options = {name: _values_for(name, board) for name in names}
    options |= _ordered_pairs(names, board)
    if _fits(formula, offer, readings, options):
        return _out_of_order(formula, offer, readings, options, board) or holds(
            f"This puts known values into {to_text(formula)}.", "sampled"
        )
    places = sum(isinstance(node, Symbol | Number) for node in walk(formula))
    all_named = all(any(known.name == name for known in board.knowns) for name in names)
    is_plain = (all_named or len(numbers(offer.line)) >= len(names)) and len(
        numbers(offer.line)
    ) <= places
    if not (all(options.values()) and board.problem.goals and (all_named or formula in board.laws)):
        return None
    cause = next(_causes(formula, offer, readings, options), "SUBSTITUTION_MAPPING_MISMATCH")
    if _fits(formula, offer, readings, _as_written(options, board)):
        cause = "UNIT_ERROR"
    if not is_plain and not (cause == "COEFFICIENT_OMISSION" and len(names) > 2):
        return None
    evidence = f"No values from the problem, put into {to_text(formula)}, give this."
    return fault(evidence, code=cause, standing=Standing.CONFLICTS)


def _out_of_order(
    formula: Relation,
    offer: Offer,
    readings: list[Known],
    options: dict[str, list[float]],
    board: Board,
) -> Finding | None:
    """The values fit only if, say, the cold reservoir is the hotter one."""
    subject = board.problem.subject
    for order in orders_for(subject, board.problem.text) if formula in board.laws else ():
        lesser, greater = (
            next(
                (x for x in sorted(symbols(formula)) if x in slots_of(subject)[name].spellings), ""
            )
            for name in (order.lesser, order.greater)
        )
        fits = _fitting(formula, offer, readings, options)
        if lesser and greater and all(x[lesser] > x[greater] for x in fits):
            evidence = f"This makes {lesser} greater than {greater}, which it cannot be here."
            return fault(evidence, code=order.code, standing=Standing.CONFLICTS)
    return None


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
        for each in (*SCALES, _ELECTRONVOLT, _ELECTRONVOLT**2)
        for sign in (1, -1)
    ]
    # A sine comes round again, so some multiple of any angle would fit.
    if not has_op(formula, "sin", "cos", "tan") and _fits(formula, offer, scaled, options):
        yield "UNIT_ERROR"
    if literal(offer.value) and len(numbers(offer.line)) == 1:
        yield "FINAL_CALCULATION_ERROR"


def _as_written(options: dict[str, list[float]], board: Board) -> dict[str, list[float]]:
    """Each value also as the number that stands beside its unit, such as the 25 of 25 °C."""
    scaled = [x for x in board.knowns if not (x.kind and x.kind.is_angle)]
    return {
        name: list(dict.fromkeys([*values, *(x.written for x in scaled if x.value in values)]))
        for name, values in options.items()
    }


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
        sides = {word for slot in slots if name in slot.spellings for word in slot.means} & _SIDES
        marked = [known for known in knowns if sides & set(known.words.split())]
        knowns = marked if len(marked) == 1 else knowns
        knowns += [known for slot in slots for known in slot.constants]
    is_difference = any(slot.difference for slot in slots)
    knowns = differences_among(knowns) if is_difference else knowns
    values = [x.written if is_difference and x.is_celsius else x.value for x in knowns]
    has_direction = any(slot.kind in map(kind_in, DIRECTED) for slot in slots)
    return list(
        dict.fromkeys([*values, *(-value if has_direction else abs(value) for value in values)])
    )


def _fits(
    formula: Expr, offer: Offer, readings: list[Known], options: dict[str, list[float]]
) -> bool:
    return any(_fitting(formula, offer, readings, options))


def _fitting(
    formula: Expr, offer: Offer, readings: list[Known], options: dict[str, list[float]]
) -> Iterator[dict[str, float]]:
    name = offer.name or ""
    gap = compile_floats(sub(*children(formula)))
    for values in islice(product(*options.values()), _MOST_ASSIGNMENTS):
        point = dict(zip(options, values, strict=True))
        for each in readings:
            if crosses(gap, point, name, *offer.bounds(each)):
                yield {**point, name: each.value}
