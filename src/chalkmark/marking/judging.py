"""Works out what each claim of a line does, and hands it to the judge for that."""

from collections.abc import Sequence
from dataclasses import replace

from chalkmark.marking import rows
from chalkmark.marking.board import Board
from chalkmark.marking.chains import judge_chain
from chalkmark.marking.claims import Claim, Line, stem_of
from chalkmark.marking.equations import judge_condition
from chalkmark.marking.findings import REMARK, Finding, Standing, assumed, holds, undecided, worst
from chalkmark.marking.goals import Result
from chalkmark.marking.links import Link, judge_values
from chalkmark.marking.mentions import judge_mention, meaning_of
from chalkmark.marking.physics.working import judge_physical
from chalkmark.marking.solved import as_meant
from chalkmark.marking.tasks.curves import is_line
from chalkmark.maths import conditions, tree
from chalkmark.maths.conditions import is_condition, is_equational, plain
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.tree import (
    BLANK,
    ONE,
    Call,
    Expr,
    Relation,
    Symbol,
    children,
    equation,
    has_op,
    is_op,
    neg,
    op,
    power,
    symbols,
    walk,
)
from chalkmark.maths.units import DimensionError

_PROPERTIES = {
    "determinant": "det", "rank": "rank", "trace": "trace", "transpose": "transpose",
    "modulus": "abs", "magnitude": "abs", "length": "abs", "norm": "abs", "argument": "arg",
    "conjugate": "conj", "derivative": "prime",
}  # fmt: skip


def judge_line(
    line: Line, step: int, later: Sequence[Claim], board: Board
) -> tuple[Finding, list[Result]]:
    findings = [
        Finding(Standing.UNREAD, str(error), span=(error.position, error.position + 1))
        for error in line.errors
    ]
    results = []
    claims = _in_order(line.claims, board)
    board.adjacent &= not line.errors
    board.chain = () if line.errors else board.chain
    for index, claim in enumerate(claims):
        board.ahead = (*claims[index + 1 :], *later)
        try:
            claim = replace(claim, expr=_spelled_out(claim, board))
            finding = _judge(claim, line, board)
            results.append(_result(step, claim, finding, board))
        except (UndecidedError, UndefinedError, DimensionError) as error:
            finding = undecided(f"This could not be worked out. {error}")
        findings.append(replace(finding, span=finding.span or claim.span))
    board.results += tuple(result.value for result in results)
    return worst(findings), results


def _in_order(claims: Sequence[Claim], board: Board) -> list[Claim]:
    """In `y = u⁴, where u = 3x`, the definition is needed first."""

    def is_early(index: int) -> bool:
        expr = claims[index].expr
        used = symbols(expr.args[-1] if isinstance(expr, Relation) else expr)
        awaited = used.intersection(map(_defined_by, claims[index + 1 :]))
        return any(
            Symbol(x) not in board.definitions and x not in board.variables() for x in awaited
        )

    if board.problem.is_physical:
        return list(claims)
    return [claims[index] for index in sorted(range(len(claims)), key=is_early)]


def _defined_by(claim: Claim) -> str | None:
    match claim.expr:
        case Relation(_, (Symbol(name), value, *_)) if symbols(value) or "where" in claim.lead:
            return None if claim.derived else name
    return None


def _meaning(symbol: Symbol, claim: Claim, board: Board) -> Expr | None:
    """x₁ is a value of x, L stands in for λ, and “rank” is that of the problem's matrix."""
    problem, names = board.problem, symbols(claim.expr)
    if (part := _as_part(symbol, claim, board)) is not None:
        return part
    if symbol.name in problem.variables or symbol in board.definitions:
        return None
    stems = {stem_of(Symbol(name)) for name in names}
    if len(stems) == 1 and (stem := stems.pop()) and stem in symbols(op("and", *board.conditions)):
        return Symbol(stem)
    if problem.is_closed and len(names) == len(problem.variables) == 1:
        (unknown,) = problem.variables
        if symbol.name == unknown.swapcase() or (unknown == "λ" and symbol.name in "Llkt"):
            return Symbol(unknown)
    return problem.terms.get(symbol.name.lower())


def _as_part(symbol: Symbol, claim: Claim, board: Board) -> Symbol | None:
    """The rules for products and quotients speak of f and g, even where f(x) is the whole."""
    given = board.problem.definitions
    if symbol.name not in given.parameters:
        return None
    part, whole = Symbol(f"{symbol.name}_part"), given.values.get(symbol)
    factors = children(whole) if whole and is_op(whole, "mul", "div") else ()
    names_it = any(claim.expr == equation(symbol, factor) for factor in factors)
    return part if names_it or part in board.definitions else None


def _spelled_out(claim: Claim, board: Board) -> Expr:
    """With each symbol as it is meant, and “the determinant is …” as an equation."""
    used = (node for node in walk(claim.expr) if isinstance(node, Symbol))
    meanings: dict[Expr, Expr] = {x: found for x in used if (found := _meaning(x, claim, board))}
    expr = tree.replace(claim.expr, meanings) if meanings else claim.expr
    if isinstance(expr, Relation) and (whole := _property_of(expr.args[0], claim, board)):
        return replace(expr, args=(whole, *expr.args[1:]))
    name = meaning_of(claim, board)
    if name is None or (isinstance(expr, Relation) and symbols(expr.args[0])):
        return expr
    sides = expr.args if isinstance(expr, Relation) else (expr,)
    signs = expr.signs if isinstance(expr, Relation) else ()
    return Relation(("=", *signs), (name, *sides), expr.span) if BLANK not in sides else expr


def _property_of(head: Expr, claim: Claim, board: Board) -> Expr | None:
    """In “the determinant of A = 5”, the left side is the whole phrase and not A."""
    *_, noun, link = ("", "", *claim.lead)
    given = board.problem.definitions
    is_stated = claim.expr in board.problem.statements or "is" in claim.tail
    if (noun, link) == ("derivative", "of") and not (isinstance(head, Symbol | Call) or is_stated):
        return op("derivative", head, Symbol(given.variable))
    if link != "of" or not isinstance(head, Symbol) or head not in given or noun == "value":
        return None
    if isinstance(claim.expr, Relation) and claim.expr.args[1] == given.values[head]:
        return None
    operation = _PROPERTIES.get(noun)
    if noun == "inverse":
        return power(head, neg(ONE))
    return op(operation, head) if operation else Symbol(f"{noun} of {head.name}", head.span)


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
    return _of_statement(claim, line, board)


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


def _of_statement(claim: Claim, line: Line, board: Board) -> Finding:
    """Inequalities, and statements joined by “and” or “or”."""
    expr = claim.expr
    if BLANK in children(expr) or (isinstance(expr, Relation) and "≡" in expr.signs):
        return assumed()
    if is_op(expr, "or") and is_equational(expr):
        return _of_alternatives(claim, line, board)
    if not symbols(board.resolve(expr)) and not has_op(expr, "set", "reals"):
        return _of_numbers(claim, board)
    return assumed() if board.problem.is_physical else judge_condition(expr, claim, board)


def _of_alternatives(claim: Claim, line: Line, board: Board) -> Finding:
    parts = [part for part in children(claim.expr) if isinstance(part, Relation)]
    are_separate = len({part.args[0] for part in parts}) > 1 and stem_of(parts[0].args[0])
    if are_separate or board.problem.is_physical:
        each = [_judge(replace(claim, expr=part), line, board) for part in parts]
        return worst(each) if are_separate else min(each, key=lambda finding: finding.standing)
    links = (Link((a,), b, sign == "≈") for part in parts for a, sign, b in part.links())
    calculations = [judge_values(link, board) for link in links if link.is_numeric]
    return worst([*calculations, judge_condition(_ends(claim.expr), claim, board)])


def _ends(alternatives: Expr) -> Expr:
    """`x = 6/2 = 3 or x = 1` without its working."""
    return op("or", *(equation(children(x)[0], children(x)[-1]) for x in children(alternatives)))


def _of_numbers(claim: Claim, board: Board) -> Finding:
    if conditions.holds(plain(board.resolve(claim.expr)), {}):
        return holds("This is true.")
    is_firm = not symbols(claim.expr) and not claim.tentative and not board.problem.is_physical
    standing = Standing.SUSPECT if is_firm and board.problem.goals else Standing.ASSUMED
    return Finding(standing, "This is not true as it stands.", "proved")


def _coordinates(names: Sequence[Expr], point: Expr) -> Expr | None:
    """(x, y) = (3, 2), as the values of x and y."""
    values = [children(x)[0] if is_op(x, "row") else x for x in children(point)]
    if (
        not is_op(point, "tuple", "matrix")
        or len(values) != len(names)
        or not rows.is_vector(point)
    ):
        return None
    return op("and", *map(equation, names, values))


def _result(step: int, claim: Claim, finding: Finding, board: Board) -> Result:
    expr, unknowns = claim.expr, [Symbol(name) for name in board.problem.unknowns]
    if not is_condition(expr):
        carries_on = len(board.chain) > 1 and board.chain[-1] is expr
        head = board.chain[0] if carries_on and board.chain[0] != board.problem.target else None
        statement = _coordinates(unknowns, expr) or board.offered
        return Result(
            step, claim, finding.standing, head and board.definitions.key(head), expr, statement
        )
    if isinstance(expr, Relation) and (point := _coordinates(unknowns, expr.args[-1])):
        is_solution = not board.ahead or symbols(expr.args[0]) == symbols(point)
        return Result(
            step,
            claim,
            finding.standing,
            expr.args[0],
            expr.args[-1],
            point if is_solution else None,
        )
    name, value, written = None, expr, expr
    if isinstance(expr, Relation) and is_equational(expr):
        head = board.chain[0] if board.chain and expr.args[0] == BLANK else expr.args[0]
        name, value = board.definitions.key(head), expr.args[-1]
        written = equation(head, value)
        name = (
            None if head in (BLANK, board.problem.target) and not isinstance(name, Symbol) else name
        )
    elif is_op(expr, "or") and is_equational(expr):
        written = _ends(expr)
    statement = None if BLANK in children(written) else as_meant(plain(written), board)
    return Result(step, claim, finding.standing, name, value, statement)
