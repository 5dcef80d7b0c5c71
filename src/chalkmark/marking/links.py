"""One equals sign, tested as a statement that its two sides are the same thing."""

from dataclasses import dataclass, replace

from chalkmark.marking import identities
from chalkmark.marking.arithmetic import compare_values, unit_of
from chalkmark.marking.board import Board
from chalkmark.marking.findings import Finding, Standing, assumed, fault, holds, undecided
from chalkmark.marking.identities import without_bounds
from chalkmark.maths.comparison import Comparison
from chalkmark.maths.errors import UndefinedError
from chalkmark.maths.evaluation import Slack
from chalkmark.maths.polynomials import is_identically_zero
from chalkmark.maths.rounding import is_decimal
from chalkmark.maths.tree import (
    Call,
    Expr,
    Op,
    children,
    has_op,
    is_op,
    literal,
    numbers,
    op,
    sign_choices,
    sub,
    symbols,
    walk,
)
from chalkmark.maths.units import has_dimension, without_units


@dataclass(frozen=True, slots=True)
class Link:
    earlier: tuple[Expr, ...]
    """The sides of the chain so far."""
    after: Expr
    approximate: bool = False
    carries_on: bool = False
    """The chain began on an earlier line."""
    index: int = 0
    is_last: bool = True

    @property
    def before(self) -> Expr:
        return self.earlier[-1]

    @property
    def opens(self) -> bool:
        return len(self.earlier) == 1 and not self.carries_on

    @property
    def is_numeric(self) -> bool:
        both = op("list", self.before, self.after)
        return not symbols(both) and not any(isinstance(node, Call) for node in walk(both))

    @property
    def names(self) -> tuple[str, str]:
        is_rate = isinstance(self.before, Call) and self.before.primes
        if self.opens and (is_rate or is_op(self.before, "derivative", "partial", "prime")):
            return "the derivative", "the right side"
        across_lines = self.carries_on and self.index == 0
        return (
            ("the line above", "this one") if across_lines else ("the left side", "the right side")
        )


def judge_rewriting(link: Link, board: Board) -> Finding:
    """`WRONG` here means only that the two sides are not the same thing."""
    if has_op(sub(link.before, link.after), "plus_minus", "minus_plus"):
        return _with_both_signs(link, board)
    if _is_polynomial_identity(link):
        return holds("The two sides are the same, by algebra.")
    before, after = board.resolve(link.before), board.resolve(link.after)
    if any(isinstance(node, Call) for node in walk(sub(before, after))):
        return assumed("This rests on a function that is not defined here.")
    if found := _of_series(link, before, after, board) or _of_integrals(link, before, after, board):
        return found
    for side in link.earlier:
        before, after = identities.under_limit(before, side), identities.under_limit(after, side)
    if not symbols(before) | symbols(after):
        return judge_values(link, board, before, after)
    if has_dimension(sub(before, after)):
        before, after = without_units(before), without_units(after)
    slack = _slack(before, after, board)
    return _outcome(identities.compare_rewriting(before, after, board.allows, slack), link, board)


def _is_polynomial_identity(link: Link) -> bool:
    gap = sub(link.before, link.after)
    commutes = not any(name[0].isupper() for name in symbols(gap)) and not has_op(gap, "matrix")
    return bool(symbols(gap)) and commutes and is_identically_zero(gap)


def _with_both_signs(link: Link, board: Board) -> Finding:
    if any(
        sum(is_op(x, "plus_minus", "minus_plus") for x in walk(side)) > 1
        for side in (link.before, link.after)
    ):
        return assumed("It is not clear which signs go together.")
    befores, afters = sign_choices(link.before), sign_choices(link.after)
    results = [
        [
            judge_rewriting(replace(link, earlier=(before,), after=after), board)
            for before in befores
        ]
        for after in afters
    ]
    best = [min(row, key=lambda finding: finding.standing) for row in results]
    return max(best, key=lambda finding: finding.standing)


def _outcome(
    found: Comparison, link: Link, board: Board, *, antiderivative: bool = False
) -> Finding:
    if found.same is None:
        return undecided(found.reason)
    first, second = link.names
    if antiderivative:
        first, second = f"the derivative of {first}", f"that of {second}"
    if found.same:
        how = "by algebra" if found.method == "proved" else "at every point tried"
        what = "have the same derivative" if antiderivative else "agree"
        return holds(f"The two sides {what}, {how}.", found.method)
    slip = board.slip(link.before, link.after, antiderivative=antiderivative)
    return fault(identities.describe_difference(found, first, second), slip)


def _of_series(link: Link, before: Expr, after: Expr, board: Board) -> Finding | None:
    trails_off = has_op(sub(before, after), "ellipsis")
    centre = board.problem.centre
    expected = trails_off or link.approximate or centre is not None
    if not (expected and identities.is_series(after) and symbols(before) == symbols(after)):
        return assumed("A list that trails off cannot be added up.") if trails_off else None
    if not trails_off and centre is None and any(map(is_decimal, numbers(after))):
        return None
    evidence = identities.series_fault(
        before, after, centre if symbols(after) <= board.problem.variables else None
    )
    if evidence is None:
        return holds("The series agrees as far as it goes.", "sampled")
    return fault(evidence, board.slip(link.before, link.after))


def _of_integrals(link: Link, before: Expr, after: Expr, board: Board) -> Finding | None:
    """Until its bounds are put in, an integral is known only by its derivative."""
    earlier = [board.resolve(side) for side in link.earlier]
    if not any(has_op(side, "integral", "definite") for side in (*earlier, after)):
        return None
    bounded = [side for side in earlier if has_op(side, "definite", "between")]
    if bounded or has_op(after, "definite", "between"):
        was_open, is_open = (_awaits_bounds(side, bounded, board) for side in (before, after))
        if not bounded or not (was_open or is_open):
            return None
        if not is_open:
            is_closed = not symbols(sub(bounded[-1], after))
            return judge_values(link, board, bounded[-1], after) if is_closed else None
        before, after = (board.resolve(without_bounds(x)) for x in (link.before, link.after))
    slack = _slack(before, after, board)
    found = identities.compare_antiderivatives(before, after, board.definitions, slack)
    return _outcome(found, link, board, antiderivative=True)


def _awaits_bounds(side: Expr, bounded: list[Expr], board: Board) -> bool:
    """The x that is left after integrating over y, or up to x, is not waiting for a bound."""
    kept = symbols(bounded[0]) if bounded else frozenset()
    return has_op(side, "integral") or board.definitions.variable in symbols(side) - kept


def _slack(before: Expr, after: Expr, board: Board) -> Slack | None:
    return board.precision.slack(before, after) if any(map(is_decimal, numbers(after))) else None


def judge_values(
    link: Link, board: Board, before: Expr | None = None, after: Expr | None = None
) -> Finding:
    before, after = before or link.before, after or link.after
    try:
        found = compare_values(before, after, board.precision, approximate=link.approximate)
    except UndefinedError as error:
        return assumed(f"This has no value: {error}.")
    if found.same and found.exact:
        return holds("The calculation is right.")
    if found.same:
        board.note_rounding(after)
        return holds("The calculation is right to the precision written.")
    if _runs_on(link, board):
        evidence = "This carries on from the result before it, so “=” is not the sign for it."
        return Finding(Standing.DOUBTFUL, evidence, span=link.after.span)
    evidence = f"{link.names[0].capitalize()} comes to {found.left}, not {found.right}."
    converts = found.units_differ or (literal(before) and has_dimension(before))
    return fault(evidence, board.slip(link.before, link.after), "UNIT_ERROR" if converts else None)


def _runs_on(link: Link, board: Board) -> bool:
    """`3 + 4 = 7 × 2 = 14` is bad notation for two sound steps."""
    if link.is_last or not link.is_numeric or (literal(link.before) and unit_of(link.before)):
        return False
    old, new = numbers(link.before), numbers(link.after)
    if (
        len(old) > 1
        and new
        and (old[0] == new[0] or (old[-1] == new[-1] and len(old) > 2) or len(old) > 4)
    ):
        return False
    first = link.after
    while is_op(first, "add", "mul", "div") and isinstance(first, Op):
        first = children(first)[0]
        if compare_values(link.before, first, board.precision).same:
            return not literal(link.before) or link.before == first
    return False
