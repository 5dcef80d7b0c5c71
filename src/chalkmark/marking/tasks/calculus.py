"""Tasks of calculus. Each fills in the problem, and says whether the task is its own."""

import re
from itertools import pairwise

from chalkmark.marking.equations import solutions
from chalkmark.marking.goals import GeneralSolution, Reached, Result, Solutions, Value
from chalkmark.marking.problem import Ode, Problem
from chalkmark.marking.tasks.algebra import at_values
from chalkmark.marking.tasks.functions import function_in, interval_in, note_point, variable_of
from chalkmark.marking.tasks.wording import Wording
from chalkmark.maths import scalars
from chalkmark.maths.comparison import same
from chalkmark.maths.evaluation import scalar
from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.tree import (
    CALCULUS,
    INFINITY,
    ONE,
    TWO,
    ZERO,
    Call,
    Expr,
    Relation,
    Symbol,
    children,
    div,
    equation,
    has_op,
    is_op,
    literal,
    mul,
    neg,
    op,
    power,
    sub,
    substitute,
    symbols,
)


def differential_equation(wording: Wording, problem: Problem) -> bool:
    definitions = problem.definitions
    if len(wording.equations) != 1 or len(definitions.dependent) != 1:
        return False
    (function,), given = definitions.dependent, wording.equations[0]
    names = symbols(resolved := definitions.resolve(given))
    if not names & {function + "'", function + "''"}:
        return False
    initial, values = list(wording.samples), dict(problem.values)
    if function in values and definitions.variable in values:
        initial.append(equation(Call(function, (values[definitions.variable],)), values[function]))
    problem.ode, problem.values = Ode(function, given, tuple(initial)), ()
    problem.variables |= {definitions.variable}
    problem.is_closed = True
    spare = 1 + (function + "''" in names) - len(initial)

    def solves(result: Result) -> bool:
        if result.statement is None or has_op(result.claim.expr, *CALCULUS):
            return False
        used = symbols(result.value) | symbols(result.name or result.value)
        constants = used - names - {function, definitions.variable}
        return {function, definitions.variable} <= used and len(constants) == max(spare, 0)

    def is_single(result: Result) -> bool:
        return symbols(result.claim.expr) == {function, definitions.variable}

    problem.goals = (Reached(solves),)
    if not initial and not wording.says("particular|a solution|show|verify|equilibri"):
        problem.goals = (GeneralSolution(Reached(solves), is_single),)
    if any(isinstance(each, Call) and not symbols(each) for each in wording.expressions):
        problem.goals = (
            Reached(
                lambda result: (
                    isinstance(result.name, Call)
                    and bool(literal(result.value))
                    and result.claim.expr not in initial
                )
            ),
        )
    trial: dict[str, Expr] = {
        function: ONE,
        function + "'": Symbol("r"),
        function + "''": power(Symbol("r"), TWO),
    }
    gap = sub(*children(resolved))
    characteristic = sub(substitute(gap, trial), substitute(gap, dict.fromkeys(trial, ZERO)))
    if function + "''" in names and coefficients(characteristic, "r"):
        auxiliary = substitute(characteristic, {definitions.variable: ZERO})
        roots = (substitute(auxiliary, {"r": Symbol(letter)}) for letter in "rmλ")
        problem.conditions = (*(equation(each, ZERO) for each in roots), *problem.conditions)
    return True


def series(wording: Wording, problem: Problem) -> bool:
    function = function_in(wording, problem)
    if (
        not wording.says("maclaurin|taylor|power series|binomial (?:series|expansion)")
        or function is None
    ):
        return False
    centres = [value for _, value in problem.values] + [
        x for name, x in problem.definitions.values.items() if name == Symbol("a")
    ]
    problem.centre, problem.target = next(iter(centres), ZERO), function
    orders = [
        literal(children(x)[1]) for x in wording.expressions if x != function and is_op(x, "pow")
    ]
    degree = max((int(order.value) for order in orders if order), default=2)
    problem.goals = (
        Value(problem.definitions.resolve(function), centre=problem.centre, degree=degree),
    )
    return True


def limit_in_words(wording: Wording, problem: Problem) -> bool:
    """“The limit of … as x tends to 0”."""
    function = function_in(wording, problem)
    approaches = [
        (name.expr, end.expr)
        for name, end in pairwise(wording.claims)
        if end.gap == ("→",) and isinstance(name.expr, Symbol) and not symbols(end.expr)
    ]
    if function is None or len(approaches) != 1 or not wording.says("limit(?!.*(?:left|right))"):
        return False
    problem.target = problem.terms["limit"] = op("limit", function, *approaches[0], ZERO)
    problem.goals = (Value(problem.definitions.resolve(problem.target), posed=problem.target),)
    return True


def geometric_series(wording: Wording, problem: Problem) -> bool:
    """The sum to infinity of 8 + 4 + 2 + …."""
    sums = [x for x in wording.expressions if is_op(x, "add") and has_op(x, "ellipsis")]
    if len(sums) != 1 or symbols(sums[0]) or not wording.says("infinit"):
        return False
    terms = children(sums[0])[:-1]
    if len(terms) < 3 or has_op(op("list", *terms), "ellipsis"):
        return False
    ratio, *others = (div(later, earlier) for earlier, later in pairwise(terms))
    if not all(same(ratio, each) for each in others):
        return False
    converges = scalars.magnitude(scalar(ratio)) < 1
    total = div(terms[0], sub(ONE, ratio)) if converges else INFINITY
    problem.conventions |= {"a": terms[0], "r": ratio, "S": total, "S_∞": total}
    problem.goals = (Value(total),)
    return True


def normalisation(wording: Wording, problem: Problem) -> bool:
    function, ends = function_in(wording, problem), interval_in(wording, problem)
    if not wording.says("normali[sz]") or function is None:
        return False
    x, wave = variable_of(problem), problem.definitions.resolve(function)
    if len(letters := symbols(wave) - {x.name}) != 1:
        return False
    shape = substitute(wave, {min(letters): ONE})
    ends = ends or [
        ZERO
        if wording.inequalities and x.name in symbols(wording.inequalities[0])
        else neg(INFINITY),
        INFINITY,
    ]
    total = mul(power(Symbol(min(letters)), TWO), op("definite", power(shape, TWO), x, *ends))
    problem.conditions, problem.is_closed = (equation(total, ONE),), True
    problem.restrictions = (Relation((">",), (Symbol(min(letters)), ZERO)),)
    problem.goals = (
        Solutions(solutions(problem.conditions, frozenset()).points[-1:], strict=False),
    )
    return True


def operation(wording: Wording, problem: Problem) -> bool:
    """“Differentiate”, “integrate” and the like, said in words."""
    function, x = function_in(wording, problem), variable_of(problem)
    asks_in_symbols = any(
        has_op(e, *CALCULUS) or isinstance(e, Call) or e in problem.definitions
        for e in wording.expressions
    )
    if wording.says("gradient|partial deriv"):
        note_point(wording, problem)
    if function is None or wording.equations:
        return False
    rate = op("derivative", function, x)
    problem.terms |= (
        {"derivative": rate} if len(symbols(problem.definitions.resolve(function))) == 1 else {}
    )
    if asks_in_symbols:
        note_point(wording, problem)
        return False
    second, ends = op("derivative", rate, x), interval_in(wording, problem)
    integral = op("definite", function, x, *ends) if ends else op("integral", function, x)
    names = sorted(symbols(problem.definitions.resolve(function)))
    partials = [op("partial", function, Symbol(name)) for name in names]
    options = {
        "partial deriv|gradient (?:vector )?of": partials if len(names) > 1 else [rate],
        "second deriv|acceleration": [rate if _is_velocity(function) else second],
        "differentiate|derivative|slope|gradient|rate of change|velocity|speed": [rate],
        "integrate|integral|antiderivative|displacement|work done": [integral],
    }
    question = re.split(r"(?i)\b(?:find|what|calculate)\b", wording.text)[-1]
    asked = next(
        (each for words, each in options.items() if re.search(words, question, re.IGNORECASE)), None
    )
    if asked is None:
        return False
    if problem.subject.physical and not _is_velocity(function):
        problem.conventions |= {"v": rate, "a": second}
    problem.target, is_any = asked[0], wording.says("(?:an|one) antiderivative")
    truths = [at_values(problem.definitions.resolve(each), problem) for each in asked]
    problem.goals = tuple(
        Value(truth, posed=posed, is_last=len(asked) == 1, needs_constant=not is_any)
        for truth, posed in zip(truths, asked, strict=True)
    )
    return True


def _is_velocity(function: Expr) -> bool:
    return isinstance(function, Symbol | Call) and function.name == "v"
