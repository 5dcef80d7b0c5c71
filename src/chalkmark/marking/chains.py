"""Judges each equals sign in a run of them: as a rewriting, a definition or an equation."""

from dataclasses import replace

from chalkmark.marking import naming
from chalkmark.marking.board import Board
from chalkmark.marking.claims import Claim
from chalkmark.marking.equations import has_no_solution, implied, judge_condition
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
from chalkmark.marking.linear import judge_kept_side
from chalkmark.marking.links import Link, judge_rewriting, judge_values
from chalkmark.marking.odes import is_solution_line, judge_solution
from chalkmark.maths.conditions import plain
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.evaluation import describe, try_evaluate
from chalkmark.maths.printing import to_text
from chalkmark.maths.tree import (
    BLANK,
    CALCULUS,
    ZERO,
    Call,
    Expr,
    Relation,
    Symbol,
    equation,
    has_op,
    literal,
    number,
    substitute,
    symbols,
    walk,
)
from chalkmark.maths.units import has_dimension, units_in

_PARTS = frozenset(map(Symbol, ("u", "v", "u'", "v'")))


def judge_chain(relation: Relation, claim: Claim, board: Board) -> Finding:
    """A line that begins with “=” continues the line above, or the work that it interrupted."""
    if relation.args[0] != BLANK or not board.thread or board.chain == board.thread:
        return _judge_run(relation, claim, board)
    resumed = board.copy()
    resumed.chain = board.thread
    is_aside = _is_aside(board, relation) or not isinstance(claim.expr, Relation)
    finding = _judge_run(relation, claim, board)
    if finding.standing is Standing.HOLDS:
        return finding
    other = _judge_run(relation, claim, resumed)
    if other.standing is Standing.HOLDS or is_aside:
        board.become(resumed)
        return other
    return finding


def _is_aside(board: Board, relation: Relation) -> bool:
    """Whether the line above only prepares the next, as `du = 2x dx` does."""
    if not board.chain or has_op(board.chain[0], "differential"):
        return True
    prepares = len(board.chain) == 2 and not has_op(board.chain[-1], *CALCULUS)
    own = board.definitions.key(board.chain[0]) in _PARTS
    return prepares and (own or has_op(relation, "integral", "definite", "between", "limit"))


def _judge_run(relation: Relation, claim: Claim, board: Board) -> Finding:
    carries_on = relation.args[0] == BLANK
    earlier = board.chain if carries_on else relation.args[:1]
    findings = [] if earlier else [assumed("There is no line above for this to continue.")]
    for index, (_, sign, side) in enumerate(relation.links()):
        if earlier:
            is_last = index == len(relation.signs) - 1
            link = Link(earlier, side, sign == "≈" or claim.approximate, carries_on, index, is_last)
            findings.append(_judge_link(link, claim, board))
        earlier = (*earlier, side)
    board.chain = earlier
    if board.thread and earlier[0] in board.thread:
        board.thread = earlier
    return worst(findings)


def _judge_link(link: Link, claim: Claim, board: Board) -> Finding:
    adjacent, board.adjacent = board.adjacent, board.adjacent and (link.opens or not link.index)
    try:
        finding = _opening(link, claim, board) if link.opens else _continuing(link, claim, board)
    except UndefinedError as error:
        return assumed(f"This has no value: {error}.")
    except UndecidedError as error:
        return undecided(str(error))
    if not link.opens:
        _carry_forward(link, finding, board)
        board.adjacent |= adjacent and board.statement == equation(link.earlier[0], link.after)
    return finding


def _carry_forward(link: Link, finding: Finding, board: Board) -> None:
    """The head of the chain now stands for its latest side, right or wrong."""
    head = link.earlier[0]
    if board.statement == equation(head, link.before):
        board.statement = equation(head, link.after)
        if symbols(resolved := plain(board.resolve(board.statement))) and finding.is_fault:
            others = [each for each in board.conditions if not symbols(each) & symbols(resolved)]
            board.conditions = (*others, resolved)
        if isinstance(head, Symbol) and not symbols(link.after):
            board.values += ((head.name, link.after),)
    elif finding.is_fault or (finding.standing is Standing.HOLDS and head in board.definitions):
        naming.believe(head, link.after, board, sound=not finding.is_fault)


def _continuing(link: Link, claim: Claim, board: Board) -> Finding:
    finding = judge_rewriting(link, board)
    if not finding.is_fault:
        return finding
    if finding.slip and finding.slip.antiderivative:
        return finding
    if link.is_numeric:
        return REMARK if claim.tentative and claim.denied else finding
    before, after = board.resolve(link.before), board.resolve(link.after)
    if found := _from_equations(link, before, after, board):
        return found
    if symbols(before) and not symbols(after):
        return _evaluation_or_equation(link, before, claim, board)
    if (
        symbols(after)
        - symbols(before)
        - (board.problem.variables if board.problem.goals else set())
    ):
        return naming.undetermined(before, after, board) or assumed()
    return (
        finding if _is_plain_algebra(link, board) else replace(finding, standing=Standing.SUSPECT)
    )


def _is_plain_algebra(link: Link, board: Board) -> bool:
    """Outside a recognised task, a rewriting may lean on facts that are only given in words."""
    if board.problem.goals or not symbols(board.resolve(link.before)):
        return bool(board.problem.goals) or link.is_numeric or naming.is_firm(link.before, board)
    names = symbols(link.before)
    is_bound = any(symbols(each) & names for each in board.conditions)
    has_calls = any(isinstance(node, Call) for node in walk(equation(link.before, link.after)))
    is_list = has_op(link.before, "list", "tuple")
    return names == symbols(link.after) and not (is_bound or has_calls or is_list)


def _from_equations(link: Link, before: Expr, after: Expr, board: Board) -> Finding | None:
    if not symbols(before) | symbols(after) or not implied(equation(before, after), board):
        return None
    if link.opens and link.before in board.definitions and symbols(after):
        board.definitions = board.definitions.define(link.before, link.after)
    return holds("This follows from the values and equations above.", "sampled")


def _opening(link: Link, claim: Claim, board: Board) -> Finding:
    name, value = link.before, link.after
    written = equation(name, value)
    if is_solution_line(written, board):
        return judge_solution(written, board)
    if found := judge_kept_side(written, claim, board):
        return found
    if (named := naming.judge_naming(link, claim, board)) is not None:
        return named
    before, after = board.resolve(name), board.resolve(value)
    is_unknown = (
        isinstance(before, Symbol) and before != after and not symbols(after) - board.variables()
    )
    finding = REMARK if is_unknown else judge_rewriting(link, board)
    if finding.standing is Standing.HOLDS:
        naming.believe(name, value, board, sound=True)
        return finding
    if not symbols(before) | symbols(after):
        return _false_calculation(link, finding, claim, board)
    if not (naming.is_named(name, board) or _asserts_identity(before, after, board)):
        return naming.undetermined(before, after, board) or judge_condition(written, claim, board)
    if not finding.is_fault:
        return finding if finding is not REMARK else judge_condition(written, claim, board)
    return _from_equations(link, before, after, board) or _named_wrongly(
        link, finding, claim, board
    )


def _named_wrongly(link: Link, finding: Finding, claim: Claim, board: Board) -> Finding:
    """Something whose value is known is set equal to something else."""
    before, after = board.resolve(link.before), board.resolve(link.after)
    written = equation(link.before, link.after)
    if not symbols(after) and not has_op(before, "integral"):
        return _evaluation_or_equation(link, before, claim, board)
    familiar = board.variables() if board.problem.goals else frozenset()
    if symbols(after) - symbols(before) - familiar and not has_op(before, "integral"):
        return naming.undetermined(before, after, board) or judge_condition(written, claim, board)
    if not naming.is_firm(link.before, board) or claim.tentative:
        return judge_condition(written, claim, board)
    naming.believe(link.before, link.after, board, sound=False)
    is_operation = has_op(link.before, *CALCULUS) or (
        isinstance(link.before, Call) and link.before.primes
    )
    return finding if is_operation else replace(finding, standing=Standing.CONFLICTS)


def _false_calculation(link: Link, finding: Finding, claim: Claim, board: Board) -> Finding:
    if not finding.is_fault:
        return finding
    if link.is_numeric and has_no_solution(board):
        return holds("This is never true, and neither is the line above.")
    converts = has_dimension(link.before) and has_dimension(link.after)
    is_label = (
        literal(link.before) and not converts and not (claim.alone and board.problem.is_closed)
    )
    if claim.tentative and (claim.denied or link.is_last or not link.is_numeric):
        return REMARK
    if is_label and (literal(link.after) or units_in(link.before) or claim.lead):
        return assumed("These are not equal as numbers; one may be a label for the other.")
    if not link.is_numeric and not naming.is_firm(equation(link.before, link.after), board):
        return assumed()
    naming.believe(link.before, link.after, board, sound=False)
    return finding


def _asserts_identity(before: Expr, after: Expr, board: Board) -> bool:
    """Where the task is to rewrite an expression, there is no equation to be solved."""
    problem = board.problem
    names = symbols(before) | symbols(after)
    is_rewriting = problem.target is not None and not problem.conditions
    both_vary = bool(symbols(before) and symbols(after))
    if has_op(before, "integral") and not problem.ode:
        return True
    return is_rewriting and both_vary and names <= problem.variables | problem.differentials


def _evaluation_or_equation(link: Link, before: Expr, claim: Claim, board: Board) -> Finding:
    """`f'(x) = 0` sets up an equation, and `y = 20` puts in a value found above."""
    written = equation(link.before, link.after)
    stated = literal(link.after)
    sets_up = (
        link.after == ZERO or claim.supposed or (stated and stated.value in board.precision.given)
    )
    point = next(board.points(symbols(before)), {})
    is_bound = any(symbols(each) & symbols(before) for each in board.conditions)
    if set(point) == symbols(before) and not sets_up and board.problem.goals:
        at_point = Link((substitute(before, point),), link.after, link.approximate)
        finding = judge_values(at_point, board)
        if finding.is_fault and (value := try_evaluate(at_point.before)) is not None:
            where = ", ".join(f"{name} = {to_text(each)}" for name, each in point.items())
            evidence = f"At {where} this is {describe(value)}, not {to_text(link.after)}."
            return fault(evidence, finding.slip, standing=Standing.CONFLICTS)
        return finding
    if board.problem.target is not None and not (sets_up or is_bound or point):
        evidence = f"The left side depends on {min(symbols(before))}, and this does not."
        sample = substitute(before, dict.fromkeys(symbols(before), number(2)))
        if not link.opens or try_evaluate(sample) is not None:
            return fault(evidence, board.slip(link.before, link.after), standing=Standing.SUSPECT)
    return judge_condition(written, claim, board)
