exercises:
  - statement: Differentiate $<<a x^n + b x>>$.
    parameters: a = 2..6; n = 3..5; b = 2..9
    answer: a n x^(n - 1) + b
    hint: Take one term at a time.
    solution: Multiply each term by its exponent, then lower the exponent by one.
    difficulty: 1
    concepts: [power rule]

  - statement: Differentiate $<<x^n cos(x)>>$.
    parameters: n = 3..7
    answer: n x^(n - 1) cos(x) - x^n sin(x)
    hint: Name the two factors, and differentiate each by itself first.
    solution: With $u = <<x^n>>$ and $v = \cos x$, the derivative is $u'v + uv'$.
    mistakes:
      - answer: -n x^(n - 1) sin(x)
        hint: The derivative of a product is not the product of the derivatives.
    concepts: [product rule]

  - statement: Differentiate $<<(x^2 + b)^n>>$.
    parameters: b = 2..9; n = 3..6
    answer: 2 n x (x^2 + b)^(n - 1)
    hint: Which function is outside, and which is inside?
    solution: The outside gives $<<n (x^2 + b)^(n - 1)>>$, and the inside gives $2x$. Multiply them.
    mistakes:
      - answer: n (x^2 + b)^(n - 1)
        code: CHAIN_RULE_MISUSE
        hint: You have differentiated the outside. What about the inside?
    concepts: [chain rule]
