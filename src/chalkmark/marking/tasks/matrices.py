"""Tasks of linear algebra. Each fills in the problem, and says whether the task is its own."""

from chalkmark.marking import rows
from chalkmark.marking.bases import NullBasis
from chalkmark.marking.goals import Goal, Reached, Value
from chalkmark.marking.problem import Problem
from chalkmark.marking.tasks.algebra import solve
from chalkmark.marking.tasks.wording import Wording
from chalkmark.maths import scalars
from chalkmark.maths.evaluation import try_evaluate
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.tree import (
    ONE,
    ZERO,
    Expr,
    Op,
    Relation,
    Symbol,
    add,
    children,
    div,
    equation,
    has_op,
    is_op,
    mul,
    neg,
    op,
    power,
    sub,
    substitute,
    symbols,
)


def _operands(wording: Wording, problem: Problem, *kinds: str) -> list[Expr]:
    given = (*wording.defined, *wording.expressions, *wording.numbers)
    found = [x for x in given if is_op(problem.definitions.resolve(x), *kinds)]
    return list(dict.fromkeys(found))


def _entries(matrix: Expr) -> list[list[Expr]]:
    return [list(children(row)) for row in children(matrix)]


def _matrix(entries: list[list[Expr]]) -> Op:
    return op("matrix", *(op("row", *row) for row in entries))


def prepare(wording: Wording, problem: Problem) -> None:
    """Notes the matrix that row operations would start from."""
    if matrices := _operands(wording, problem, "matrix"):
        problem.matrix = matrices[0]
        problem.definitions = problem.definitions.define(Symbol("I"), ONE)
        problem.variables -= {"I"}
        _matrix_equation(wording, problem)
    elif len(wording.equations) > 1:
        _augment(wording.equations, problem)


def _matrix_equation(wording: Wording, problem: Problem) -> None:
    match wording.equations:
        case [Relation(_, (Op("mul", (matrix, Symbol() as unknown)), right))] if (
            unknown not in problem.definitions
        ):
            solution = mul(power(matrix, neg(ONE)), right)
            problem.definitions = problem.definitions.define(unknown, solution)
            problem.conditions, problem.variables = (), problem.variables - {unknown.name}
            problem.goals = (Value(problem.definitions.resolve(solution), is_last=False),)
            wording.equations.clear()
            square, column = (problem.definitions.resolve(x) for x in (matrix, right))
            if rows.is_vector(column):
                ends = [children(x)[0] if is_op(x, "row") else x for x in children(column)]
                pairs = zip(_entries(square), ends, strict=False)
                problem.matrix = _matrix([[*row, end] for row, end in pairs])


def _augment(equations: list[Relation], problem: Problem) -> None:
    names = sorted(symbols(op("and", *equations)))
    origin = dict.fromkeys(names, ZERO)
    entries = []
    for gap in (sub(*each.args) for each in equations):
        sizes = [coefficients(gap, name) or [ZERO] * 3 for name in names]
        row = [[*each, ZERO][1] for each in sizes]
        if any(len(each) > 2 for each in sizes) or any(map(symbols, row)):
            return
        entries.append([*row, neg(substitute(gap, origin))])
    problem.matrix, problem.unknowns = _matrix(entries), tuple(names)
    if len(entries) == len(names):
        problem.conventions["D"] = op("det", _matrix([row[:-1] for row in entries]))
        for at, name in enumerate(names):
            swapped = op(
                "det", _matrix([[*row[:at], row[-1], *row[at + 1 : -1]] for row in entries])
            )
            problem.conventions |= {f"D{name}": swapped, f"D_{name}": swapped}


def _expanded(entries: list[list[Expr]]) -> Expr:
    """The determinant as a polynomial in its entries."""
    if len(entries) == 1:
        return entries[0][0]
    minors = ([row[:at] + row[at + 1 :] for row in entries[1:]] for at in range(len(entries)))
    terms = [mul(entry, _expanded(minor)) for entry, minor in zip(entries[0], minors, strict=True)]
    return add(*(neg(term) if at % 2 else term for at, term in enumerate(terms)))


def _square(problem: Problem) -> list[list[Expr]] | None:
    entries = _entries(problem.definitions.resolve(problem.matrix)) if problem.matrix else []
    return entries if entries and len(entries) == len(entries[0]) <= 5 else None


def eigen(wording: Wording, problem: Problem) -> bool:
    if not wording.says("eigen|characteristic") or (entries := _square(problem)) is None:
        return False
    root = Symbol("λ")
    shifted = [
        [sub(x, root) if i == j else x for j, x in enumerate(row)] for i, row in enumerate(entries)
    ]
    problem.definitions = problem.definitions.without("λ")
    problem.conditions = (equation(_expanded(shifted), ZERO),)
    problem.variables |= {"λ"}
    problem.wants_eigenvectors = wording.says("eigenvector|eigenspace|diagonali")
    problem.terms |= {"trace": op("trace", _matrix(entries))}
    solve(problem, [])
    if wording.says("characteristic") and not wording.says("eigen"):
        polynomial = _expanded(shifted)
        problem.target = polynomial
        problem.goals = (
            Reached(
                lambda x: any(
                    Value(y, "any").is_stated_by(x.value, problem.precision)
                    for y in (polynomial, neg(polynomial))
                )
            ),
        )
    elif problem.wants_eigenvectors:
        one = wording.says("an eigenvector|the eigenvector\\b")
        found = Reached(lambda result: rows.is_vector(result.value), 1 if one else 2)
        problem.goals = (found,) if one else (*problem.goals, found)
    return True


def singular(wording: Wording, problem: Problem) -> bool:
    entries = _square(problem)
    if not wording.says("singular|not invertible|no inverse|dependent") or entries is None:
        return False
    problem.conditions = (equation(_expanded(entries), ZERO),)
    return solve(problem, [])


def null_space(wording: Wording, problem: Problem) -> bool:
    matrix = try_evaluate(problem.definitions.resolve(problem.matrix)) if problem.matrix else None
    if not wording.says("null ?space|kernel") or not isinstance(matrix, Matrix):
        return False
    if wording.says("dimension|rank|column"):
        return False
    problem.goals = (NullBasis(matrix),)
    return True


def orthogonal(wording: Wording, problem: Problem) -> bool:
    vectors = [problem.definitions.resolve(x) for x in _operands(wording, problem, "tuple", "list")]
    if not wording.says("orthogonal|perpendicular") or len(vectors) != 2:
        return False
    problem.conditions = (equation(add(*map(mul, *map(children, vectors))), ZERO),)
    return solve(problem, [])


def named_operations(wording: Wording, problem: Problem) -> bool:
    """“Find the inverse”, “the angle between” and the like, said in words."""
    if problem.goals:
        return True
    kinds = ("matrix", "tuple") if wording.says("multiply") else ("matrix",)
    meanings = _of_matrices(_operands(wording, problem, *kinds)) | _of_complex(wording, problem)
    meanings |= _of_vectors(
        [
            x
            for x in _operands(wording, problem, "matrix", "tuple", "list")
            if rows.is_vector(problem.definitions.resolve(x))
        ]
    )
    problem.terms |= {
        word: each
        for words, each in meanings.items()
        for word in words.split("|")
        if word in ("determinant", "det", "inverse", "rank", "trace", "transpose")
    }
    if any(
        not isinstance(x, Symbol) and not is_op(x, "matrix", "add") for x in wording.expressions
    ):
        return False
    asked = [each for words, each in meanings.items() if wording.says(words)]
    goals: list[Goal] = [
        Value(problem.definitions.resolve(x), posed=x, is_last=len(asked) == 1) for x in asked
    ]
    if problem.matrix and not asked and wording.says("echelon|row.reduce|rref"):
        fully = wording.says("reduced|rref")
        goals.append(Reached(lambda result: _is_echelon(result.value, reduced=fully)))
    problem.target, problem.goals = next(iter(asked), None), tuple(goals)
    return bool(goals)


def _of_matrices(operands: list[Expr]) -> dict[str, Expr]:
    match operands:
        case [only]:
            named = {name: op(name, only) for name in ("rank", "trace", "transpose")}
            return {"determinant|det": op("det", only), "inverse": power(only, neg(ONE)), **named}
        case [first, second]:
            return {
                "multiply|(?<!cross )(?<!dot )product": mul(first, second),
                "add\\b": add(first, second),
            }
    return {}


def _of_complex(wording: Wording, problem: Problem) -> dict[str, Expr]:
    given = [
        x
        for x in (*wording.defined, *wording.expressions)
        if has_op(problem.definitions.resolve(x), "i")
    ]
    names = {"modulus": "abs", "argument": "arg", "conjugate": "conj"}
    return {word: op(name, given[0]) for word, name in names.items()} if len(given) == 1 else {}


def _of_vectors(operands: list[Expr]) -> dict[str, Expr]:
    match operands:
        case [only]:
            length = op("abs", only)
            return {
                "unit vector|normali[sz]e": div(only, length),
                "magnitude|length|norm\\b": length,
            }
        case [u, v]:
            return {
                "(?:dot|scalar|inner) product": mul(u, v),
                "cross product": op("cross", u, v),
                "angle": op("acos", div(mul(u, v), mul(op("abs", u), op("abs", v)))),
                "projection": mul(div(mul(u, v), mul(v, v)), v),
            }
    return {}


def _is_echelon(value: Expr, *, reduced: bool) -> bool:
    matrix = try_evaluate(value)
    if not isinstance(matrix, Matrix) or reduced:
        return isinstance(matrix, Matrix) and matrix == matrix.rref()
    width = matrix.shape[1]
    leads = [
        next((at for at, x in enumerate(row) if not scalars.may_be_zero(x)), width + index)
        for index, row in enumerate(matrix.rows)
    ]
    return leads == sorted(set(leads))
