"""Works out what each claim of a line does, and hands it to the judge for that."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chalkmark.marking import rows
from chalkmark.marking.board import Board
from chalkmark.marking.chains import judge_chain
from chalkmark.marking.claims import Claim, Line, stem_of
from chalkmark.marking.equations import judge_condition
from chalkmark.marking.findings import REMARK, Finding, Standing, assumed, holds, worst
from chalkmark.marking.goals import Result
from chalkmark.marking.links import Link, judge_values
from chalkmark.marking.mentions import judge_mention, meaning_of
from chalkmark.marking.physics.working import judge_physical
from chalkmark.marking.solved import as_meant
from chalkmark.marking.tasks.calculus import is_line
from chalkmark.maths import conditions, tree
from chalkmark.maths.conditions import is_condition, is_equational, plain
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.tree import (
    BLANK,
    Expr,
    Relation,
    Symbol,
    children,
    equation,
    has_op,
    is_op,
    op,
    symbols,
    walk,
)
from chalkmark.maths.units import DimensionError


def judge_line(
    line: Line, step: int, later: Sequence[Claim], board: Board
) -> tuple[Finding, list[Result]]:
    findings = [
        Finding(Standing.UNREAD, str(error), span=(error.position, error.position + 1))
        for error in line.errors
    ]
    results = []
    claims = list(_in_order(line.claims, board))
    board.adjacent &= not line.errors
    board.chain = () if line.errors else board.chain
    for index, claim in enumerate(claims):
        board.ahead = (*claims[index + 1 :], *later)
        try:
            claim = replace(claim, expr=_spelled_out(claim, board))
            finding = _judge(claim, line, board)
            results.append(_result(step, claim, finding, board))
        except (UndecidedError, UndefinedError, DimensionError) as error:
            finding = assumed(f"This could not be worked out. {error}")
        findings.append(replace(finding, span=finding.span or claim.span))
    board.results += tuple(result.value for result in results)
    return worst(findings), results


def _in_order(claims: Sequence[Claim], board: Board) -> Iterator[Claim]:
    """In `y = u⁴, where u = 3x`, the definition is needed first."""
    waiting: list[Claim] = []
    for index, claim in enumerate(claims):
        defined_later = {
            x.expr.args[0].name
            for x in claims[index + 1 :]
            if isinstance(x.expr, Relation)
            and isinstance(x.expr.args[0], Symbol)
            and not x.derived
            and (symbols(x.expr.args[1]) or "where" in x.lead)
        }
        names = symbols(claim.expr.args[-1] if isinstance(claim.expr, Relation) else claim.expr)
        is_early = any(
            Symbol(n) not in board.definitions for n in names & defined_later - board.variables()
        )
        if is_early and not board.problem.is_physical:
            waiting.append(claim)
        else:
            yield claim
    yield from waiting


def _spelled_out(claim: Claim, board: Board) -> Expr:
    """With x₁ as a value of x, and “the determinant” as det A."""
    problem = board.problem
    unknowns = symbols(op("and", *board.conditions))
    meanings: dict[Expr, Expr] = {}
    for node in walk(claim.expr):
        if isinstance(node, Symbol) and node.name not in problem.variables:
            if (stem := stem_of(node)) in unknowns and {stem} == {
                stem_of(Symbol(name)) for name in symbols(claim.expr)
            }:
                meanings[node] = Symbol(stem or "")
            elif (
                "λ" in problem.variables
                and node.name in "Llkt"
                and symbols(claim.expr) == {node.name}
            ):
                meanings[node] = Symbol("λ")
            elif node.name.lower() in problem.terms:
                meanings[node] = problem.terms[node.name.lower()]
    expr = tree.replace(claim.expr, meanings) if meanings else claim.expr
    name = meaning_of(claim, board)
    if name is None or (isinstance(expr, Relation) and symbols(expr.args[0])):
        return expr
    sides = expr.args if isinstance(expr, Relation) else (expr,)
    signs = expr.signs if isinstance(expr, Relation) else ()
    return Relation(("=", *signs), (name, *sides), expr.span) if BLANK not in sides else expr


def _judge(claim: Claim, line: Line, board: Board) -> Finding:
    expr, problem = claim.expr, board.problem
    if rows.is_about_rows(claim, board):
        return REMARK
    if is_condition(expr) and expr in problem.statements and not problem.is_physical:
        board.chain = children(expr) if isinstance(expr, Relation) else board.chain
        return holds("This restates the problem.")
    if found := _of_matrices(claim, line, board):
        return found
    if not is_condition(expr):
        return judge_mention(claim, board)
    if problem.line and is_line(expr) and problem.line not in board.conditions:
        board.definitions = board.definitions.without("y")
        board.conditions, board.statement = (problem.line,), problem.line
        board.problem = replace(problem, is_closed=True)
    if isinstance(expr, Relation) and is_equational(expr):
        return (judge_physical if problem.is_physical else judge_chain)(expr, claim, board)
    if (
        is_op(expr, "or")
        and len({children(part)[0] for part in children(expr)}) > 1
        and all(stem_of(children(part)[0]) for part in children(expr))
    ):
        return worst([_judge(replace(claim, expr=part), line, board) for part in children(expr)])
    if problem.is_physical and is_op(expr, "or") and is_equational(expr):
        return min(
            (
                judge_physical(part, claim, board)
                for part in children(expr)[::-1]
                if isinstance(part, Relation)
            ),
            key=lambda finding: finding.standing,
        )
    if problem.is_physical:
        return _of_numbers(claim, board) if not symbols(expr) else assumed()
    return _of_statement(claim, board)


def _of_matrices(claim: Claim, line: Line, board: Board) -> Finding | None:
    problem, expr = board.problem, claim.expr
    is_equation = isinstance(expr, Relation) and is_equational(expr)
    value = children(expr)[-1] if is_equation else expr
    if problem.matrix is None:
        return None
    if problem.wants_eigenvectors:
        is_named = not is_equation or isinstance(children(expr)[0], Symbol)
        if not (is_named and rows.is_vector(value) and symbols(value) <= set("tsk")):
            return None
        return rows.judge_eigenvector(value, problem.matrix, board)
    is_stage = not isinstance(expr, Relation) or expr.signs[-1] == "≈"
    is_matrix = is_op(value, "matrix") and not rows.is_vector(value)
    if is_stage and is_matrix and rows.is_reduction(line, claim, board):
        return rows.judge_reduction(value, rows.operations_in(line, board), board)
    return None


def _of_statement(claim: Claim, board: Board) -> Finding:
    """Inequalities, and statements joined by “and” or “or”."""
    expr = claim.expr
    if BLANK in children(expr) or any(
        set(x.signs) & {"≡"} for x in walk(expr) if isinstance(x, Relation)
    ):
        return assumed()
    if (
        is_op(expr, "or")
        and any(len(children(part)) > 2 for part in children(expr))
        and is_equational(expr)
    ):
        inner = [
            judge_values(Link((a,), b, sign == "≈"), board)
            for part in children(expr)
            if isinstance(part, Relation)
            for a, sign, b in part.links()
            if not symbols(a) | symbols(b)
        ]
        ends = op(
            "or", *(equation(children(part)[0], children(part)[-1]) for part in children(expr))
        )
        return worst([*inner, judge_condition(ends, claim, board)])
    if not symbols(board.resolve(expr)) and not has_op(expr, "set", "reals"):
        return _of_numbers(claim, board)
    return judge_condition(expr, claim, board)


def _of_numbers(claim: Claim, board: Board) -> Finding:
    if conditions.holds(plain(board.resolve(claim.expr)), {}):
        return holds("This is true.")
    is_firm = not symbols(claim.expr) and not claim.tentative and not board.problem.is_physical
    standing = Standing.SUSPECT if is_firm and board.problem.goals else Standing.ASSUMED
    return Finding(standing, "This is not true as it stands.", "proved")


def _result(step: int, claim: Claim, finding: Finding, board: Board) -> Result:
    expr = claim.expr
    if not is_condition(expr):
        is_solution = is_op(expr, "tuple") and len(children(expr)) == len(board.problem.unknowns)
        pairs = zip(board.problem.unknowns, children(expr), strict=False)
        stated = (
            op("and", *(equation(Symbol(name), x) for name, x in pairs)) if is_solution else None
        )
        carried = (
            len(board.chain) > 1
            and board.chain[-1] is expr
            and board.chain[0] != board.problem.target
        )
        head = board.definitions.key(board.chain[0]) if carried else None
        return Result(step, claim, finding.standing, head, expr, stated or board.offered)
    name, value, written = None, expr, expr
    if isinstance(expr, Relation) and is_equational(expr):
        head = board.chain[0] if board.chain and expr.args[0] == BLANK else expr.args[0]
        name, value = board.definitions.key(head), expr.args[-1]
        written = equation(head, value)
        name = (
            None if head in (BLANK, board.problem.target) and not isinstance(name, Symbol) else name
        )
    elif is_op(expr, "or") and is_equational(expr):
        written = op("or", *(equation(children(x)[0], children(x)[-1]) for x in children(expr)))
    statement = None if BLANK in children(written) else as_meant(plain(written), board)
    return Result(step, claim, finding.standing, name, value, statement)
