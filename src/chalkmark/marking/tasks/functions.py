"""The function that a problem is about, and the point or interval that it names."""

from chalkmark.marking.problem import Problem
from chalkmark.marking.tasks.wording import Wording
from chalkmark.maths.tree import (
    CALCULUS,
    Call,
    Expr,
    Symbol,
    children,
    has_op,
    is_op,
    symbols,
)


def function_in(wording: Wording, problem: Problem) -> Expr | None:
    """The one function that the problem is about: its name, or else its formula."""
    named = [x for x in wording.defined if symbols(problem.definitions.resolve(x))]
    bare = [
        x
        for x in wording.expressions
        if symbols(x)
        and not isinstance(x, Symbol)
        and not has_op(x, *CALCULUS)
        and not isinstance(x, Call)
    ]
    return next(iter(named or bare), None)


def variable_of(problem: Problem) -> Symbol:
    return Symbol(problem.definitions.variable)


def note_point(wording: Wording, problem: Problem) -> None:
    """“At (3, 4)”."""
    for point in wording.numbers:
        if is_op(point, "tuple"):
            problem.values += tuple(zip("xyz", children(point), strict=False))


def interval_in(wording: Wording, problem: Problem) -> list[Expr]:
    ends = [value for name, value in problem.values if name == variable_of(problem).name]
    ends += [
        x
        for each in wording.numbers
        for x in (children(each) if is_op(each, "list", "tuple") else [each])
    ]
    ranges = [each for each in wording.inequalities if variable_of(problem).name in symbols(each)]
    ends += [
        x for each in ranges for x in children(each) if variable_of(problem).name not in symbols(x)
    ]
    return ends if len(ends) == 2 else []
