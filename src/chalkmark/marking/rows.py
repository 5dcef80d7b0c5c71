"""Row reduction and eigenvectors."""

import re
from itertools import combinations

from chalkmark.marking.board import Board
from chalkmark.marking.claims import Claim, Line
from chalkmark.marking.findings import Finding, Standing, assumed, fault, holds
from chalkmark.maths import scalars
from chalkmark.maths.comparison import agree
from chalkmark.maths.evaluation import try_evaluate
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.tree import (
    Expr,
    Op,
    Relation,
    Symbol,
    add,
    children,
    equation,
    is_op,
    mul,
    substitute,
    symbols,
)

_ROW = re.compile(r"[RrL]_([1-9])")
_REDUCING = re.compile(r"\b(?:rows?|echelon|rref|rank|gauss\w*|augmented)\b|\|", re.IGNORECASE)
_CODE = "MATRIX_OPERATION_ERROR"


def is_about_rows(claim: Claim, board: Board) -> bool:
    names = symbols(claim.expr)
    return board.matrix is not None and bool(names) and all(map(_ROW.fullmatch, names))


def is_reduction(line: Line, claim: Claim, board: Board) -> bool:
    """Whether a matrix standing by itself is the next stage of a row reduction."""
    said = f"{board.problem.text} {line.text}"
    named = any(is_about_rows(each, board) for each in line.claims)
    return named or (
        bool(board.problem.unknowns or _REDUCING.search(said)) and "inverse" not in claim.lead
    )


def operations_in(line: Line, board: Board) -> list[Expr]:
    """The combinations of rows that a line names, such as the R₂ - 2R₁ of R₂ → R₂ - 2R₁."""
    named = [claim.expr for claim in line.claims if is_about_rows(claim, board)]
    sides = [x for expr in named for x in (expr.args if isinstance(expr, Relation) else (expr,))]
    in_words = {"add", "subtract", "from", "times"} & set(line.words)
    return [] if in_words else [side for side in sides if not isinstance(side, Symbol)]


def _value(expr: Expr | None) -> Matrix | None:
    value = try_evaluate(expr) if expr else None
    return value if isinstance(value, Matrix) else None


def judge_reduction(written: Expr, operations: list[Expr], board: Board) -> Finding:
    previous, board.matrix = board.matrix, written
    old, new = _value(previous and board.resolve(previous)), _value(board.resolve(written))
    if old is None or new is None or previous is None:
        return assumed("This matrix could not be compared with the one above.")
    if new.shape == (old.shape[0], 2 * old.shape[1]):
        identity = Matrix.diagonal(old.shape[0]).rows
        old = Matrix.of(a + b for a, b in zip(old.rows, identity, strict=True))
    if old.shape[1] != new.shape[1]:
        board.matrix = previous
        return assumed("This matrix has another shape than the one above.")
    finding = _by_operations(old, new, operations) or _by_rows(old, new)
    if finding.is_fault and board.problem.unknowns:
        board.conditions = tuple(_equations(written, board.problem.unknowns))
    return finding


def _by_operations(old: Matrix, new: Matrix, operations: list[Expr]) -> Finding | None:
    """Each named operation must give a row, from the old rows or from those already changed."""
    for operation in operations:
        results = [_applied(operation, old, new, changed) for changed in _subsets(operation)]
        rows = [row for row in results if row is not None]
        if rows and not any(agree(row, Matrix.of([each])) for row in rows for each in new.rows):
            return fault(f"That row operation gives {rows[0].describe()}.", code=_CODE)
    return None


def _subsets(operation: Expr) -> list[tuple[str, ...]]:
    names = sorted(symbols(operation))
    return [each for count in range(len(names)) for each in combinations(names, count)]


def _applied(operation: Expr, old: Matrix, new: Matrix, changed: tuple[str, ...]) -> Matrix | None:
    entries = []
    for column in range(old.shape[1]):
        point = {}
        for name in symbols(operation):
            rows = (new if name in changed else old).rows
            if int(name[-1]) > len(rows):
                return None
            point[name] = rows[int(name[-1]) - 1][column]
        entries.append(try_evaluate(operation, point))
    values = [entry for entry in entries if isinstance(entry, scalars.Scalar)]
    return Matrix.of([values]) if len(values) == len(entries) else None


def _by_rows(old: Matrix, new: Matrix) -> Finding:
    for index, row in enumerate(new.rows, start=1):
        if Matrix.of([*old.rows, row]).rank() > old.rank():
            return fault(f"Row {index} is not a combination of the rows above.", code=_CODE)
    if new.rank() < old.rank():
        evidence = f"The matrix above has rank {old.rank()} and this one has rank {new.rank()}."
        return fault(evidence, code=_CODE)
    for index, row in enumerate(new.rows, start=1):
        pairs = combinations([*old.rows, *new.rows[: index - 1]], 2)
        if len(old.rows) > 2 and all(
            Matrix.of([*x, row]).rank() > Matrix.of(x).rank() for x in pairs
        ):
            evidence = f"No single row operation gives row {index}."
            return fault(evidence, code=_CODE, standing=Standing.SUSPECT)
    return holds("Row operations take the matrix above to this one.")


def _equations(augmented: Expr, unknowns: tuple[str, ...]) -> list[Expr]:
    rows = [children(row) for row in children(augmented)]
    return [
        equation(add(*map(mul, row[:-1], map(Symbol, unknowns))), row[-1])
        for row in rows
        if len(row) == len(unknowns) + 1
    ]


def is_vector(expr: Expr) -> bool:
    if is_op(expr, "matrix"):
        return len(children(children(expr)[0])) == 1 or len(children(expr)) == 1
    return is_op(expr, "tuple", "list") or (
        is_op(expr, "mul", "transpose") and is_vector(children(expr)[-1])
    )


def judge_eigenvector(written: Expr, matrix: Expr, board: Board) -> Finding:
    """Any multiple will do. It must belong to the eigenvalue named last, if only one was."""
    written = substitute(written, {name: Op("pi") for name in symbols(written)})
    square, vector = _value(board.resolve(matrix)), _value(written)
    if (
        square is None
        or vector is None
        or len(vector.entries) != square.shape[0]
        or not vector.rank()
    ):
        return assumed()
    vector = Matrix.of([entry] for entry in vector.entries)
    image = square.times(vector)
    said = f"The matrix takes {vector.describe()} to {image.describe()}"
    if Matrix.of([vector.entries, image.entries]).rank() > 1:
        return fault(f"{said}, which is not a multiple of it.", code=_CODE)
    return holds(f"{said}, a multiple of it.")
