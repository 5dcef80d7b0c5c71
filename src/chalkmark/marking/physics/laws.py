"""A subject's laws, and the search for one that yields a value from what is known."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from chalkmark.marking.physics.knowns import Kind, Known, differences_among, kind_in
from chalkmark.marking.subjects.catalogue import lineage
from chalkmark.marking.subjects.formulas import names_of, read_formula, read_quantity
from chalkmark.marking.subjects.schema import Order, Subject, mentions
from chalkmark.maths.budget import tick
from chalkmark.maths.floats import Function, compile_floats
from chalkmark.maths.tree import Relation, Symbol, sub, symbols

_MOST_ASSIGNMENTS = 3000


@dataclass(frozen=True, slots=True)
class Slot:
    """One symbol of a subject."""

    name: str
    kind: Kind
    spellings: frozenset[str]
    means: tuple[str, ...] = ()
    after: str | None = None
    difference: bool = False
    constants: tuple[Known, ...] = ()

    def is_spelled(self, name: str) -> bool:
        """`v_x` is a v, and so is `speed`."""
        return (
            not self.spellings.isdisjoint((name, name.partition("_")[0]))
            or name.lower() in self.means
        )

    def number(self, known: Known) -> float:
        return known.written if self.difference and known.is_celsius else known.value


@dataclass(frozen=True, slots=True)
class Formula:
    title: str
    relation: Relation
    slots: tuple[Slot, ...]
    gap: Function
    """The left side minus the right."""
    orders: tuple[Order, ...] = ()


@dataclass(frozen=True, slots=True)
class Derivation:
    formula: Formula
    slot: Slot
    used: tuple[Known, ...]

    @property
    def sources(self) -> frozenset[float]:
        return frozenset().union(*(known.sources for known in self.used))


@lru_cache(maxsize=64)
def slots_of(subject: Subject) -> dict[str, Slot]:
    slots = {}
    for name, constant in subject.constants.items():
        values = tuple(Known.of(read_quantity(text)) for text in constant.values)
        kind = Kind.of(read_quantity(constant.values[0]))
        slots[name] = Slot(name, kind, frozenset({name}), constants=values)
    for name, each in subject.symbols.items():
        kind, spellings = kind_in(each.unit), frozenset({name, *each.also})
        slots[name] = Slot(name, kind, spellings, each.means, each.after, each.difference)
    return slots


def all_slots(subject: Subject) -> list[Slot]:
    return [slot for each in lineage(subject) for slot in slots_of(each).values()]


@lru_cache(maxsize=2048)
def formula_of(subject: Subject, title: str, text: str, orders: tuple[Order, ...] = ()) -> Formula:
    relation = read_formula(text, names_of(subject))
    slots = tuple(slots_of(subject)[name] for name in sorted(symbols(relation)))
    return Formula(title, relation, slots, compile_floats(sub(*relation.args)), orders)


@lru_cache(maxsize=16)
def laws_for(subject: Subject, problem: str) -> tuple[Formula, ...]:
    return tuple(
        formula_of(each, law.name, text, orders_for(each, problem))
        for each in lineage(subject)
        for law in (each.laws if each.physical else ())
        if law.applies_to(problem)
        for text in law.formula
    )


@lru_cache(maxsize=32)
def orders_for(subject: Subject, problem: str) -> tuple[Order, ...]:
    return tuple(x for x in subject.orders if not x.when or mentions(problem, x.when))


@lru_cache(maxsize=16)
def wrong_laws_for(subject: Subject, problem: str) -> tuple[tuple[str, Formula], ...]:
    """The false laws that students are known to use, each with its code."""
    return tuple(
        (code, formula_of(each, error.title, text, orders_for(each, problem)))
        for each in lineage(subject)
        for code, error in (each.errors.items() if each.physical else ())
        if not error.when or mentions(problem, error.when)
        for text in error.wrong
    )


def respects(orders: Sequence[Order], point: Mapping[str, float]) -> bool:
    return all(
        point[x.lesser] <= point[x.greater] for x in orders if {x.lesser, x.greater} <= set(point)
    )


def crosses(gap: Function, point: dict[str, float], name: str, low: float, high: float) -> bool:
    """Whether `gap` is zero for some value of `name` between `low` and `high`."""
    return gap({**point, name: low}) * math.copysign(1, gap({**point, name: high})) <= 0 and (
        not math.isnan(gap({**point, name: high}))
    )


def derive(
    laws: Sequence[Formula],
    knowns: Sequence[Known],
    name: str | None,
    kind: Kind | None,
    bounds: tuple[float, float],
) -> Derivation | None:
    """Of the laws that give a value within `bounds`, the one that draws on most of the givens."""
    familiar = {slot.kind for law in laws for slot in law.slots if name and slot.is_spelled(name)}
    found = []
    for law in laws:
        named = [slot for slot in law.slots if name in slot.spellings]
        named = named or [slot for slot in law.slots if name and slot.is_spelled(name)]
        for slot in law.slots:
            rivals = [each for each in named if each.kind == slot.kind]
            fits = slot.kind == kind if kind else slot in named or not familiar
            is_other = rivals or (
                slot.kind in familiar and Symbol(slot.name) != law.relation.args[0]
            )
            if slot.constants or not fits or (is_other and slot not in named):
                continue
            for chosen in assignments(law, slot, knowns):
                point = {each.name: each.number(known) for each, known in chosen.items()}
                if crosses(law.gap, point, slot.name, *bounds) and respects(
                    law.orders, {**point, slot.name: sum(bounds) / 2}
                ):
                    found.append(Derivation(law, slot, tuple(chosen.values())))
    return max(found, key=lambda each: len(each.sources), default=None)


def assignments(law: Formula, wanted: Slot, knowns: Sequence[Known]) -> Iterator[dict[Slot, Known]]:
    """Each way of filling the other symbols that agrees with the problem's wording."""
    others = [slot for slot in law.slots if slot is not wanted]
    options = [
        [
            x
            for x in (differences_among(knowns) if slot.difference else knowns)
            if _may_fill(slot, x, law)
        ]
        + list(slot.constants)
        for slot in others
    ]
    tick()
    for values in islice(product(*options), _MOST_ASSIGNMENTS):
        chosen = dict(zip(others, values, strict=True))
        if len(set(map(id, values))) == len(values) and _is_in_order(chosen, wanted):
            yield chosen


def _may_fill(slot: Slot, known: Known, law: Formula) -> bool:
    if known.kind != slot.kind:
        return False
    if slot.constants:
        return known.name == slot.name
    rivals = [each for each in law.slots if each.kind == slot.kind and each is not slot]
    if known.position == math.inf:
        return True
    if known.name and any(each.is_spelled(known.name) for each in (slot, *rivals)):
        return slot.is_spelled(known.name)
    return mentions(known.words, slot.means) or not any(
        mentions(known.words, x.means) for x in rivals
    )


def _is_in_order(chosen: Mapping[Slot, Known], wanted: Slot) -> bool:
    """A problem gives the first of a pair first, and then asks for the second."""
    given = {slot.name: known for slot, known in chosen.items()}
    for slot, known in chosen.items():
        if slot.after == wanted.name and known.position < math.inf and not known.name:
            return False
        first = given.get(slot.after or "")
        is_named = known.name in slot.spellings or (first and first.name == slot.after)
        if first and not is_named and known.position < first.position < math.inf:
            return False
    return True
