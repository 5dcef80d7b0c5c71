"""A slip in a linear equation that its root survives, so that solutions alone cannot show it."""

from dataclasses import replace

from chalkmark.marking.board import Board
from chalkmark.marking.claims import Claim
from chalkmark.marking.equations import implied
from chalkmark.marking.findings import Finding
from chalkmark.marking.links import Link, judge_rewriting
from chalkmark.marking.solved import assignments
from chalkmark.maths.comparison import same
from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.tree import ZERO, Relation, sub, symbols


def judge_kept_side(written: Relation, claim: Claim, board: Board) -> Finding | None:
    """If one side is copied from the line above, the other must be a rewriting."""
    above = board.statement
    continues = board.problem.is_closed and claim.alone and board.adjacent and not board.values
    if not (continues and isinstance(above, Relation) and _are_linear(above, written)):
        return None
    is_true = not symbols(written) or implied(board.resolve(written), board)
    for kept, changed in ((0, 1), (1, 0)):
        side, old, new = above.args[kept], above.args[changed], written.args[changed]
        # Scaling an equation leaves a side of zero as it was.
        is_telling = symbols(old) and not (same(side, ZERO) and symbols(written))
        if side == written.args[kept] and is_telling and is_true and not assignments(written):
            finding = judge_rewriting(Link((old,), new, carries_on=True), board)
            evidence = f"Only one side has changed, and it is not the same. {finding.evidence}"
            return replace(finding, evidence=evidence) if finding.is_fault else None
    return None


def _are_linear(above: Relation, written: Relation) -> bool:
    names = symbols(above) | symbols(written)
    if above.signs != ("=",) or len(names) != 1:
        return False
    sizes = [coefficients(sub(*each.args), min(names)) for each in (above, written)]
    return all(each and len(each) < 3 for each in sizes) and len(sizes[0] or ()) == 2
