title: Algebra
seconds: 6
keywords: [solve, simplify, expand, factor, factorise, factorize, equation, inequality, rationalise,
  rationalize, quadratic, polynomial, logarithm, identity]

prompts:
  review: >-
    This is school algebra. Watch for a sign lost across the equals sign, a bracket only partly
    multiplied out, an inequality not turned round, and roots lost or gained on the way.
  hint: Ask the student to put a small number into the two lines and compare what comes out.

laws:
  - {name: Square of a sum, formula: (a + b)^2 = a^2 + 2 a b + b^2}
  - {name: Difference of squares, formula: a^2 - b^2 = (a - b) (a + b)}
  - {name: Sum of cubes, formula: a^3 + b^3 = (a + b) (a^2 - a b + b^2)}
  - {name: Product of powers, formula: a^m a^n = a^(m + n)}
  - {name: Logarithm of a product, formula: ln(a b) = ln(a) + ln(b)}
  - {name: Logarithm of a power, formula: ln(a^n) = n ln(a)}
  - {name: Pythagorean identity, formula: sin(x)^2 + cos(x)^2 = 1}
  - {name: Double angle, formula: sin(2 x) = 2 sin(x) cos(x)}
  - {name: Euler's formula, formula: e^(i x) = cos(x) + i sin(x)}

errors:
  MINUS_NOT_DISTRIBUTED:
    refines: SIGN_ARITHMETIC_ERROR
    title: A minus sign reached only the first term
    feedback: A minus before a bracket changes the sign of every term inside it.
    wrong: ["-(a + b) = -a + b", "-(c (a + b)) = -(c a) + c b", "-((a + b)/c) = (-a + b)/c"]
  BRACKET_PARTLY_MULTIPLIED:
    refines: DISTRIBUTION_ERROR
    title: Only part of a bracket was multiplied
    feedback: What stands outside a bracket multiplies every term inside it.
    wrong:
      - c (a + b) = c a + b
      - -(c (a + b)) = -(c a) + b
      - (a + b) (c + d) = a c + b d
  POWER_OF_A_SUM:
    refines: DISTRIBUTION_ERROR
    title: A power or root was taken term by term
    feedback: A power of a sum is not the sum of the powers. Write the bracket out and multiply.
    wrong:
      - (a + b)^n = a^n + b^n
      - (a - b)^n = a^n - b^n
      - sqrt(a + b) = sqrt(a) + sqrt(b)
      - (a b)^n = a b^n
  FRACTION_SPLIT:
    refines: DISTRIBUTION_ERROR
    title: A fraction was split or cancelled across a sum
    feedback: Only a factor of the whole top and the whole bottom cancels. To add fractions, find a
      common denominator.
    wrong:
      - (a + b)/c = a/c + b
      - c/(a + b) = c/a + c/b
      - a/b + c/d = (a + c)/(b + d)
      - a/b - c/d = (a - c)/(b - d)
      - (a + b)/(a + c) = b/c
      - (a + b)/a = b
  FUNCTION_OF_A_SUM:
    refines: DISTRIBUTION_ERROR
    title: A function was applied term by term
    feedback: A function of a sum is not the sum of its values. Try it with two small numbers.
    wrong:
      - ln(a + b) = ln(a) + ln(b)
      - log(a + b, c) = log(a, c) + log(b, c)
      - sin(a + b) = sin(a) + sin(b)
      - cos(a + b) = cos(a) + cos(b)
      - e^(a + b) = e^a + e^b
  LOGARITHM_LAW:
    refines: THEOREM_MISAPPLIED
    title: A law of logarithms was misused
    feedback: Adding logarithms multiplies what is inside them, and subtracting divides it.
    wrong:
      - ln(a) + ln(b) = ln(a + b)
      - ln(a) - ln(b) = ln(a - b)
      - ln(a)/ln(b) = ln(a/b)
      - ln(a b) = ln(a) ln(b)
      - log(a, c) + log(b, c) = log(a + b, c)
      - log(a, c) - log(b, c) = log(a - b, c)
      - log(a, c) - log(b, c) = log(a, c)/log(b, c)
      - log(a, c)/log(b, c) = log(a/b, c)
  DOUBLE_ANGLE:
    refines: THEOREM_MISAPPLIED
    title: A factor was moved out of a sine or cosine
    feedback: Doubling an angle does not double its sine. Use the double-angle formula.
    wrong: [sin(n a) = n sin(a), cos(n a) = n cos(a)]
  INDEX_LAW:
    refines: POWER_RULE_ERROR
    title: A law of indices was misused
    feedback: Multiplying powers adds the indices. A power of a power multiplies them.
    wrong:
      - a^m a^n = a^(m n)
      - (a^m)^n = a^(m + n)
      - (c a^m)^n = c^n a^(m + n)
      - a^m/a^n = a^(m/n)
      - a^m/a^n = a^(m + n)
      - a^(-n) = -a^n
  ROOT_OF_A_SQUARE:
    refines: DOMAIN_CONDITION_IGNORED
    title: The root of a square lost its absolute value
    feedback: A square root is never negative, so the root of a² is |a|.
    wrong: [sqrt(a^2) = a, abs(a) = a]
