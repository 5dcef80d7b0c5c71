"""The goal of finding a basis for a null space."""

from dataclasses import dataclass

from chalkmark.marking.goals import MET, OPEN, Progress, Work, missed
from chalkmark.maths.evaluation import try_evaluate
from chalkmark.maths.matrices import Matrix
from chalkmark.maths.tree import children, is_op


@dataclass(frozen=True, slots=True)
class NullBasis:
    matrix: Matrix

    def progress(self, work: Work) -> Progress:
        """By the vectors of the last line."""
        last, width = work.results[-1], self.matrix.shape[1]
        stated = (x.value for x in work.results if x.step == last.step)
        listed = (x for each in stated for x in (children(each) if is_op(each, "set") else [each]))
        values = (x for x in map(try_evaluate, listed) if isinstance(x, Matrix))
        vectors = [x for x in values if 1 in x.shape and len(x.entries) == width]
        for vector in vectors:
            image = self.matrix.times(Matrix.of([entry] for entry in vector.entries))
            if image.rank() and not {"basis", "span", "spanned"}.isdisjoint(last.claim.sentence):
                evidence = f"The matrix takes {vector.describe()} to {image.describe()}, not to 0."
                return missed(last.step, evidence, "MATRIX_OPERATION_ERROR")
            if image.rank():
                return OPEN
        spanned = Matrix.of(x.entries for x in vectors).rank() if vectors else None
        return MET if spanned == width - self.matrix.rank() else OPEN
