"""Mathematics with no equals sign: the next form of an expression, a result, or a mere mention."""

from dataclasses import replace

from chalkmark.marking import cues
from chalkmark.marking.arithmetic import compare_values
from chalkmark.marking.board import Board
from chalkmark.marking.chains import judge_chain
from chalkmark.marking.claims import Claim
from chalkmark.marking.equations import judge_condition
from chalkmark.marking.findings import REMARK, Finding, Standing, fault, holds
from chalkmark.marking.physics.knowns import as_physics
from chalkmark.marking.physics.offers import Offer
from chalkmark.marking.physics.values import establish
from chalkmark.marking.physics.working import judge_physical
from chalkmark.maths.conditions import SETS
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.printing import to_text
from chalkmark.maths.tree import (
    BLANK,
    Call,
    Expr,
    Relation,
    Symbol,
    children,
    equation,
    has_op,
    is_op,
    literal,
    op,
    symbols,
)
from chalkmark.maths.units import units_in

_DETERMINERS = (None, "the", "its", "so", "then")
_POINTING = frozenset({"which", "this", "that", "it", "we", "i"})


def meaning_of(claim: Claim, board: Board) -> Expr | None:
    """What the words name in “the determinant is …”."""
    *_, before, word, verb = (None, None, None, *claim.lead)
    if verb not in ("is", "equals") or before not in _DETERMINERS or word is None:
        return None
    if word in ("determinant", "det", "trace") and board.matrix != board.problem.matrix:
        # Row operations change these, and it may be the latest matrix that is meant.
        return None
    return board.problem.terms.get(word)


def judge_mention(claim: Claim, board: Board) -> Finding:
    expr, problem = claim.expr, board.problem
    board.offered = _as_solution(claim, board)
    if board.offered is not None:
        return judge_condition(board.offered, claim, board)
    if isinstance(expr, Symbol) and not claim.alone:
        return REMARK
    if found := _as_continuation(claim, board):
        return found
    if problem.is_physical and (found := _as_quantity(claim, board)):
        return found
    if not literal(expr) and not problem.is_physical:
        board.adjacent = False
        board.chain = (expr,) if not claim.tail else board.chain
    if problem.asks_for(board.resolve(expr)):
        return holds("This is what the problem asks for.", "sampled")
    if is_op(expr, "tuple") and (found := _on_curve(claim, board)):
        return found
    if not (claim.announced and not symbols(expr) and problem.goals) or claim.tentative:
        return REMARK
    if any(_is_same(expr, each, claim, board) for each in (*board.results, *problem.statements)):
        return holds("This repeats a value found above.")
    if board.ahead and not claim.approximate:
        return REMARK
    evidence = f"{to_text(expr)} is not a value that the work above has reached."
    return fault(
        evidence,
        code="MATRIX_OPERATION_ERROR" if has_op(expr, "matrix") else "UNSUPPORTED_JUMP",
        standing=Standing.SUSPECT if board.ahead else Standing.DOUBTFUL,
    )


def _as_solution(claim: Claim, board: Board) -> Expr | None:
    """“The answer is 8”, “(1, 2)” or “(-3, ∞)”, where the task is to solve."""
    expr, problem = claim.expr, board.problem
    names = sorted(symbols(op("and", *problem.conditions)))
    concludes = (
        claim.alone
        or not cues.CONCLUDING.isdisjoint(claim.sentence)
        or "eigenvalues" in claim.sentence
    )
    if not problem.is_closed or problem.ode or symbols(expr) or not concludes or claim.tentative:
        return None
    if len(names) > 1:
        pairs = zip(map(Symbol, names), children(expr), strict=False)
        fits = is_op(expr, "tuple") and len(children(expr)) == len(names)
        return op("and", *(equation(*pair) for pair in pairs)) if fits else None
    if has_op(expr, "matrix") or not names:
        return None
    return Relation(("∈" if is_op(expr, *SETS) else "=",), (Symbol(names[0]), expr), expr.span)


def _as_continuation(claim: Claim, board: Board) -> Finding | None:
    """A line of its own carries on the line above. After words, it may or may not."""
    problem = board.problem
    is_offered = claim.alone or claim.announced or claim.derived or claim.gap[-1:] == (":",)
    if not board.chain or not is_offered:
        return None
    trial = board.copy()
    judge = judge_physical if problem.is_physical else judge_chain
    finding = judge(Relation(("=",), (BLANK, claim.expr)), claim, trial)
    if finding.standing is Standing.HOLDS:
        board.become(trial)
        return finding
    if not finding.is_fault or not problem.goals or not cues.TENDING.isdisjoint(claim.lead):
        return None
    if _rewrites_operand(claim, board):
        return holds("This rewrites the function, before the operation is done.")
    names = symbols(board.resolve(claim.expr)) - {"C", "c"}
    is_form = problem.target is not None and names <= problem.variables
    is_listed = claim.heads or claim.maps or not {",", ":", "→"}.isdisjoint(claim.gap)
    if (is_form and claim.alone and not is_listed) or _points_back(claim, board.chain[-1]):
        board.become(trial)
        return replace(finding, standing=Standing.CONFLICTS)
    if is_form and (names or has_op(claim.expr, "limit", "definite")) and claim.announced:
        board.chain = trial.chain
        return replace(finding, standing=Standing.SUSPECT)
    return None


def _as_quantity(claim: Claim, board: Board) -> Finding | None:
    """“So it travels 44 m”, where that follows from what is known."""
    value, trial = as_physics(claim.expr), board.copy()
    is_given = claim.expr in board.problem.statements
    if not (literal(value) and units_in(value)) or is_given or not board.problem.goals:
        return None
    finding = establish(Offer(None, value, value), trial)
    if finding.standing is not Standing.HOLDS:
        return None
    board.become(trial)
    return finding


def _points_back(claim: Claim, last: Expr) -> bool:
    """“Which comes to 26.4”, after a calculation."""
    refers = claim.announced and (claim.approximate or claim.lead[0] in _POINTING)
    return refers and not literal(last) and not symbols(last) | symbols(claim.expr)


def _rewrites_operand(claim: Claim, board: Board) -> bool:
    last = board.chain[-1]
    if not is_op(last, "derivative", "integral", "definite"):
        return False
    trial = board.copy()
    trial.chain = children(last)[:1]
    relation = Relation(("=",), (BLANK, claim.expr))
    return judge_chain(relation, claim, trial).standing is Standing.HOLDS


def _on_curve(claim: Claim, board: Board) -> Finding | None:
    """“A maximum at (1, 5)”."""
    defined = board.problem.definitions.values
    names = [key for key, value in defined.items() if isinstance(key, Symbol) and symbols(value)]
    if (
        len(names) != 1
        or len(children(claim.expr)) != 2
        or symbols(claim.expr)
        or not board.problem.goals
    ):
        return None
    x, y = children(claim.expr)
    if symbols(height := board.resolve(Call(names[0].name, (x,)))) or has_op(
        height, "tuple", "matrix", "list"
    ):
        return None
    found = compare_values(height, y, board.precision)
    board.offered = equation(Symbol(board.definitions.variable), x)
    evidence = f"At {to_text(board.offered)} the curve is at {found.left}."
    return (
        holds(evidence)
        if found.same
        else fault(evidence, board.slip(height, y), standing=Standing.CONFLICTS)
    )


def _is_same(value: Expr, earlier: Expr, claim: Claim, board: Board) -> bool:
    if isinstance(earlier, Relation) or is_op(earlier, "or", "and"):
        return any(_is_same(value, part, claim, board) for part in children(earlier))
    try:
        found = compare_values(
            board.resolve(earlier), value, board.precision, approximate=claim.approximate
        )
    except (UndecidedError, UndefinedError):
        return False
    return found.same
