title: Linear algebra
seconds: 8
builds_on: [algebra]
keywords: [matrix, matrices, determinant, det, eigen, row reduc, row operation, echelon, rref, rank,
  transpose, trace, vector, cramer, gauss, singular, dot product, cross product, orthogonal, span,
  linearly, projection]

prompts:
  review: >-
    This is a first course in linear algebra. Watch for entries multiplied in place of rows by
    columns, a product in the wrong order, a row operation applied to only part of a row, and
    cofactor signs.
  hint: Ask the student to work one entry out again in full, or to multiply back and compare.

laws:
  - {name: Determinant of a 2 × 2 matrix, formula: "det([[a, b], [c, d]]) = a d - b c"}
  - name: Inverse of a 2 × 2 matrix
    formula: "[[a, b], [c, d]]^(-1) = 1/(a d - b c) * [[d, -b], [-c, a]]"
  - name: A matrix times a vector
    formula: "[[a, b], [c, d]] * [[x], [y]] = [[a x + b y], [c x + d y]]"
  - {name: Trace, formula: "trace([[a, b], [c, d]]) = a + d"}

errors:
  DETERMINANT_ADDED:
    refines: SIGN_ARITHMETIC_ERROR
    title: The two diagonals were combined with the wrong sign
    feedback: The determinant is the main diagonal's product minus the other's.
    wrong: ["det([[a, b], [c, d]]) = a d + b c", "det([[a, b], [c, d]]) = b c - a d"]
  DETERMINANT_NOT_LINEAR:
    refines: THEOREM_MISAPPLIED
    title: The determinant was treated as linear
    feedback: Scaling an n × n matrix by k scales its determinant by kⁿ, and there is no rule for sums.
    wrong: [det(k A) = k det(A), det(A + B) = det(A) + det(B)]
  INVERSE_NOT_SCALED:
    refines: COEFFICIENT_OMISSION
    title: The inverse was not divided by the determinant
    feedback: Multiply your matrix by the original. The result should be the identity.
    wrong: [A^(-1) = adj(A)]
  ORDER_NOT_REVERSED:
    refines: THEOREM_MISAPPLIED
    title: The order of a product was not reversed
    feedback: The inverse or transpose of a product takes the factors in the opposite order.
    wrong: [(A B)^(-1) = A^(-1) B^(-1), (A B)^T = A^T B^T]
  PRODUCT_REVERSED:
    refines: MATRIX_OPERATION_ERROR
    title: The matrices were multiplied in the wrong order
    feedback: AB and BA usually differ. Take rows from the left matrix and columns from the right.
    wrong: [A B = B A]
  ENTRIES_MULTIPLIED:
    refines: MATRIX_OPERATION_ERROR
    title: Matching entries were multiplied
    feedback: Each entry of a product is a whole row times a whole column.
    wrong:
      - "[[a, b], [c, d]] * [[p, q], [r, s]] = [[a p, b q], [c r, d s]]"
      - "[[a, b], [c, d]]^2 = [[a^2, b^2], [c^2, d^2]]"
