"""The answer to a pasted problem, where mathematics alone can work it out."""

from chalkmark.maths import MathsError, budget, find_maths, symbolic, to_text
from chalkmark.maths.evaluation import describe
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits
from chalkmark.maths.roots import find_roots
from chalkmark.maths.tree import Op, Relation, sub, symbols


def solve_problem(problem: str, *, limits: Limits = DEFAULT_LIMITS) -> str | None:
    try:
        with budget.allow(limits.seconds):
            match [fragment.expr for fragment in find_maths(problem, limits)]:
                case [Relation(("=",), (a, b))] if len(names := symbols(sub(a, b))) == 1:
                    roots = find_roots(sub(a, b), min(names), {}).values
                    return " or ".join(f"{min(names)} = {describe(x)}" for x in roots) or None
                case [Op() as expr]:
                    return to_text(symbolic.simplify(expr))
    except MathsError:
        return None
    return None
