"""Solutions of a differential equation, tested by putting them into it."""

from dataclasses import replace

from chalkmark.marking.board import Board
from chalkmark.marking.definitions import Definitions
from chalkmark.marking.diagnosis.mutations import at_one_place, wrong_sign
from chalkmark.marking.equations import implied, solutions
from chalkmark.marking.findings import Finding, Standing, assumed, fault, holds
from chalkmark.marking.identities import describe_difference
from chalkmark.marking.problem import Ode
from chalkmark.marking.solved import rounding_in
from chalkmark.maths import conditions
from chalkmark.maths.comparison import Comparison, compare, same
from chalkmark.maths.errors import UndecidedError
from chalkmark.maths.evaluation import Slack, try_evaluate
from chalkmark.maths.printing import to_text
from chalkmark.maths.tree import (
    Call,
    Expr,
    Relation,
    Symbol,
    equation,
    has_op,
    map_children,
    sign_choices,
    substitute,
    symbols,
)

_SATISFIES = "This satisfies the differential equation."


def _bare(board: Board, ode: Ode) -> Definitions:
    return board.definitions.without(ode.function)


def is_solution_line(written: Relation, board: Board) -> bool:
    """Whether it relates the unknown function to its variable, with no derivative left."""
    if (ode := board.problem.ode) is None:
        return False
    names = symbols(_bare(board, ode).resolve(written))
    has_rates = any(name.endswith("'") for name in names) or names & board.problem.differentials
    return {ode.function, board.definitions.variable} <= names and not has_rates


def judge_solution(written: Relation, board: Board) -> Finding:
    ode = board.problem.ode
    if ode is None:
        return assumed()
    definitions = _bare(board, ode)
    left, right = (definitions.resolve(sign_choices(side)[0]) for side in written.args)
    solution = equation(left, right)
    constants = symbols(solution) - {ode.function, definitions.variable} - symbols(ode.equation)
    is_explicit = left == Symbol(ode.function) and ode.function not in symbols(right)
    if is_explicit and not has_op(right, "integral"):
        definitions = definitions.define(left, right)
        found = _substituted(ode.equation, definitions, rounding_in(solution, board.precision))
    else:
        found = _differentiated(solution, ode, definitions)
    starts = tuple(_at_start(each, solution, definitions) for each in ode.initial)
    finding = _outcome(found, written, solution, board)
    if finding.is_fault and is_explicit:
        finding = replace(finding, code=_wrong_sign(ode, right, _bare(board, ode)))
    if finding.standing is Standing.HOLDS and not constants and not has_op(solution, "integral"):
        finding = _particular(ode, starts, written, board) or finding
    if constants and not has_op(solution, "integral"):
        board.conditions = (definitions.resolve(ode.equation), *starts)[is_explicit:]
    board.definitions, board.statement = definitions, written
    return finding


def _wrong_sign(ode: Ode, solution: Expr, definitions: Definitions) -> str | None:
    """The code of a wrong sign, if one change of sign makes it a solution."""
    for changed in at_one_place(solution, wrong_sign):
        trial = definitions.define(Symbol(ode.function), changed)
        if same(trial.resolve(ode.equation.args[0]), trial.resolve(ode.equation.args[1])):
            return "SIGN_ARITHMETIC_ERROR"
    return None


def _outcome(found: Comparison, written: Relation, solution: Relation, board: Board) -> Finding:
    if found.same is None:
        return assumed("This could not be tested against the differential equation.")
    if found.same:
        return holds(_SATISFIES, found.method)
    if implied(board.resolve(written), board):
        return holds("This follows from the lines above.", "sampled")
    sides = describe_difference(found, "its left side", "its right side")
    slip = board.slip(board.statement, written) if board.statement else None
    evidence = f"This does not satisfy the differential equation. {sides}"
    return fault(evidence, slip, standing=Standing.CONFLICTS)


def _substituted(ode: Relation, definitions: Definitions, slack: Slack) -> Comparison:
    left, right = map(definitions.resolve, ode.args)
    found = compare(left, right)
    return (
        found
        if found.same is not False
        else replace(found, same=compare(left, right, slack=slack).same)
    )


def _differentiated(solution: Relation, ode: Ode, definitions: Definitions) -> Comparison:
    """An implicit solution fixes y' at each of its points, and that must be the equation's y'."""
    rate = map_children(solution, lambda x: definitions.differentiate(x, definitions.variable))
    wanted = definitions.resolve(ode.equation)
    if not isinstance(wanted, Relation) or ode.function + "''" in symbols(wanted):
        return Comparison(None)
    given = (
        (rate,)
        if symbols(rate) <= symbols(wanted) | {ode.function, definitions.variable}
        and has_op(solution, "integral")
        else (solution, rate)
    )
    try:
        points = solutions(given, symbols(wanted)).points
    except UndecidedError:
        return Comparison(None)
    for point in points:
        left, right = (try_evaluate(side, point) for side in wanted.args)
        if left is not None and right is not None and not conditions.related(left, "=", right):
            return Comparison(False, "proved", point, left, right)
    return Comparison(True, "sampled") if points else Comparison(None)


def _at_start(start: Relation, solution: Relation, definitions: Definitions) -> Expr:
    """What an initial condition says about the solution's constants."""
    call = start.args[0]
    if isinstance(call, Call) and Symbol(call.name) not in definitions:
        return substitute(solution, {definitions.variable: call.args[0], call.name: start.args[1]})
    return definitions.resolve(start)


def _particular(
    ode: Ode, starts: tuple[Expr, ...], written: Relation, board: Board
) -> Finding | None:
    code = "INTEGRATION_CONSTANT_MISSING"
    if not ode.initial:
        evidence = "This is only one of the solutions, since it has no arbitrary constant."
        return fault(evidence, code=code, standing=Standing.SUSPECT)
    for given, start in zip(ode.initial, starts, strict=True):
        if not symbols(start) and not conditions.holds(
            start, {}, rounding_in(written, board.precision)
        ):
            had_constant = bool(
                board.statement
                and symbols(board.statement) - board.problem.variables - {ode.function}
            )
            cause = "SUBSTITUTION_MAPPING_MISMATCH" if had_constant else code
            return fault(f"This does not give {to_text(given)}.", None, cause, Standing.CONFLICTS)
    return None
