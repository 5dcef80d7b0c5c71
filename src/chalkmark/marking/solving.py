"""The answer to a pasted problem, where mathematics alone can work it out."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from chalkmark.marking.checking import notation_for, refuse_long
from chalkmark.marking.claims import read_line
from chalkmark.marking.goals import Goal, Region, Solutions, Value
from chalkmark.marking.physics.asked import Quantities
from chalkmark.marking.physics.laws import assignments, laws_for
from chalkmark.marking.problem import Problem
from chalkmark.marking.subjects import detect_subject
from chalkmark.marking.tasks import read_problem
from chalkmark.maths import MathsError, budget, conditions, scalars, symbolic, to_text
from chalkmark.maths.comparison import agree, is_exact
from chalkmark.maths.evaluation import describe, try_evaluate
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits
from chalkmark.maths.reading import Choices
from chalkmark.maths.roots import find_roots
from chalkmark.maths.scalars import Scalar
from chalkmark.maths.tree import Symbol, children, has_op, op, sub, symbols
from chalkmark.maths.units import describe_dimension

_WORKING_OUT = {"factored": symbolic.factor, "expanded": symbolic.expand}


def solve_problem(problem: str, *, limits: Limits = DEFAULT_LIMITS) -> str | None:
    """In keyboard mathematics. None if the text sets no task, or one that cannot be worked out."""
    with suppress(MathsError, RecursionError), budget.allow(limits.seconds):
        refuse_long(problem, "A problem", limits)
        subject = detect_subject(problem)
        line = read_line(problem, notation_for([problem], subject), Choices(), limits)
        posed = read_problem(line, (), subject)
        if posed.line:
            return f"y = {to_text(symbolic.expand(posed.line.args[1]))}"
        return ", ".join(filter(None, (_answer(goal, posed) for goal in posed.goals))) or None
    return None


def _answer(goal: Goal, problem: Problem) -> str | None:
    match goal:
        case Value(centre=None):
            return _value(goal)
        case Solutions(points):
            stated = [
                ", ".join(f"{n} = {_root(n, x, problem)}" for n, x in sorted(p.items()))
                for p in points
            ]
            return " or ".join(stated)
        case Region(_, name):
            return " or ".join(_intervals(goal, name, problem))
        case Quantities([_]):
            return _by_one_law(goal, problem)
    return None


def _value(goal: Value) -> str | None:
    value = None if symbols(goal.truth) else try_evaluate(goal.truth)
    if value is not None and is_exact(value):
        return str(value) if isinstance(value, Fraction) else describe(value, 15)
    try:
        worked = _WORKING_OUT.get(goal.form, symbolic.simplify)(goal.truth)
    except MathsError:
        return None if value is None else describe(value)
    return to_text(worked) + (" + C" if has_op(goal.truth, "integral") else "")


def _root(name: str, value: Scalar, problem: Problem) -> str:
    """Exactly, where SymPy finds a closed form for it."""
    if isinstance(value, Fraction):
        return str(value)
    with suppress(MathsError):
        for condition in problem.conditions[:1]:
            zero = problem.definitions.resolve(sub(*children(condition)[:2]))
            for root in children(symbolic.solve_for(op("tuple", zero, Symbol(name)))):
                if (found := try_evaluate(root)) is not None and agree(found, value):
                    return to_text(root)
    return describe(value)


def _intervals(goal: Region, name: str, problem: Problem) -> Iterator[str]:
    edges = {scalars.to_float(x): x for x in conditions.boundary_points(goal.condition, name)}

    def holds(value: Scalar) -> bool:
        return conditions.holds(goal.condition, {name: value})

    def bound(edge: float) -> tuple[str, str]:
        return _root(name, edges[edge], problem), "≤" if holds(edges[edge]) else "<"

    for low, high in pairwise([-math.inf, *sorted(edges), math.inf]) if edges else ():
        inside = high - 1 if low == -math.inf else low + 1 if high == math.inf else (low + high) / 2
        if holds(Fraction(inside)):
            left = " ".join(bound(low)) if low in edges else ""
            right = " ".join(bound(high)[::-1]) if high in edges else ""
            yield f"{left} {name} {right}".strip()


def _by_one_law(goal: Quantities, problem: Problem) -> str | None:
    """Only if every law that uses all the givens agrees on it."""
    answers = set()
    for law in laws_for(problem.subject, problem.text):
        for slot in (each for each in law.slots if each in goal.asked[0]):
            for chosen in assignments(law, slot, problem.knowns):
                if not goal.needed() <= {x for known in chosen.values() for x in known.sources}:
                    continue
                point = {each.name: Fraction(each.number(known)) for each, known in chosen.items()}
                with suppress(MathsError):
                    roots = find_roots(sub(*law.relation.args), slot.name, point).values
                    for size in [x for x in map(scalars.to_float, roots) if x > 0][:1]:
                        unit = (
                            describe_dimension(slot.kind.dimension or ())
                            if any(slot.kind.dimension or ())
                            else ""
                        )
                        answers.add(
                            f"{math.degrees(size):.4g}°"
                            if slot.kind.is_angle
                            else f"{size:.4g} {unit}".strip()
                        )
    return answers.pop() if len(answers) == 1 else None
