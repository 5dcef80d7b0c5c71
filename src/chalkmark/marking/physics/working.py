"""Judges a run of equalities in a physics solution, where numbers are measurements."""

from dataclasses import replace
from fractions import Fraction

from chalkmark.marking.arithmetic import MEASURED_TOLERANCE, compare_values, unit_of
from chalkmark.marking.board import Board
from chalkmark.marking.claims import Claim
from chalkmark.marking.findings import (
    REMARK,
    Finding,
    Standing,
    assumed,
    fault,
    holds,
    undecided,
    worst,
)
from chalkmark.marking.links import Link, judge_values
from chalkmark.marking.physics.formulas import judge_formula
from chalkmark.marking.physics.knowns import as_physics
from chalkmark.marking.physics.laws import all_slots
from chalkmark.marking.physics.offers import Offer
from chalkmark.marking.physics.values import establish
from chalkmark.maths import scalars
from chalkmark.maths.comparison import agree
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import Slack, describe, evaluate, scalar
from chalkmark.maths.roots import find_roots
from chalkmark.maths.tree import (
    BLANK,
    Expr,
    Relation,
    Symbol,
    children,
    equation,
    literal,
    number,
    numbers,
    sub,
    substitute,
    symbols,
)
from chalkmark.maths.units import DEGREE, DimensionError, units_in, without_units

_IN_FORMULAS = (0, 0.5, 1, 2, 3, 4, 8)


def judge_physical(relation: Relation, claim: Claim, board: Board) -> Finding:
    sides = tuple(map(as_physics, relation.args))
    carries_on = sides[0] == BLANK
    earlier = board.chain if carries_on else sides[:1]
    findings = []
    for index, (sign, side) in enumerate(zip(relation.signs, sides[1:], strict=True)):
        is_last = index == len(sides) - 2
        link = Link(earlier, side, sign == "≈" or claim.approximate, carries_on, index, is_last)
        unit = _unit_ahead(sides[index + 1 :], earlier[:1], board)
        try:
            findings.append(_judge_link(link, unit, board) if earlier else assumed())
        except (UndecidedError, UndefinedError, DimensionError):
            findings.append(undecided("This could not be worked out."))
        earlier = (*earlier, side)
    board.chain = earlier
    found = worst(findings)
    return REMARK if found.is_fault and claim.denied else found


def _unit_ahead(sides: tuple[Expr, ...], head: tuple[Expr, ...], board: Board) -> Expr | None:
    """The unit in which this calculation's result is given, here or on a later line."""
    unknowns = frozenset().union(*map(symbols, head)) or symbols(sides[0])
    later = list(sides)
    for claim in board.ahead:
        expr = as_physics(claim.expr)
        if symbols(expr) and not symbols(expr) <= unknowns:
            break
        later += children(expr) if isinstance(expr, Relation) else [expr]
    return next((unit for side in later if literal(side) and (unit := unit_of(side))), None)


def _judge_link(link: Link, unit: Expr | None, board: Board) -> Finding:
    head, side = link.earlier[0], link.after
    if not link.is_numeric:
        written = equation(head if symbols(head) else link.before, side)
        return _judge_equation(written, link, unit, board)
    finding = judge_values(link, board)
    if finding.is_fault and link.opens and literal(head) and not (unit_of(head) and unit_of(side)):
        return assumed()
    if finding.is_fault and _may_be_a_formula(link.before) and not literal(side):
        return establish(Offer(min(symbols(head), default=None), side, side, unit), board)
    if len(symbols(head)) > 1:
        return worst([finding, _quietly(_judge_equation(equation(head, side), link, unit, board))])
    return _carried(finding, equation(head, side), unit, board)


def _may_be_a_formula(side: Expr) -> bool:
    """`2eV/m` and `2mg` read as quantities, but their letters may be symbols."""
    is_bare = all(x.value in _IN_FORMULAS and "." not in x.text for x in numbers(side))
    return is_bare and bool(set(units_in(side)) - {DEGREE})


def _quietly(finding: Finding) -> Finding:
    return REMARK if finding.standing > Standing.HOLDS else finding


def _carried(finding: Finding, written: Relation, unit: Expr | None, board: Board) -> Finding:
    """The arithmetic is judged. What remains is the unit that the result has been given."""
    name = min(symbols(written), default=None)
    roots = _roots(written, name) if name else [written.args[1]]
    board.unfinished = {**board.unfinished, name: written} if name else board.unfinished
    source = establish(Offer(name, roots[0], written, unit), board) if roots else REMARK
    board.statement, board.adjacent = written, True
    if finding.standing is Standing.HOLDS and source.code == "UNIT_ERROR" and units_in(written):
        return replace(source, span=written.args[1].span)
    return finding


def _judge_equation(written: Relation, link: Link, unit: Expr | None, board: Board) -> Finding:
    filled = _with_values(written, board)
    if len(symbols(filled)) != 1:
        return judge_formula(written, board)
    (name,) = symbols(filled)
    roots = _roots(filled, name)
    if not roots:
        return assumed("This equation could not be solved.")
    previous = board.unfinished.get(name)
    if previous and not (isinstance(previous.args[0], Symbol) and literal(previous.args[1])):
        finding = _from_previous(previous, filled, name, link, board)
        if not finding.is_fault or board.statement == previous:
            return _carried(finding, filled, unit, board)
    finding = establish(Offer(name, roots[0], filled, unit), board)
    if filled is written:
        board.unfinished = {**board.unfinished, name: filled}
    board.statement, board.adjacent = filled, True
    return replace(finding, span=written.args[1].span)


def _with_values(written: Relation, board: Board) -> Relation:
    """A line of numbers may keep a symbol or two whose values are known, such as g."""
    has_data = not all(map(symbols, written.args)) or any(
        x.value not in _IN_FORMULAS for x in numbers(written)
    )
    if len(symbols(written)) < 2 or not has_data:
        return written
    known = {x.name: x.constants[0].value for x in all_slots(board.problem.subject) if x.constants}
    known |= {each.name: each.value for each in board.knowns if each.name}
    kept = symbols(written.args[0]) if isinstance(written.args[0], Symbol) else frozenset()
    values = {name: number(Fraction(value)) for name, value in known.items() if name not in kept}
    left, right = (substitute(side, values) for side in written.args)
    return equation(left, right)


def _roots(written: Relation, name: str) -> list[Expr]:
    """The values of the unknown, the smallest positive one first."""
    left, right = written.args
    if isinstance(left, Symbol) and not symbols(right):
        return [right]
    if isinstance(right, Symbol) and not symbols(left):
        return [left]
    versions = (
        [written] if set(units_in(written)) == {DEGREE} else [without_units(written), written]
    )
    found = [
        scalars.to_float(root)
        for version in dict.fromkeys(versions)
        for root in sorted(
            find_roots(sub(*children(version)), name, {}).values, key=_physical_first
        )
    ]
    return [number(Fraction(root)) for root in found[:8]]


def _physical_first(root: scalars.Scalar) -> tuple[bool, float]:
    return scalars.sign(root) <= 0, scalars.magnitude(root)


def _from_previous(
    previous: Relation, written: Relation, name: str, link: Link, board: Board
) -> Finding:
    olds, news = _roots(previous, name), _roots(written, name)
    if isinstance(previous.args[0], Symbol) and isinstance(written.args[0], Symbol):
        return judge_values(Link((olds[0],), news[0], link.approximate, carries_on=True), board)
    slack = board.precision.slack(previous, written, approximate=link.approximate)
    for old in olds:
        if any(compare_values(old, new, board.precision).same for new in news) or _holds_roughly(
            written, name, old, slack
        ):
            board.note_rounding(written)
            return holds("This has the same solution as the line above.")
    if not olds:
        return assumed()
    before, now = (describe(scalars.ball(scalar(without_units(x))), 4) for x in (olds[0], news[0]))
    evidence = f"The line above gives {name} = {before}, and this one gives {now}."
    return fault(evidence, board.slip(previous, written))


def _holds_roughly(written: Relation, name: str, root: Expr, slack: Slack) -> bool:
    left, right = (
        evaluate(substitute(without_units(x), {name: root}), {}, slack) for x in written.args
    )
    return agree(left, right, MEASURED_TOLERANCE)
