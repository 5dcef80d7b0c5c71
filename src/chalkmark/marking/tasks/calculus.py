"""Tasks of calculus. Each function fills in the problem, and says whether the task is its own."""

import re
from dataclasses import replace
from fractions import Fraction

from chalkmark.marking.equations import solutions
from chalkmark.marking.goals import Goal, Reached, Result, Solutions, Value
from chalkmark.marking.problem import Ode, Problem
from chalkmark.marking.tasks.algebra import at_values, isolates
from chalkmark.marking.tasks.wording import Wording
from chalkmark.maths import scalars
from chalkmark.maths.derivatives import derivative
from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.tree import (
    CALCULUS,
    INFINITY,
    ONE,
    PI,
    TWO,
    ZERO,
    Call,
    Expr,
    Relation,
    Symbol,
    add,
    children,
    div,
    equation,
    has_op,
    is_op,
    literal,
    map_children,
    mul,
    neg,
    number,
    op,
    power,
    sub,
    substitute,
    symbols,
)

_INTEGRATING = (
    "area (?:of the (?:finite )?region )?(?:between|under|enclosed|bounded)|"
    "volume.*(?:rotat|revol)|(?:rotat|revol).*volume|(?:average|mean) value"
)


def _function(wording: Wording, problem: Problem) -> Expr | None:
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


def _x(problem: Problem) -> Symbol:
    return Symbol(problem.definitions.variable)


def _exact(value: scalars.Scalar) -> Expr:
    return number(value if isinstance(value, Fraction) else Fraction(scalars.to_float(value)))


def _note_point(wording: Wording, problem: Problem) -> None:
    """“At (3, 4)”."""
    for point in wording.numbers:
        if is_op(point, "tuple"):
            problem.values += tuple(zip("xyz", children(point), strict=False))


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

    problem.goals = (Reached(solves),)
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


def tangent(wording: Wording, problem: Problem) -> bool:
    function, x = _function(wording, problem), _x(problem)
    if not wording.says("tangent|normal\\b|lineari[sz]ation") or function is None:
        return False
    _note_point(wording, problem)
    if (at := dict(problem.values).get(x.name)) is None:
        return False
    curve = problem.definitions.resolve(function)
    height, slope = (substitute(each, {x.name: at}) for each in (curve, derivative(curve, x.name)))
    slope = neg(div(ONE, slope)) if wording.says("normal") else slope
    problem.conventions |= dict.fromkeys(("m", "slope", "gradient"), slope)
    if wording.says("(?:slope|gradient) of") and not wording.says("equation"):
        problem.goals = (Value(slope, is_last=False),)
        return True
    line = add(height, mul(slope, sub(x, at)))
    problem.line = equation(Symbol("y"), line)
    problem.goals = (
        Reached(
            lambda result: (
                is_line(result.claim.expr)
                or Value(line).is_stated_by(result.value, problem.precision)
            )
        ),
    )
    return True


def is_line(expr: Expr) -> bool:
    if not isinstance(expr, Relation) or symbols(expr) != {"x", "y"} or has_op(expr, *CALCULUS):
        return False
    gap = sub(expr.args[0], expr.args[-1])
    return all(len(coefficients(gap, name) or ()) == 2 for name in "xy")


def implicit(wording: Wording, problem: Problem) -> bool:
    if len(wording.equations) != 1 or symbols(curve := wording.equations[0]) != {"x", "y"}:
        return False
    asks_rate = any(has_op(each, "derivative", "prime") for each in wording.expressions)
    if not (asks_rate or wording.says("implicit|slope|gradient|tangent")):
        return False
    problem.definitions = replace(problem.definitions, dependent=frozenset("y"), variable="x")
    rate = map_children(curve, lambda side: op("derivative", side, Symbol("x")))
    twice = map_children(rate, lambda side: op("derivative", side, Symbol("x")))
    is_second = any(problem.definitions.key(x) == Symbol("y''") for x in wording.expressions)
    problem.conditions = (curve, twice, rate) if is_second else (curve, rate)
    problem.is_closed = True
    _note_point(wording, problem)
    gap = sub(*curve.args)
    slope = at_values(neg(div(derivative(gap, "x"), derivative(gap, "y"))), problem)
    problem.goals = (Reached(isolates("y''" if is_second else "y'")),)
    if not symbols(slope) and not is_second:
        problem.goals = (Value(slope, is_last=False),)
        problem.conventions |= dict.fromkeys(("m", "slope", "gradient"), slope)
        if wording.says("tangent") and not wording.says("(?:slope|gradient) of"):
            at = dict(problem.values)
            problem.line = equation(
                Symbol("y"), add(at["y"], mul(slope, sub(Symbol("x"), at["x"])))
            )
            problem.goals = (Reached(lambda result: is_line(result.claim.expr)),)
    return True


def series(wording: Wording, problem: Problem) -> bool:
    function = _function(wording, problem)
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


def _interval(wording: Wording, problem: Problem) -> list[Expr]:
    ends = [value for name, value in problem.values if name == _x(problem).name]
    ends += [
        x
        for each in wording.numbers
        for x in (children(each) if is_op(each, "list", "tuple") else [each])
    ]
    ranges = [each for each in wording.inequalities if _x(problem).name in symbols(each)]
    ends += [x for each in ranges for x in children(each) if _x(problem).name not in symbols(x)]
    return ends if len(ends) == 2 else []


def area(wording: Wording, problem: Problem) -> bool:
    """Areas, volumes of revolution and mean values."""
    x = _x(problem)
    if not wording.says(_INTEGRATING):
        return False
    curves = [problem.definitions.resolve(each) for each in wording.defined]
    curves += [each.args[1] for each in wording.equations if each.args[0] == Symbol("y")]
    curves += [value for name, value in problem.values if name == "y" and value != ZERO]
    curves = curves or list(filter(None, [_function(wording, problem)]))
    if (
        not 0 < len(curves) < 3
        or symbols(op("list", *curves)) != {x.name}
        or wording.says("y.?.?axis")
    ):
        return False
    top, bottom = [*curves, ZERO][:2]
    crossing = equation(top, bottom)
    meets = sorted(
        (point[x.name] for point in solutions((crossing,), frozenset()).points),
        key=scalars.to_float,
    )
    ends = _interval(wording, problem) or [_exact(each) for each in meets[:1] + meets[1:][-1:]]
    if len(ends) != 2:
        return False
    problem.conditions, problem.values = (crossing,), ()
    if wording.says("volume"):
        body: Expr = mul(PI, op("abs", sub(power(top, TWO), power(bottom, TWO))))
    else:
        body = (
            op("abs", sub(top, bottom)) if wording.says("area") else div(top, sub(ends[1], ends[0]))
        )
    truth = op("definite", body, x, *ends)
    problem.conventions |= dict.fromkeys(("A", "V", "area", "volume", "average"), truth)
    problem.target, problem.goals = truth, (Value(truth),)
    problem.variables |= {x.name}
    return True


def extremes(wording: Wording, problem: Problem) -> bool:
    function = _function(wording, problem)
    stationary = wording.says("stationary|critical|turning|local|relative|inflect|inflex")
    if function is None or not (stationary or wording.says("maxim|minim|extrem")):
        return False
    value = problem.definitions.resolve(function)
    names = sorted(symbols(value))
    rates = [derivative(value, name) for name in names]
    if wording.says("inflect|inflex"):
        rates = [derivative(rates[0], names[0])]
    if len(wording.equations) == 1 and len(names) == 2:
        bound = sub(*wording.equations[0].args)
        rates = [
            sub(
                mul(rates[0], derivative(bound, names[1])),
                mul(rates[1], derivative(bound, names[0])),
            ),
            bound,
        ]
    elif wording.equations:
        return False
    found = solutions(tuple(equation(rate, ZERO) for rate in rates), frozenset())
    points = [point for point in found.points if problem.admits(point)]
    if found.free or not points:
        return False
    if stationary:
        problem.goals = (
            Solutions(
                tuple(points),
                every=not wording.says("local m|relative m") or wording.says("and"),
                strict=False,
            ),
        )
        return True
    places = [{name: _exact(each) for name, each in point.items()} for point in points]
    places += [{names[0]: end} for end in _interval(wording, problem)]
    problem.values += tuple(pair for place in places[len(points) :] for pair in place.items())
    heights = [substitute(value, place) for place in places]
    wanted = [name for name in ("max", "min") if wording.says(name)] or ["max", "min"]
    goals: list[Goal] = [Value(op(name, *heights), is_last=False) for name in wanted]
    problem.goals = tuple(goals)
    return True


def normalisation(wording: Wording, problem: Problem) -> bool:
    function, ends = _function(wording, problem), _interval(wording, problem)
    if not wording.says("normali[sz]") or function is None:
        return False
    x, wave = _x(problem), problem.definitions.resolve(function)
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
    function, x = _function(wording, problem), _x(problem)
    asks_in_symbols = any(
        has_op(e, *CALCULUS) or isinstance(e, Call) or e in problem.definitions
        for e in wording.expressions
    )
    if wording.says("gradient|partial deriv"):
        _note_point(wording, problem)
    if function is None or wording.equations:
        return False
    rate = op("derivative", function, x)
    problem.terms |= (
        {"derivative": rate} if len(symbols(problem.definitions.resolve(function))) == 1 else {}
    )
    if asks_in_symbols:
        _note_point(wording, problem)
        return False
    second, ends = op("derivative", rate, x), _interval(wording, problem)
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
    problem.target = asked[0]
    truths = [at_values(problem.definitions.resolve(each), problem) for each in asked]
    problem.goals = tuple(
        Value(truth, posed=posed, is_last=len(asked) == 1)
        for truth, posed in zip(truths, asked, strict=True)
    )
    return True


def _is_velocity(function: Expr) -> bool:
    return isinstance(function, Symbol | Call) and function.name == "v"
