"""Judges an equation or inequality by its solutions."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from chalkmark.marking.board import Board
from chalkmark.marking.claims import Claim
from chalkmark.marking.findings import REMARK, Finding, Standing, assumed, fault, holds
from chalkmark.marking.solved import as_meant, assignments, is_near, rounding_in
from chalkmark.maths import conditions, scalars, systems, tree
from chalkmark.maths.conditions import Difference, difference, is_equational, plain
from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.evaluation import Point, describe, try_evaluate
from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.sampling import describe_point, friendly_points
from chalkmark.maths.scalars import Scalar
from chalkmark.maths.statements import are_multiples, systems_of
from chalkmark.maths.tree import (
    Expr,
    Op,
    Relation,
    Symbol,
    children,
    equation,
    has_op,
    is_op,
    neg,
    number,
    op,
    sub,
    substitute,
    symbols,
    walk,
)

_FOLLOWS = "This follows from the equations above."
_A_CASE = "This is one of the cases of the absolute value."
_MOST_CONDITIONS = 6


def judge_condition(written: Expr, claim: Claim, board: Board) -> Finding:
    condition = as_meant(plain(board.resolve(written)), board)
    if _names_a_bound(condition, board):
        board.values += tuple(assignments(condition))
        return REMARK
    related = _related(condition, board.conditions)
    try:
        finding = _judge(condition, related, claim, board)
    except UndecidedError:
        finding = assumed("This could not be tested against the lines above.")
    if finding.standing >= Standing.SUSPECT and board.statement:
        finding = replace(finding, slip=board.slip(board.statement, written))
    if finding.is_fault:
        _adopt(condition, related, board)
    if finding is not REMARK:
        board.statement, board.adjacent = written, True
    board.values += tuple(assignments(condition))
    return finding


def _names_a_bound(condition: Expr, board: Board) -> bool:
    """“x = 0 ⇒ u = 1” moves a bound of an integral, and is no equation to be solved."""
    match board.problem.target:
        case Op("definite", (_, Symbol(name), *bounds)):
            stated = assignments(condition)
            return bool(stated) and all(x == name and value in bounds for x, value in stated)
    return False


def _judge(condition: Expr, related: list[Expr], claim: Claim, board: Board) -> Finding:
    names, known = symbols(condition), symbols(op("and", *related))
    if has_op(op("and", condition, *related), "matrix", "tuple", "list"):
        return assumed()
    if not related or not names <= known | board.problem.variables | board.problem.differentials:
        return _take_on(condition, claim, board)
    if len(names | known) == 1:
        return _in_one_unknown(condition, related, claim, board)
    if not is_equational(condition):
        return assumed() if is_equational(op("and", *related)) else _ordered(condition, board)
    if implied(condition, board):
        return holds(_FOLLOWS, "sampled")
    found = solutions(tuple(related), names)
    if not found.points:
        return _take_on(condition, claim, board)
    if any(conditions.holds(condition, point) for point in found.points):
        return holds("This is one of the cases that the equations above allow.", "sampled")
    rewrites = board.adjacent and claim.derived and names == symbols(related[-1])
    is_bound = not found.free
    is_own = board.problem.wants_eigenvectors
    if (
        claim.supposed
        or is_own
        or not (rewrites or board.problem.is_closed or (is_bound and board.problem.goals))
    ):
        return _take_on(condition, claim, board)
    sets_value = found.free and assignments(condition) and "'" not in min(names) and not claim.alone
    standing = Standing.SUSPECT if sets_value else Standing.CONFLICTS
    point = _plain_point(condition, related, found)
    return fault(_refutation(condition, point, "the equations above"), standing=standing)


def _plain_point(condition: Expr, related: list[Expr], found: systems.Solutions) -> Point:
    """A solution in small whole numbers where there is one, so that it can be checked by hand."""
    for chosen in friendly_points(found.free) if found.free else ():
        fixed = (
            equation(Symbol(name), number(scalars.whole(x) or 0)) for name, x in chosen.items()
        )
        with suppress(UndecidedError):
            for point in solutions((*related, *fixed), symbols(condition)).points:
                if not conditions.holds(condition, point):
                    return point
    return found.points[0]


def _take_on(condition: Expr, claim: Claim, board: Board) -> Finding:
    """A new equation. It displaces any that it contradicts, as a new case does."""
    if not is_equational(condition):
        finding = REMARK if claim.supposed or board.problem.goals else assumed()
        if _related(condition, board.conditions):
            return finding
    elif claim.supposed and assignments(condition) and symbols(condition) <= board.variables():
        return REMARK
    else:
        finding = assumed()
    _adopt(condition, _related(condition, board.conditions), board)
    return finding


def _adopt(condition: Expr, related: Sequence[Expr], board: Board) -> None:
    """Believe `condition`, and as many of the `related` ones as can be true with it."""
    kept = [condition]
    for older in reversed(related if len(symbols(op("and", *related, condition))) > 1 else ()):
        try:
            if len(kept) < _MOST_CONDITIONS and solutions((older, *kept), frozenset()).points:
                kept.insert(0, older)
        except UndecidedError:
            break
    board.conditions = (*(each for each in board.conditions if each not in related), *kept)


def _related(condition: Expr, among: Sequence[Expr]) -> list[Expr]:
    names = symbols(condition)
    while True:
        related = [each for each in among if symbols(each) & names]
        wider = names.union(*map(symbols, related))
        if wider == names:
            return related
        names = wider


@lru_cache(maxsize=256)
def solutions(statements: tuple[Expr, ...], names: frozenset[str]) -> systems.Solutions:
    real = not has_op(op("and", *statements), "i")
    found = [systems.solve(each, names, real=real) for each in systems_of(op("and", *statements))]
    points = tuple(point for each in found for point in each.points)
    return systems.Solutions(points, frozenset().union(*(each.free for each in found)))


def has_no_solution(board: Board) -> bool:
    """Whether the equations being solved contradict themselves, so that `2 = 5` follows."""
    given = board.conditions
    if not (board.problem.is_closed and given and is_equational(op("and", *given))):
        return False
    gaps = (zero for system in systems_of(op("and", *given)) for zero in system)
    is_linear = all(0 < len(coefficients(x, name) or ()) < 3 for x in gaps for name in symbols(x))
    return is_linear and not solutions(given, frozenset()).points


def implied(condition: Expr, board: Board) -> bool:
    """Whether it is true wherever the equations above are, or at a point named above."""
    related = [each for each in _related(condition, board.conditions) if is_equational(each)]
    if any(are_multiples(condition, each) for each in related):
        return True
    slack = rounding_in(condition, board.precision)
    for values in ({}, *board.points(symbols(op("and", condition, *related)))):
        here = substitute(condition, values)
        given = tuple(x for each in related if symbols(x := substitute(each, values)))
        if not (given or values) or (here != condition and all(map(symbols, children(condition)))):
            # An equation with variables on both sides claims more than one point can show.
            continue
        try:
            points = solutions(given, symbols(here)).points if symbols(here) else ({},)
            points = tuple(filter(board.allows, points))
            if points and all(conditions.holds(here, point, slack) for point in points):
                return True
        except UndecidedError:
            continue
    return False


def _ordered(condition: Expr, board: Board) -> Finding:
    is_given = condition in board.conditions
    return holds("This restates what is given.") if is_given else assumed()


def _in_one_unknown(condition: Expr, related: list[Expr], claim: Claim, board: Board) -> Finding:
    reference, (name,) = op("and", *related), symbols(op("and", *related))
    if is_equational(reference) != is_equational(condition):
        return _of_other_kind(condition, reference, name, claim, board)
    try:
        found = _difference(reference, condition, name)
    except UndecidedError:
        if implied(condition, board):
            return holds(_FOLLOWS, "sampled")
        roots = solutions(tuple(related), frozenset()).points
        if not roots or any(conditions.holds(condition, root) for root in roots):
            raise
        found = Difference((), (roots[-1][name],), (roots[-1][name],), proved=False)
    others = tuple(each for each in board.conditions if each not in related)
    clears = found.kept or _degree(reference, name) is None or has_op(reference, "div")
    if found.none or (is_equational(condition) and not found.lost and clears):
        board.conditions = (*others, condition)
        said = "has the same solutions as" if found.none else "keeps every solution of"
        return holds(f"This {said} the line above.", "proved" if found.proved else "sampled")
    if is_equational(condition) and found.gained and is_near(found, condition, name, board):
        board.note_rounding(condition)
        return holds("This holds to the precision written.", "sampled")
    # The first case has displaced the equation that the second one comes from.
    sources = (reference, *(x for x in board.problem.conditions if has_op(x, "abs")))
    if found.gained and is_equational(condition):
        if _is_a_case(found.gained, reference, name):
            return holds(_A_CASE)
        if not assignments(condition) and any(_is_a_case(found.gained, x, name) for x in sources):
            board.conditions = (*others, condition)
            return holds(_A_CASE)
    return _departure(condition, name, found, claim, board)


def _is_a_case(roots: Sequence[Scalar], reference: Expr, name: str) -> bool:
    """Each sign of an absolute value is tried in turn, and its roots are checked afterwards."""
    cases = [reference]
    for node in [each for each in walk(reference) if is_op(each, "abs")][:3]:
        inside = children(node)[0]
        cases = [tree.replace(case, {node: x}) for case in cases for x in (inside, neg(inside))]
    return all(any(conditions.holds(case, {name: root}) for case in cases) for root in roots)


def _degree(condition: Expr, name: str) -> int | None:
    """None unless it is one polynomial equation, or several of one degree."""
    relations = (node for node in walk(condition) if isinstance(node, Relation))
    sizes = [coefficients(sub(*each.args[:2]), name) for each in relations]
    degrees = {len(each) - 1 if each else None for each in sizes}
    return degrees.pop() if len(degrees) == 1 else None


def _difference(reference: Expr, condition: Expr, name: str) -> Difference:
    real = not has_op(op("and", reference, condition), "i")
    found = difference(reference, condition, name, real=real)
    if found.none and not found.kept and is_equational(condition):
        # Two equations without real roots may still be different equations.
        complex_too = difference(reference, condition, name, real=False)
        return complex_too if complex_too.proved and not has_op(reference, "div") else found
    return found


def _departure(
    condition: Expr, name: str, found: Difference, claim: Claim, board: Board
) -> Finding:
    """The solutions have changed: by taking one case, by starting afresh, or by a mistake."""
    problem = board.problem
    previous = plain(board.resolve(board.statement)) if board.statement else condition
    if (
        board.statement
        and symbols(previous) == {name}
        and difference(previous, condition, name).none
    ):
        return holds("This has the same solutions as the line above.")
    is_answer = problem.is_closed and assignments(condition) and not (problem.ode or found.kept)
    if is_answer and found.gained and _solve_the_problem(found.gained, name, board):
        return holds("This satisfies the problem as it was set.")
    is_whole = _degree(condition, name) in (0, _degree(previous, name) or 0)
    is_impossible = not found.kept and is_whole and claim.alone and problem.is_closed
    if not found.gained and not is_impossible:
        missed = [value for value in found.lost if problem.admits({name: value})]
        if not missed or not problem.goals or (claim.supposed and assignments(condition)):
            return holds("This is one of the cases that the line above allows.")
        evidence = f"{describe_point({name: missed[0]})} satisfies the line above but not this one."
        code = "DOMAIN_CONDITION_IGNORED" if is_equational(condition) else None
        return fault(evidence, code=code, standing=Standing.SUSPECT)
    continues = board.adjacent and not claim.supposed and (claim.alone or claim.derived)
    if claim.supposed or claim.tentative or not (continues or problem.is_closed):
        is_trial = problem.is_closed or (claim.supposed and assignments(condition))
        return REMARK if is_trial else _take_on(condition, claim, board)
    evidence = _changed(condition, previous, name, found)
    if is_equational(condition):
        is_certain = continues and problem.is_closed and bool(found.lost)
        standing = Standing.WRONG if is_certain else Standing.CONFLICTS
    else:
        is_turned = continues and found.lost and found.gained
        standing = Standing.CONFLICTS if is_turned else Standing.SUSPECT
    return fault(evidence, standing=standing)


def _solve_the_problem(values: Sequence[Scalar], name: str, board: Board) -> bool:
    """As the root of an earlier case does, once the latest case has been rejected."""
    given = op("and", *board.problem.conditions)
    return symbols(given) == {name} and all(board.problem.admits({name: x}) for x in values)


def _changed(condition: Expr, previous: Expr, name: str, found: Difference) -> str:
    """A value from the wrong line is shown for choice, since it does not give the answer away."""
    if not found.gained:
        return _refutation(condition, {name: found.lost[0]}, "the line above")
    point = {name: found.gained[0]}
    sides = (
        [try_evaluate(side, point) for side in children(previous)]
        if symbols(previous) == {name}
        else []
    )
    if (
        isinstance(previous, Relation)
        and sides
        and None not in sides
        and not conditions.holds(previous, point)
    ):
        values = [describe(side) for side in sides if side is not None]
        shown = values[0] + "".join(
            f" {a} {b}" for a, b in zip(previous.signs, values[1:], strict=True)
        )
        return f"{describe_point(point)} satisfies this line, but makes the line above {shown}."
    return f"{describe_point(point)} satisfies this line but not the work above."


def _refutation(condition: Expr, point: Point, source: str) -> str:
    where = describe_point(point, [name for name in point if name[0] != "d" or len(name) == 1])
    if isinstance(condition, Relation) and len(condition.signs) == 1 and not assignments(condition):
        left, right = (try_evaluate(side, point) for side in condition.args)
        if left is not None and right is not None:
            sides = f"the left side is {describe(left)} and the right side is {describe(right)}"
            return f"{where} satisfies {source}, but here {sides}."
    return f"{where} satisfies {source}, but not this line."


def _of_other_kind(
    condition: Expr, reference: Expr, name: str, claim: Claim, board: Board
) -> Finding:
    """A domain noted beside an equation, or the boundary of an inequality."""
    if not is_equational(condition):
        return REMARK
    edges = conditions.boundary_points(reference, name)
    roots = [point[name] for point in solutions((condition,), frozenset()).points]
    if all(any(conditions.related(root, "=", edge) for edge in edges) for root in roots):
        return holds("These are the values at which the inequality can change.")
    if claim.supposed or claim.tentative or not board.problem.is_closed:
        return REMARK
    edge = f"The inequality can change only at {name} = {', '.join(map(describe, edges))}."
    return Finding(Standing.SUSPECT, edge, "proved")
