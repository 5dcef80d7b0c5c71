"""Judges a line in symbols: against the subject's laws, the lines above, and its dimensions."""

from collections.abc import Iterator
from itertools import islice, product

from chalkmark.marking.board import Board
from chalkmark.marking.diagnosis.mutations import small_changes
from chalkmark.marking.equations import solutions
from chalkmark.marking.findings import Finding, Standing, assumed, fault, holds
from chalkmark.marking.physics.knowns import kind_in
from chalkmark.marking.physics.laws import Formula, formula_of, laws_for, slots_of, wrong_laws_for
from chalkmark.marking.subjects.catalogue import NAMES, lineage, load_subject
from chalkmark.maths import conditions
from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.printing import to_text
from chalkmark.maths.tree import (
    CALCULUS,
    Expr,
    Number,
    Relation,
    Symbol,
    children,
    has_op,
    is_op,
    literal,
    numbers,
    substitute,
    symbols,
    walk,
)
from chalkmark.maths.units import DimensionError, describe_dimension, dimension_of

_MOST_READINGS = 600


def judge_formula(formula: Relation, board: Board) -> Finding:
    earlier, adjacent = board.formulas, board.adjacent
    board.formulas += (formula,)
    board.statement, board.adjacent = formula, True
    if has_op(formula, *CALCULUS):
        return assumed()
    laws = laws_for(board.problem.subject, board.problem.text)
    spelled = [(law, version) for law in laws for version in _in_symbols_of(formula, law)]
    for law, version in spelled:
        if _follows(formula, (version,)):
            board.laws += (formula,)
            return holds(f"This is a standard law: {law.title}.", "sampled")
    related = tuple(each for each in earlier[-4:] if symbols(each) & symbols(formula))
    if related and (_follows(formula, related) or _follows(formula, related[-1:])):
        board.laws += (formula,) if set(related) <= set(board.laws) else ()
        return holds("This follows from the formulas above.", "sampled")
    if not board.problem.goals or _brings_in_data(formula, board):
        return assumed()
    if adjacent and earlier and symbols(earlier[-1]) == symbols(formula):
        evidence = f"Values that satisfy {to_text(earlier[-1])} do not satisfy this."
        return fault(evidence, board.slip(earlier[-1], formula), standing=Standing.CONFLICTS)
    if _follows_another_convention(formula, board):
        return assumed("This is a law under another convention of signs.")
    found = _known_error(formula, board) or _near_miss(formula, spelled, board)
    return found or _dimensions(formula, board) or assumed()


def _brings_in_data(formula: Relation, board: Board) -> bool:
    """The 3 of `3g - T = 3a` is a mass from the problem, and carries a unit unseen."""
    products = (children(node) for node in walk(formula) if is_op(node, "mul"))
    factors = {float(x.value) for parts in products for x in parts if isinstance(x, Number)}
    masses = {x.written for x in board.problem.knowns if x.kind == kind_in("kg")}
    return "m" not in {name[0] for name in symbols(formula)} and not factors.isdisjoint(masses)


def _follows_another_convention(formula: Relation, board: Board) -> bool:
    """ΔU = Q + W is right if the work done by the gas is then put in as negative."""
    nodes = (node for claim in board.ahead for node in walk(claim.expr))
    signed = any(is_op(x, "neg") and literal(x) for x in nodes) or any(
        x.value < 0 for x in board.knowns
    )
    laws = (
        formula_of(subject, law.name, text)
        for subject in lineage(board.problem.subject)
        for law in (subject.laws if subject.physical and signed else ())
        for text in law.formula
    )
    return any(_follows(formula, (x,)) for law in laws for x in _in_symbols_of(formula, law))


def _in_symbols_of(formula: Relation, law: Formula) -> Iterator[Expr]:
    """The law, written with the student's symbols."""
    names = sorted(symbols(formula))
    if len(names) != len(law.slots):
        return
    options = [[slot.name for slot in law.slots if slot.is_spelled(name)] for name in names]
    options = [[name] if name in each else each for name, each in zip(names, options, strict=True)]
    for chosen in islice(product(*options), _MOST_READINGS):
        if len(set(chosen)) == len(names):
            yield substitute(law.relation, dict(zip(chosen, map(Symbol, names), strict=True)))


def _follows(formula: Expr, given: tuple[Expr, ...]) -> bool:
    """The points are generic, so one that fits is enough; the others may be negative roots."""
    try:
        points = solutions(given, symbols(formula)).points
        return any(conditions.holds(formula, point, real=False) for point in points)
    except UndecidedError:
        return False


def _known_error(formula: Relation, board: Board) -> Finding | None:
    for code, law in wrong_laws_for(board.problem.subject, board.problem.text):
        if any(_follows(formula, (version,)) for version in _in_symbols_of(formula, law)):
            evidence = f"{to_text(formula)} is not a law that holds here."
            return fault(evidence, code=code, standing=Standing.CONFLICTS)
    return None


def _near_miss(
    formula: Relation, spelled: list[tuple[Formula, Expr]], board: Board
) -> Finding | None:
    """One sign or one factor away from a law that applies."""
    for law, version in spelled:
        for code, changed in small_changes(version):
            if _follows(formula, (changed,)):
                evidence = f"The law ({law.title}) is {to_text(version)}."
                return fault(evidence, code=code, standing=Standing.CONFLICTS)
    return None


def _dimensions(formula: Relation, board: Board) -> Finding | None:
    """A fault only if no meaning of its symbols balances it. A number may carry a unit unseen."""
    names, slots = (
        sorted(symbols(formula)),
        [slot for name in NAMES for slot in slots_of(load_subject(name)).values()],
    )
    slots.sort(key=lambda slot: slot not in slots_of(board.problem.subject).values())
    options = [
        list(dict.fromkeys(x.kind.dimension for x in slots if x.is_spelled(n))) for n in names
    ]
    if (
        not all(options)
        or has_op(formula, "pi")
        or any(x.value not in (0.5, 1, 2, 3, 4, 8) for x in numbers(formula))
    ):
        return None
    faults = []
    for chosen in islice(product(*options), _MOST_READINGS):
        known = {name: each for name, each in zip(names, chosen, strict=True) if each is not None}
        try:
            left, right = (dimension_of(side, known) for side in formula.args)
        except DimensionError as error:
            faults.append(f"This cannot be right: {error}.")
            continue
        if left is None or right is None or left == right:
            return None
        first, second = describe_dimension(left), describe_dimension(right)
        faults.append(f"The left side is in {first} and the right side in {second}.")
    if len(faults) == _MOST_READINGS:
        return None
    return fault(faults[0], code="UNIT_ERROR", standing=Standing.CONFLICTS)
