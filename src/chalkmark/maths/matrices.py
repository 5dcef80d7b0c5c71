"""Matrices of exact or ball entries. A vector is a matrix of one column."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from chalkmark.maths import scalars
from chalkmark.maths.budget import tick
from chalkmark.maths.errors import UndecidedError, UndefinedError
from chalkmark.maths.scalars import Scalar, may_be_zero, minus, over, plus, times


def total(values: Iterable[Scalar]) -> Scalar:
    zero: Scalar = Fraction(0)
    return reduce(plus, values, zero)


@dataclass(frozen=True, slots=True)
class Matrix:
    rows: tuple[tuple[Scalar, ...], ...]

    @classmethod
    def of(cls, rows: Iterable[Iterable[Scalar]]) -> "Matrix":
        return cls(tuple(map(tuple, rows)))

    @classmethod
    def diagonal(cls, size: int, value: Scalar = Fraction(1)) -> "Matrix":
        return cls.of([value if i == j else Fraction(0) for j in range(size)] for i in range(size))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def is_vector(self) -> bool:
        return 1 in self.shape

    @property
    def entries(self) -> list[Scalar]:
        return [entry for row in self.rows for entry in row]

    @property
    def side(self) -> int:
        if self.shape[0] != self.shape[1]:
            raise UndefinedError("the matrix is not square")
        return self.shape[0]

    def map(self, change: Callable[[Scalar], Scalar]) -> "Matrix":
        return Matrix.of(map(change, row) for row in self.rows)

    def scaled(self, factor: Scalar) -> "Matrix":
        return self.map(lambda entry: times(entry, factor))

    def transposed(self) -> "Matrix":
        return Matrix.of(zip(*self.rows, strict=True))

    def plus(self, other: "Matrix") -> "Matrix":
        if self.shape != other.shape:
            raise UndefinedError("it adds matrices of different shapes")
        return Matrix.of(map(plus, a, b) for a, b in zip(self.rows, other.rows, strict=True))

    def times(self, other: "Matrix") -> "Matrix":
        if self.shape[1] != other.shape[0]:
            raise UndefinedError("the shapes of the matrices do not allow this product")
        tick()
        columns = other.transposed().rows
        return Matrix.of([total(map(times, row, each)) for each in columns] for row in self.rows)

    def dot(self, other: "Matrix") -> Scalar:
        return total(map(times, self.entries, other.entries))

    def cross(self, other: "Matrix") -> "Matrix":
        a, b = self.entries, other.entries
        pairs = ((1, 2), (2, 0), (0, 1))
        return Matrix.of([minus(times(a[i], b[j]), times(a[j], b[i]))] for i, j in pairs)

    def norm(self) -> Scalar:
        return scalars.raised(self.dot(self), Fraction(1, 2), real=True)

    def trace(self) -> Scalar:
        return total(self.rows[index][index] for index in range(self.side))

    def determinant(self) -> Scalar:
        size = self.side
        _, rank, product = self._eliminated()
        return product if rank == size else Fraction(0)

    def rank(self) -> int:
        return self._eliminated()[1]

    def rref(self) -> "Matrix":
        return self._eliminated()[0]

    def inverse(self) -> "Matrix":
        if may_be_zero(self.determinant()):
            raise UndefinedError("the matrix has no inverse")
        pairs = zip(self.rows, Matrix.diagonal(self.side).rows, strict=True)
        return Matrix.of(row[self.side :] for row in Matrix.of(a + b for a, b in pairs).rref().rows)

    def adjugate(self) -> "Matrix":
        def cofactor(i: int, j: int) -> Scalar:
            minor = [row[:j] + row[j + 1 :] for index, row in enumerate(self.rows) if index != i]
            size = Matrix.of(minor).determinant() if minor else Fraction(1)
            return -size if (i + j) % 2 else size

        return Matrix.of([cofactor(j, i) for j in range(self.side)] for i in range(self.side))

    def power(self, exponent: int) -> "Matrix":
        if abs(exponent) > 1000:
            raise UndecidedError("This power of a matrix is too large to work out.")
        base = self.inverse() if exponent < 0 else self
        return reduce(Matrix.times, [base] * abs(exponent), Matrix.diagonal(self.side))

    def _eliminated(self) -> tuple["Matrix", int, Scalar]:
        """The reduced row echelon form, the rank, and the signed product of the pivots."""
        rows = [list(row) for row in self.rows]
        rank = 0
        product: Scalar = Fraction(1)
        for column in range(self.shape[1]):
            tick()
            found = next(
                (i for i in range(rank, len(rows)) if not may_be_zero(rows[i][column])), None
            )
            if found is None:
                continue
            rows[rank], rows[found] = rows[found], rows[rank]
            pivot = rows[rank][column]
            product = times(product, pivot if found == rank else -pivot)
            lead = [over(entry, pivot) for entry in rows[rank]]
            rows = [
                [minus(a, times(r[column], b)) for a, b in zip(r, lead, strict=True)] for r in rows
            ]
            rows[rank] = lead
            rank += 1
        return Matrix.of(rows), rank, product

    def describe(self) -> str:
        if self.is_vector:
            return "(" + ", ".join(map(scalars.describe, self.entries)) + ")"
        rows = ("[" + ", ".join(map(scalars.describe, row)) + "]" for row in self.rows)
        return "[" + ", ".join(rows) + "]"
