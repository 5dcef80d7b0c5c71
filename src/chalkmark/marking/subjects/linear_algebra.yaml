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

exercises:
  - id: dot-product
    title: The dot product
    concepts: [dot product, inner product, scalar product]
    difficulty: 1
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR, SIGN_ARITHMETIC_ERROR]
    parameters: a = -5..5; b = 1..6; c = -5..5 except 0; p = 1..6; q = -5..5 except 0; r = 1..6
    statement: Find the dot product of $(<<a>>, <<b>>, <<c>>)$ and $(<<p>>, <<q>>, <<r>>)$.
    answer: a p + b q + c r
    hint: Multiply matching entries, then add.
    solution: The products are $<<a p>>$, $<<b q>>$ and $<<c r>>$. Add them.
    simpler:
      statement: What is $<<b>> \times <<(q)>>$?
      answer: b q

  - id: matrix-times-vector
    title: A matrix times a vector
    concepts: [matrix-vector product, linear transformation, linear combination]
    difficulty: 1
    bloom: 3
    codes: [MATRIX_OPERATION_ERROR]
    parameters: a = 1..5; b = -4..4 except 0; c = -4..4; k = 1..5; p = 1..4; q = -4..4 except
      0
    statement: Work out $<<[[a, b], [c, k]]>> \begin{pmatrix} <<p>> \\ <<q>> \end{pmatrix}$.
      Write a vector as (1, 2).
    answer: (a p + b q, c p + k q)
    hint: Each entry of the result is one row of the matrix times the vector.
    solution: The first row gives $<<a p>> <<+b q>>$, and the second gives $<<c p>> <<+k q>>$.
    mistakes:
      - answer: (a p + c q, b p + k q)
        code: MATRIX_OPERATION_ERROR
        hint: Go along the rows of the matrix, not down its columns.
    simpler:
      statement: Find the dot product of $(<<a>>, <<b>>)$ and $(<<p>>, <<q>>)$.
      answer: a p + b q

  - id: matrix-product
    title: Matrix multiplication
    concepts: [matrix multiplication, matrix product]
    difficulty: 2
    bloom: 3
    parameters: a = 1..4; b = -3..3 except 0; c = 0..3; k = 1..4; p = 1..3; q = -3..3 except
      0; r = 1..4; s = -2..3
    statement: Work out $<<[[a, b], [c, k]]>> <<[[p, q], [r, s]]>>$. Write a matrix by rows,
      as [[1, 2], [3, 4]].
    answer: '[[a p + b r, a q + b s], [c p + k r, c q + k s]]'
    hint: Each entry is a row of the first matrix times a column of the second.
    solution: The top left entry is the first row times the first column, $<<a p>> <<+b r>>$.
      The other three go the same way.
    mistakes:
      - answer: '[[a p, b q], [c r, k s]]'
        code: MATRIX_OPERATION_ERROR
        hint: Matrices are not multiplied entry by entry.
      - answer: '[[p a + q c, p b + q k], [r a + s c, r b + s k]]'
        code: MATRIX_OPERATION_ERROR
        hint: The order of the two matrices matters.
    simpler:
      statement: Find the dot product of $(<<a>>, <<b>>)$ and $(<<p>>, <<r>>)$.
      answer: a p + b r

  - id: determinant
    title: A 2 by 2 determinant
    concepts: [determinant]
    difficulty: 1
    bloom: 3
    codes: [MATRIX_OPERATION_ERROR]
    parameters: a = 2..7; b = -6..6 except 0; c = 1..6; k = -5..7 except 0
    statement: Find the determinant of $<<[[a, b], [c, k]]>>$.
    answer: a k - b c
    hint: Multiply along each diagonal, and subtract.
    solution: The main diagonal gives $<<a k>>$ and the other gives $<<b c>>$. Take the second
      from the first.
    mistakes:
      - answer: a k + b c
        code: SIGN_ARITHMETIC_ERROR
        hint: The product on the second diagonal is subtracted.
    simpler:
      statement: What is the product of the entries on the main diagonal of $<<[[a, b], [c,
        k]]>>$?
      answer: a k

  - id: cofactor-expansion
    title: A 3 by 3 determinant
    concepts: [cofactor expansion, determinant, cofactor]
    difficulty: 3
    bloom: 3
    codes: [MATRIX_OPERATION_ERROR]
    parameters: a = 1..4; b = 1..4; p = -3..3 except 0; q = 1..4; r = -3..3 except 0; s = 1..3;
      t = -3..3; u = 1..4
    statement: Find the determinant of $<<[[a, b, 0], [p, q, r], [s, t, u]]>>$.
    answer: a*(q u - r t) - b*(p u - r s)
    hint: Expand along the row with a zero in it. The signs alternate.
    solution: Along the first row, the minors are $<<q u - r t>>$ and $<<p u - r s>>$. Take
      $<<a>>$ times the first less $<<b>>$ times the second.
    mistakes:
      - answer: a*(q u - r t) + b*(p u - r s)
        code: SIGN_ARITHMETIC_ERROR
        hint: The signs of the cofactors alternate.
    simpler:
      statement: Find the determinant of $<<[[q, r], [t, u]]>>$.
      answer: q u - r t

  - id: inverse
    title: The inverse of a matrix
    concepts: [inverse matrix, matrix inverse, invertible matrix]
    difficulty: 2
    bloom: 3
    parameters: b = -4..4 except 0; c = 1..4; k = 1..5; a = (1 + b c)/k; where a = floor(a);
      where a ≠ k
    statement: Find the inverse of $<<[[a, b], [c, k]]>>$. Write a matrix by rows, as [[1, 2],
      [3, 4]].
    answer: '[[k, -b], [-c, a]]'
    hint: Swap the entries on the main diagonal, change the signs of the others, and divide
      by the determinant.
    solution: The determinant is $1$. Swap $<<a>>$ with $<<k>>$, and change the signs of $<<b>>$
      and $<<c>>$.
    mistakes:
      - answer: '[[a, -b], [-c, k]]'
        code: MATRIX_OPERATION_ERROR
        hint: The entries on the main diagonal change places.
    simpler:
      statement: Find the determinant of $<<[[a, b], [c, k]]>>$.
      answer: '1'

  - id: elimination
    title: Solving a system by elimination
    concepts: [Gaussian elimination, row reduction, system of linear equations, linear system]
    difficulty: 3
    bloom: 3
    codes: [MATRIX_OPERATION_ERROR, SIGN_ARITHMETIC_ERROR]
    parameters: p = -4..4; q = -4..4 except 0; r = 1..5; a = 2..3; b = 2..4; l = p + q + r;
      m = p + a q + r; n = p + q + b r
    statement: Solve $x + y + z = <<l>>$, $<<x + a y + z>> = <<m>>$ and $<<x + y + b z>> = <<n>>$.
    answer: x = p and y = q and z = r
    hint: Subtract the first equation from each of the others.
    solution: That leaves $<<(a - 1) y>> = <<m - l>>$ and $<<(b - 1) z>> = <<n - l>>$. Then
      the first equation gives $x$.
    simpler:
      statement: Simplify $(<<x + a y + z>>) - (x + y + z)$.
      answer: (a - 1) y

  - id: dependence
    title: Linear dependence
    concepts: [linear independence, linearly independent, linear dependence, span]
    difficulty: 2
    bloom: 4
    codes: [THEOREM_MISAPPLIED]
    parameters: a = 1..4; b = -6..6 except 0; m = 2..5
    statement: For which $t$ are $(<<a>>, <<b>>)$ and $(<<a m>>, t)$ linearly dependent?
    answer: b m
    hint: Two vectors are dependent when one is a multiple of the other.
    solution: The first entries show that the multiple is $<<m>>$. The second entries must be
      in the same ratio.
    simpler:
      statement: What multiple of $<<a>>$ is $<<a m>>$?
      answer: m

  - id: eigenvalues
    title: Eigenvalues
    concepts: [eigenvalue, characteristic polynomial, characteristic equation]
    difficulty: 3
    bloom: 3
    codes: [MATRIX_OPERATION_ERROR, SIGN_ARITHMETIC_ERROR]
    parameters: p = -4..3; q = 1..7; b = 1..3; where p < q; a = q - b; c = q - p - b; k = p
      + b; where c ≠ 0
    statement: Find the eigenvalues of $<<[[a, b], [c, k]]>>$.
    answer: p, q
    hint: Find the values of $\lambda$ that make the determinant of $A - \lambda I$ zero.
    solution: The characteristic equation is $<<lambda^2 - (p + q) lambda + p q>> = 0$. Factor
      it.
    mistakes:
      - answer: a, k
        code: THEOREM_MISAPPLIED
        hint: The diagonal gives the eigenvalues only for a triangular matrix.
    simpler:
      statement: Find the determinant of $<<[[a, b], [c, k]]>>$.
      answer: p q

  - id: rank-nullity
    title: Rank and nullity
    concepts: [rank, null space, nullity, rank-nullity theorem]
    difficulty: 1
    bloom: 2
    parameters: m = 4..6; n = 7..12; r = 2..4
    statement: A matrix has <<m>> rows, <<n>> columns and rank <<r>>. What is the dimension
      of its null space?
    answer: n - r
    hint: Each column holds either a pivot or a free variable.
    solution: Of the <<n>> columns, <<r>> hold pivots. Each of the others gives one dimension
      of the null space.
    mistakes:
      - answer: m - r
        code: THEOREM_MISAPPLIED
        hint: The null space lives among the inputs, so count columns.
    simpler:
      statement: How many pivots does a matrix of rank <<r>> have?
      answer: r

  - id: projection
    title: Orthogonal projection
    concepts: [orthogonal projection, projection]
    difficulty: 3
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: a = 1..3; b = -3..3 except 0; k = 2..4; t = 1..3; p = k a - t b; q = k b + t
      a
    statement: Find the projection of $(<<p>>, <<q>>)$ onto $(<<a>>, <<b>>)$.
    answer: (k a, k b)
    hint: Scale the second vector by the dot product of the two, divided by its own squared
      length.
    solution: The dot product is $<<p a + q b>>$ and the squared length is $<<a^2 + b^2>>$,
      so the scale is $<<k>>$.
    simpler:
      statement: Find the dot product of $(<<p>>, <<q>>)$ and $(<<a>>, <<b>>)$.
      answer: p a + q b
