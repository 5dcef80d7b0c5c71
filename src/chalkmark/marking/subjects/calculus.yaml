title: Calculus
seconds: 10
builds_on: [algebra]
keywords: [differentiat, derivative, integra, antiderivative, limit, lim, tangent, stationary,
  critical point, turning point, inflection, maclaurin, taylor, maximis, maximiz, minimis, minimiz,
  area between, area under, area enclosed, area bounded, revolution, rate of change, differential,
  local max, local min, average value, converge, gradient, normal to]

prompts:
  review: >-
    This is a first course in calculus. Watch for a missing inner derivative, the product rule
    replaced by a product of derivatives, bounds left unchanged after a substitution, a missing
    constant, and a theorem used where its conditions fail.
  hint: Ask which rule the outermost operation calls for. For an integral, ask the student to
    differentiate their result.

laws:
  - {name: Power rule, formula: d/dx (x^n) = n x^(n - 1)}
  - {name: Product rule, formula: d/dx (f(x) g(x)) = f'(x) g(x) + f(x) g'(x)}
  - {name: Quotient rule, formula: d/dx (f(x)/g(x)) = (f'(x) g(x) - f(x) g'(x))/g(x)^2}
  - {name: Chain rule, formula: d/dx (f(g(x))) = f'(g(x)) g'(x)}
  - {name: Derivative of the sine, formula: d/dx (sin(x)) = cos(x)}
  - {name: Derivative of the logarithm, formula: d/dx (ln(x)) = 1/x}
  - {name: Derivative of an exponential, formula: d/dx (a^x) = a^x ln(a)}

errors:
  POWER_NOT_DIVIDED:
    refines: POWER_RULE_ERROR
    title: The power rule for integrals went wrong
    feedback: Raise the power by one, then divide by the new power.
    wrong:
      - ∫ x^n dx = x^(n + 1)
      - ∫ x^n dx = x^(n + 1)/n
      - ∫ x^n dx = (n + 1) x^(n + 1)
      - ∫ x^n dx = x^(n - 1)/(n - 1)
      - ∫ x^n dx = x^n/(n + 1)
      - ∫ 1/x^n dx = ln(x^n)
  INNER_FACTOR_NOT_DIVIDED:
    refines: COEFFICIENT_OMISSION
    title: The factor inside was not divided out
    feedback: Differentiate your result. The chain rule brings out a factor that has to be cancelled.
    wrong:
      - ∫ e^(k x) dx = e^(k x)
      - ∫ cos(k x) dx = sin(k x)
      - ∫ sin(k x) dx = -cos(k x)
  INTEGRAL_OF_SINE:
    refines: SIGN_ARITHMETIC_ERROR
    title: The sign of a sine or cosine integral is wrong
    feedback: The integral of sin x is −cos x, and that of cos x is sin x.
    wrong: [∫ sin(x) dx = cos(x), ∫ cos(x) dx = -sin(x)]

exercises:
  - id: composition
    title: Composition of functions
    concepts: [composite function, composition of functions, composition]
    difficulty: 1
    bloom: 3
    codes: [NOTATION_UNCLEAR]
    parameters: a = 2..5; b = -6..6 except 0; c = 1..9
    statement: Let $f(x) = <<x^2 + c>>$ and $g(x) = <<a x + b>>$. Find $f(g(x))$.
    answer: (a x + b)^2 + c
    hint: Put the whole of $g(x)$ wherever $f$ has an $x$.
    solution: $f$ squares its input and adds $<<c>>$. Its input here is $<<a x + b>>$.
    mistakes:
      - answer: a*(x^2 + c) + b
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: That is $g(f(x))$. The inner function acts first.
    simpler:
      statement: With $f(x) = <<x^2 + c>>$, what is $f(<<a>>)$?
      answer: a^2 + c

  - id: domain
    title: The domain of a function
    concepts: [domain, domain of a function]
    difficulty: 1
    bloom: 2
    parameters: a = 2..6; r = -7..7 except 0, 1, -1
    statement: For which $x$ is $<<sqrt(a x - a r)>>$ defined?
    answer: x ≥ r
    hint: What must be true of a number for it to have a real square root?
    solution: We need $<<a x - a r>> \ge 0$. Move the constant across and divide by $<<a>>$.
    mistakes:
      - answer: x > r
        code: DOMAIN_CONDITION_IGNORED
        hint: Zero has a square root too.
    simpler:
      statement: Solve $<<a x - a r>> = 0$.
      answer: x = r

  - id: inverse-function
    title: Inverse functions
    concepts: [inverse function]
    difficulty: 2
    bloom: 3
    parameters: a = 2..7; b = -9..9 except 0
    statement: Find the inverse of the function $f(x) = <<a x + b>>$, as a function of $x$.
    answer: (x - b)/a
    hint: Write $y = f(x)$, solve for $x$, and then swap the letters.
    solution: From $y = <<a x + b>>$ we get $x = <<(y - b)/a>>$. Now swap the letters.
    mistakes:
      - answer: 1/(a x + b)
        code: THEOREM_MISAPPLIED
        hint: The inverse undoes $f$. It is not the reciprocal.
    simpler:
      statement: For which $x$ is $<<a x + b>> = <<3a + b>>$?
      answer: x = 3

  - id: period
    title: Trigonometric functions
    concepts: [trigonometric function, period]
    difficulty: 1
    bloom: 2
    parameters: a = 2..9; k = 3..12
    statement: What is the period of $<<a sin(k x)>>$?
    answer: 2 pi/k
    hint: The sine repeats each time its input grows by one full turn.
    solution: The input $<<k x>>$ grows by $2\pi$ when $x$ grows by $2\pi$ divided by $<<k>>$.
    mistakes:
      - answer: 2 pi k
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: A larger number inside makes the wave repeat sooner.
    simpler:
      statement: What is the period of $\sin x$?
      answer: 2 pi

  - id: exponential-equation
    title: Exponentials and logarithms
    concepts: [exponential function, natural logarithm, logarithmic function]
    difficulty: 2
    bloom: 3
    parameters: a = 2..6; k = 2..5; m = 2..9
    statement: Solve $<<a e^(k x)>> = <<a m>>$.
    answer: x = ln(m)/k
    hint: Get the exponential on its own, then take natural logarithms.
    solution: Dividing gives $<<e^(k x)>> = <<m>>$, so $<<k x>> = <<ln(m)>>$.
    mistakes:
      - answer: x = ln(m)
        code: COEFFICIENT_OMISSION
        hint: The logarithm gives you the whole exponent, not yet $x$.
    simpler:
      statement: If $<<a y>> = <<a m>>$, what is $y$?
      answer: m

  - id: average-rate
    title: Average rate of change
    concepts: [average rate of change, average velocity, secant line]
    difficulty: 1
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: a = 2..5; b = 1..6; p = 1..3; q = 4..7
    statement: Find the average rate of change of $f(x) = <<a x^2 + b x>>$ from $x = <<p>>$
      to $x = <<q>>$.
    answer: a*(p + q) + b
    hint: Divide the change in $f$ by the change in $x$.
    solution: $f(<<q>>) = <<a q^2 + b q>>$ and $f(<<p>>) = <<a p^2 + b p>>$. Divide their difference
      by $<<q - p>>$.
    simpler:
      statement: With $f(x) = <<a x^2 + b x>>$, what is $f(<<p>>)$?
      answer: a p^2 + b p

  - id: limit-laws
    title: The limit laws
    concepts: [limit law, limit, limit of a function]
    difficulty: 1
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: a = 2..5; b = 1..9; p = 1..4; c = 1..5
    statement: Evaluate $\lim_{x \to <<p>>} <<(a x^2 + b)/(x + c)>>$.
    answer: (a p^2 + b)/(p + c)
    hint: If the bottom does not tend to zero, the limit of a quotient is the quotient of the
      limits.
    solution: The top tends to $<<a p^2 + b>>$ and the bottom to $<<p + c>>$, which is not zero.
    simpler:
      statement: What is $<<a x^2 + b>>$ when $x = <<p>>$?
      answer: a p^2 + b

  - id: limit-by-factoring
    title: Limits of the form 0/0
    concepts: [limit, indeterminate form, limit of a function]
    difficulty: 2
    bloom: 3
    codes: [OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL]
    parameters: p = -6..6 except 0; q = -7..7 except 0; where abs(p + q) > 1
    statement: Evaluate $\lim_{x \to <<p>>} <<(x^2 + (q - p) x - p q)/(x - p)>>$.
    answer: p + q
    hint: Putting the value in gives $0/0$, so the top and bottom share a factor.
    solution: The top is $<<(x - p)(x + q)>>$. After cancelling, put $x = <<p>>$ into $<<x +
      q>>$.
    mistakes:
      - answer: '0'
        code: THEOREM_MISAPPLIED
        hint: $0/0$ is not zero. It tells you to simplify first.
    simpler:
      statement: Factor $<<x^2 + (q - p) x - p q>>$.
      answer: (x - p)(x + q)

  - id: one-sided-limit
    title: One-sided limits
    concepts: [one-sided limit]
    difficulty: 2
    bloom: 2
    parameters: a = 2..9; p = 1..9; where a ≠ p
    statement: Evaluate $\lim_{x \to <<p>>^-} <<a abs(x - p)/(x - p)>>$.
    answer: -a
    hint: Just to the left of the point, is the inside of the absolute value positive or negative?
    solution: For $x < <<p>>$ we have $<<abs(x - p)>> = -(<<x - p>>)$, so the function is constant
      there.
    mistakes:
      - answer: a
        code: DOMAIN_CONDITION_IGNORED
        hint: That is the limit from the right.
    simpler:
      statement: What is $|t|/t$ when $t$ is negative?
      answer: '-1'

  - id: sine-limit
    title: The squeeze theorem and sin x over x
    concepts: [squeeze theorem, trigonometric limit]
    difficulty: 2
    bloom: 3
    codes: [THEOREM_MISAPPLIED]
    parameters: a = 2..9; b = 2..9; where a ≠ b
    statement: Evaluate $\lim_{x \to 0} <<sin(a x)/(b x)>>$.
    answer: a/b
    hint: The squeeze theorem shows that $\sin(u)/u$ tends to one. Make the bottom match the
      input of the sine.
    solution: Write it as $<<a/b>> \cdot \frac{\sin(<<a x>>)}{<<a x>>}$. The second factor tends
      to one.
    mistakes:
      - answer: 1/b
        code: COEFFICIENT_OMISSION
        hint: The number inside the sine matters too.
    simpler:
      statement: What does $\sin(u)/u$ tend to as $u$ tends to zero?
      answer: '1'

  - id: epsilon-delta
    title: The precise definition of a limit
    concepts: [precise definition of a limit, epsilon-delta definition]
    difficulty: 3
    bloom: 4
    parameters: a = one of 2, 4, 5, 8, 10; b = 1..9; p = 1..5; t = one of 0.1, 0.2, 0.02
    statement: Let $f(x) = <<a x + b>>$. What is the largest $\delta$ for which $|x - <<p>>|
      < \delta$ ensures $|f(x) - <<a p + b>>| < <<t>>$?
    answer: t/a
    hint: Write the distance of $f(x)$ from its limit in terms of the distance of $x$ from the
      point.
    solution: $|f(x) - <<a p + b>>| = <<a>>\,|x - <<p>>|$, so $x$ must be $<<a>>$ times closer
      than $<<t>>$.
    simpler:
      statement: By how much does $<<a x + b>>$ change when $x$ changes by 1?
      answer: a

  - id: continuity
    title: Continuity
    concepts: [continuity, continuous function]
    difficulty: 2
    bloom: 4
    codes: [DOMAIN_CONDITION_IGNORED]
    parameters: p = 2..4; k = -6..6 except 0, 1, -1; b = 1..9; c = k p + b - p^2
    statement: Let $f(x) = kx + <<b>>$ for $x < <<p>>$, and $f(x) = <<x^2 + c>>$ otherwise.
      Which value of $k$ makes $f$ continuous?
    answer: k
    hint: The two pieces must meet where the rule changes.
    solution: At $x = <<p>>$ the second piece is $<<p^2 + c>>$, so we need $<<p>>k + <<b>> =
      <<p^2 + c>>$.
    simpler:
      statement: What is $<<x^2 + c>>$ at $x = <<p>>$?
      answer: p^2 + c

  - id: intermediate-value
    title: The intermediate value theorem
    concepts: [intermediate value theorem]
    difficulty: 2
    bloom: 5
    codes: [THEOREM_MISAPPLIED]
    parameters: n = 1..4; k = 1..6; c = n^3 + n + k
    statement: On which interval does the intermediate value theorem guarantee a root of $<<x^3
      + x - c>>$?
    answer: $[<<n>>, <<n + 1>>]$
    distractors:
      - $[<<n - 1>>, <<n>>]$
      - $[<<n + 1>>, <<n + 2>>]$
      - $[<<n - 2>>, <<n - 1>>]$
    hint: Work out the sign of the function at the ends of each interval.
    solution: It is continuous, and goes from $<<-k>>$ at $x = <<n>>$ to $<<(n + 1)^3 + n +
      1 - c>>$ at $x = <<n + 1>>$.

  - id: limit-at-infinity
    title: Limits at infinity and asymptotes
    concepts: [limit at infinity, horizontal asymptote, asymptote]
    difficulty: 2
    bloom: 3
    codes: [THEOREM_MISAPPLIED]
    parameters: a = 2..9; b = 2..9; c = 1..9; k = 1..9; where a ≠ b
    statement: Evaluate $\lim_{x \to \infty} <<(a x^2 + c x)/(b x^2 + k)>>$.
    answer: a/b
    hint: Divide the top and the bottom by the highest power of $x$.
    solution: That gives $<<(a + c/x)/(b + k/x^2)>>$, and the terms with $x$ below the line
      vanish.
    simpler:
      statement: What does $<<c/x>>$ tend to as $x$ grows without bound?
      answer: '0'

  - id: difference-quotient
    title: The definition of the derivative
    concepts: [derivative, difference quotient, definition of the derivative]
    difficulty: 2
    bloom: 2
    codes: [OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL]
    parameters: a = 2..6; p = 2..6
    statement: Evaluate $\lim_{h \to 0} \dfrac{<<a>>(<<p>> + h)^2 - <<a p^2>>}{h}$.
    answer: 2 a p
    hint: Expand the top, cancel $h$, and only then let $h$ tend to zero.
    solution: The top is $<<2 a p h + a h^2>>$. Dividing by $h$ leaves $<<2 a p + a h>>$.
    mistakes:
      - answer: '0'
        code: DISTRIBUTION_ERROR
        hint: The square of a sum has a middle term.
    simpler:
      statement: Expand $(<<p>> + h)^2$.
      answer: p^2 + 2 p h + h^2

  - id: differentiability
    title: The derivative as a function
    concepts: [differentiability, differentiable function, differentiable]
    difficulty: 1
    bloom: 2
    codes: [DOMAIN_CONDITION_IGNORED]
    parameters: a = 2..5; r = -7..7 except 0, 1, -1; c = 1..9
    statement: At which $x$ does $<<abs(a x - a r) + c>>$ have no derivative?
    answer: x = r
    hint: Picture the graph. Where does it have a corner?
    solution: The slope jumps from $<<-a>>$ to $<<a>>$ where $<<a x - a r>> = 0$.
    simpler:
      statement: At which $x$ does the graph of $|x|$ have a corner?
      answer: x = 0

  - id: power-rule
    title: The power rule
    concepts: [power rule, derivative, sum rule, constant multiple rule]
    difficulty: 1
    bloom: 3
    codes: [COEFFICIENT_OMISSION]
    parameters: a = 2..7; n = 3..6; b = -8..8 except 0; c = 1..9
    statement: Differentiate $<<a x^n + b x^2 + c>>$.
    answer: a n x^(n - 1) + 2 b x
    hint: 'Take one term at a time: bring the power down, then lower it by one.'
    solution: $<<a x^n>>$ gives $<<a n x^(n - 1)>>$, $<<b x^2>>$ gives $<<2 b x>>$, and a constant
      gives nothing.
    mistakes:
      - answer: a n x^n + 2 b x^2
        code: POWER_RULE_ERROR
        hint: After you bring a power down, lower it by one.
      - answer: a n x^(n - 1) + 2 b x + c
        code: POWER_RULE_ERROR
        hint: What is the rate of change of a constant?
      - answer: a x^(n + 1)/(n + 1) + b x^3/3 + c x
        code: OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL
        hint: That is an antiderivative. You were asked to differentiate.
    simpler:
      statement: Differentiate $<<x^n>>$.
      answer: n x^(n - 1)

  - id: negative-powers
    title: Roots and negative powers
    concepts: [power rule]
    difficulty: 2
    bloom: 3
    codes: [SIGN_ARITHMETIC_ERROR]
    parameters: a = 2..8 step 2; b = 2..7; n = 2..4
    statement: Differentiate $<<a sqrt(x) + b/x^n>>$.
    answer: a/(2 sqrt(x)) - b n/x^(n + 1)
    hint: Write each term as a power of $x$ first.
    solution: The terms are $<<a>>x^{1/2}$ and $<<b>>x^{<<-n>>}$. Bring each power down and
      lower it by one.
    mistakes:
      - answer: a/(2 sqrt(x)) - b n/x^(n - 1)
        code: POWER_RULE_ERROR
        hint: Lowering a negative power by one takes it further from zero.
    simpler:
      statement: Differentiate $<<1/x^n>>$.
      answer: -n/x^(n + 1)

  - id: tangent-line
    title: Tangent lines
    concepts: [tangent line]
    difficulty: 2
    bloom: 3
    codes: [SUBSTITUTION_MAPPING_MISMATCH]
    parameters: a = 1..3; b = -5..5 except 0; p = -3..3 except 0; m = 2 a p + b; where m ≠ 0
    statement: Find the equation of the tangent line to $y = <<a x^2 + b x>>$ at $x = <<p>>$.
    answer: y = m x - a p^2
    hint: The derivative at the point is the slope. The line also passes through the point itself.
    solution: The slope is $<<2 a x + b>>$ at $x = <<p>>$, which is $<<m>>$. The point is $(<<p>>,
      <<a p^2 + b p>>)$.
    simpler:
      statement: Differentiate $<<a x^2 + b x>>$.
      answer: 2 a x + b

  - id: product-rule
    title: The product rule
    concepts: [product rule]
    difficulty: 2
    bloom: 3
    parameters: a = 2..7; n = 2..5
    statement: Differentiate $<<a x^n sin(x)>>$.
    answer: a n x^(n - 1) sin(x) + a x^n cos(x)
    hint: Name the two factors $u$ and $v$, and use $u'v + uv'$.
    solution: With $u = <<a x^n>>$ and $v = \sin x$, we have $u' = <<a n x^(n - 1)>>$ and $v'
      = \cos x$. Now form $u'v + uv'$.
    mistakes:
      - answer: a n x^(n - 1) cos(x)
        code: PRODUCT_QUOTIENT_RULE_MISUSE
        hint: The derivative of a product is not the product of the derivatives.
    simpler:
      statement: Differentiate $<<a x^n>>$.
      answer: a n x^(n - 1)

  - id: quotient-rule
    title: The quotient rule
    concepts: [quotient rule]
    difficulty: 2
    bloom: 3
    codes: [SIGN_ARITHMETIC_ERROR]
    parameters: a = 2..6; b = -7..7 except 0; c = 1..7; where a c ≠ b
    statement: Differentiate $<<(a x + b)/(x + c)>>$.
    answer: (a c - b)/(x + c)^2
    hint: Name the top $u$ and the bottom $v$, and use $(u'v - uv')/v^2$.
    solution: Here $u' = <<a>>$ and $v' = 1$, so the top of the result is $<<a*(x + c)>> - (<<a
      x + b>>)$, over $<<(x + c)^2>>$.
    mistakes:
      - answer: (b - a c)/(x + c)^2
        code: PRODUCT_QUOTIENT_RULE_MISUSE
        hint: 'The order on top matters: start with the derivative of the top.'
      - answer: a
        code: PRODUCT_QUOTIENT_RULE_MISUSE
        hint: The derivative of a quotient is not the quotient of the derivatives.
    simpler:
      statement: Simplify $<<a*(x + c)>> - (<<a x + b>>)$.
      answer: a c - b

  - id: trigonometric-derivatives
    title: Derivatives of trigonometric functions
    concepts: [derivatives of trigonometric functions, trigonometric function]
    difficulty: 1
    bloom: 3
    parameters: a = 2..9; b = 2..9; where a ≠ b
    statement: Differentiate $<<a sin(x) + b cos(x)>>$.
    answer: a cos(x) - b sin(x)
    hint: Sine and cosine turn into each other, and one of them picks up a minus sign.
    solution: The derivative of $\sin x$ is $\cos x$, and that of $\cos x$ is $-\sin x$. The
      constants stay.
    mistakes:
      - answer: a cos(x) + b sin(x)
        code: SIGN_ARITHMETIC_ERROR
        hint: Just after zero, is the cosine rising or falling?
    simpler:
      statement: Differentiate $\cos x$.
      answer: -sin(x)

  - id: chain-rule-power
    title: The chain rule with a power
    concepts: [chain rule]
    difficulty: 1
    bloom: 3
    parameters: a = 2..6; b = -7..7 except 0; n = 3..7
    statement: Differentiate $<<(a x + b)^n>>$.
    answer: a n (a x + b)^(n - 1)
    hint: Differentiate the outside, leave the inside alone, then multiply by the derivative
      of the inside.
    solution: The outside gives $<<n (a x + b)^(n - 1)>>$, and the inside has derivative $<<a>>$.
      Multiply them.
    mistakes:
      - answer: n (a x + b)^(n - 1)
        code: CHAIN_RULE_MISUSE
        hint: You have differentiated the outside. What about the inside?
    simpler:
      statement: Differentiate the inside, $<<a x + b>>$.
      answer: a

  - id: chain-rule-sine
    title: The chain rule with a sine
    concepts: [chain rule]
    difficulty: 2
    bloom: 3
    parameters: a = 2..6; n = 2..4; b = 1..9
    statement: Differentiate $<<sin(a x^n + b)>>$.
    answer: a n x^(n - 1) cos(a x^n + b)
    hint: Which function is outside, and which is inside? Each contributes a factor.
    solution: The outside gives $<<cos(a x^n + b)>>$, and the inside has derivative $<<a n x^(n
      - 1)>>$. Multiply them.
    mistakes:
      - answer: cos(a x^n + b)
        code: CHAIN_RULE_MISUSE
        hint: You have differentiated the outside. What about the inside?
      - answer: cos(a n x^(n - 1))
        code: CHAIN_RULE_MISUSE
        hint: The inside stays as it is. Its derivative multiplies the result.
    simpler:
      statement: Differentiate the inside, $<<a x^n + b>>$.
      answer: a n x^(n - 1)

  - id: chain-and-product
    title: The chain and product rules together
    concepts: [chain rule, product rule]
    difficulty: 3
    bloom: 3
    parameters: n = 2..4; k = -5..5 except 0, 1
    statement: Differentiate $<<x^n e^(k x)>>$.
    answer: n x^(n - 1) e^(k x) + k x^n e^(k x)
    hint: It is a product, and one of its factors needs the chain rule.
    solution: With $u = <<x^n>>$ and $v = <<e^(k x)>>$, we have $u' = <<n x^(n - 1)>>$ and $v'
      = <<k e^(k x)>>$. Now form $u'v + uv'$.
    mistakes:
      - answer: n x^(n - 1) e^(k x) + x^n e^(k x)
        code: CHAIN_RULE_MISUSE
        hint: The exponent has a derivative of its own.
      - answer: n k x^(n - 1) e^(k x)
        code: PRODUCT_QUOTIENT_RULE_MISUSE
        hint: The derivative of a product is not the product of the derivatives.
    simpler:
      statement: Differentiate $<<e^(k x)>>$.
      answer: k e^(k x)

  - id: judge-a-derivative
    title: Finding the fault in a derivative
    concepts: [chain rule]
    difficulty: 2
    bloom: 5
    codes: [CHAIN_RULE_MISUSE]
    parameters: a = 2..9; n = 2..5
    statement: A student says that the derivative of $<<cos(a x^n)>>$ is $<<-sin(a x^n)>>$.
      What would put it right?
    answer: Multiplying by $<<a n x^(n - 1)>>$
    distractors:
      - Multiplying by $<<a x^n>>$
      - Dividing by $<<a n x^(n - 1)>>$
      - Changing its sign
    hint: Differentiate it yourself, and compare.
    solution: The outside was differentiated correctly, but the derivative of the inside, $<<a
      x^n>>$, was left out.

  - id: implicit
    title: Implicit differentiation
    concepts: [implicit differentiation]
    difficulty: 3
    bloom: 3
    codes: [CHAIN_RULE_MISUSE]
    parameters: a = 2..7; b = 2..7; c = 10..40; where a ≠ b
    statement: Find $dy/dx$ in terms of $x$ and $y$, given $<<a x^2 + b y^2>> = <<c>>$.
    answer: -a x/(b y)
    hint: Differentiate both sides. Since $y$ depends on $x$, each term in $y$ gains a factor
      $dy/dx$.
    solution: We get $<<2 a x>> + <<2 b y>>\,\frac{dy}{dx} = 0$. Solve that for $dy/dx$.
    simpler:
      statement: Differentiate $<<a x^2>>$.
      answer: 2 a x

  - id: derivative-of-inverse
    title: Derivatives of inverse functions
    concepts: [inverse function theorem, derivative of an inverse function]
    difficulty: 3
    bloom: 4
    codes: [SUBSTITUTION_MAPPING_MISMATCH]
    parameters: a = 1..6; p = 1..3
    statement: Let $g$ be the inverse of $f(x) = <<x^3 + a x>>$. Given that $f(<<p>>) = <<p^3
      + a p>>$, find $g'(<<p^3 + a p>>)$.
    answer: 1/(3 p^2 + a)
    hint: Reflecting a graph in $y = x$ turns each slope into its reciprocal.
    solution: $f'(x) = <<3 x^2 + a>>$, so $f'(<<p>>) = <<3 p^2 + a>>$. The inverse has the reciprocal
      slope at the matching point.
    mistakes:
      - answer: 3 p^2 + a
        code: THEOREM_MISAPPLIED
        hint: That is the slope of $f$, not of its inverse.
    simpler:
      statement: Differentiate $<<x^3 + a x>>$.
      answer: 3 x^2 + a

  - id: inverse-trigonometric
    title: Derivatives of inverse trigonometric functions
    concepts: [inverse trigonometric function]
    difficulty: 2
    bloom: 3
    parameters: a = 2..9
    statement: Differentiate $<<arctan(a x)>>$.
    answer: a/(1 + a^2 x^2)
    hint: The derivative of $\arctan u$ is $1/(1 + u^2)$, and there is an inside function.
    solution: With $u = <<a x>>$, we have $u^2 = <<a^2 x^2>>$ and $u' = <<a>>$.
    mistakes:
      - answer: 1/(1 + a^2 x^2)
        code: CHAIN_RULE_MISUSE
        hint: Multiply by the derivative of the inside.
    simpler:
      statement: Differentiate $\arctan x$.
      answer: 1/(1 + x^2)

  - id: logarithm-derivative
    title: Derivatives of exponentials and logarithms
    concepts: [natural logarithm, logarithmic function, exponential function]
    difficulty: 2
    bloom: 3
    parameters: a = 1..6; b = 1..9; n = 2..4
    statement: Differentiate $<<ln(a x^n + b)>>$.
    answer: a n x^(n - 1)/(a x^n + b)
    hint: The derivative of $\ln u$ is $u'/u$.
    solution: Here $u = <<a x^n + b>>$, so $u' = <<a n x^(n - 1)>>$.
    mistakes:
      - answer: 1/(a x^n + b)
        code: CHAIN_RULE_MISUSE
        hint: Multiply by the derivative of the inside.
    simpler:
      statement: Differentiate $\ln x$.
      answer: 1/x

  - id: logarithmic-differentiation
    title: Logarithmic differentiation
    concepts: [logarithmic differentiation]
    difficulty: 3
    bloom: 3
    codes: [PRODUCT_QUOTIENT_RULE_MISUSE]
    parameters: a = 2..9
    statement: Differentiate $<<x^(a x)>>$.
    answer: a x^(a x) (ln(x) + 1)
    hint: The base and the exponent both vary. Take logarithms first.
    solution: From $\ln y = <<a x ln(x)>>$ we get $y'/y = <<a ln(x) + a>>$. Multiply by $y$.
    mistakes:
      - answer: a x x^(a x - 1)
        code: POWER_RULE_ERROR
        hint: The power rule needs a constant exponent.
    simpler:
      statement: Differentiate $x \ln x$.
      answer: ln(x) + 1

  - id: hyperbolic
    title: Hyperbolic functions
    concepts: [hyperbolic function]
    difficulty: 2
    bloom: 3
    codes: [CHAIN_RULE_MISUSE]
    parameters: a = 2..6; k = 2..6
    statement: Differentiate $<<a cosh(k x)>>$.
    answer: a k sinh(k x)
    hint: Write $\cosh$ in exponentials if you do not remember its derivative.
    solution: The derivative of $\cosh u$ is $\sinh u$, and the inside gives a factor of $<<k>>$.
    mistakes:
      - answer: -a k sinh(k x)
        code: SIGN_ARITHMETIC_ERROR
        hint: Unlike the cosine, $\cosh$ gains no minus sign.
    simpler:
      statement: Differentiate $\cosh x$.
      answer: sinh(x)

  - id: acceleration
    title: Rates of change and higher derivatives
    concepts: [second derivative, higher derivative, acceleration, rate of change, instantaneous
        velocity]
    difficulty: 2
    bloom: 3
    codes: [POWER_RULE_ERROR]
    parameters: a = 1..4; b = -6..6 except 0; c = 1..9; p = 1..4; where 6 a p + 2b > 1
    statement: A particle is at $s(t) = <<a t^3 + b t^2 + c t>>$ at time $t$. Find its acceleration
      at $t = <<p>>$.
    answer: 6 a p + 2 b
    hint: Velocity is the rate of change of position, and acceleration that of velocity.
    solution: The velocity is $<<3 a t^2 + 2 b t + c>>$, so the acceleration is $<<6 a t + 2
      b>>$. Put in $t = <<p>>$.
    mistakes:
      - answer: 3 a p^2 + 2 b p + c
        code: OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL
        hint: That is the velocity. Differentiate once more.
    simpler:
      statement: Differentiate $<<a t^3 + b t^2 + c t>>$.
      answer: 3 a t^2 + 2 b t + c

  - id: related-rates
    title: Related rates
    concepts: [related rates]
    difficulty: 3
    bloom: 4
    parameters: r = 3..12; k = 2..5
    statement: The radius of a circle grows by <<k>> units a second. How fast is its area growing
      when the radius is <<r>>?
    answer: 2 pi r k
    hint: Write the area in terms of the radius, and differentiate with respect to time.
    solution: From $A = \pi r^2$ we get $\frac{dA}{dt} = 2\pi r\,\frac{dr}{dt}$. Put in $r =
      <<r>>$ and $\frac{dr}{dt} = <<k>>$.
    mistakes:
      - answer: 2 pi r
        code: CHAIN_RULE_MISUSE
        hint: The radius depends on time, so its own rate comes in as a factor.
    simpler:
      statement: Differentiate $\pi x^2$.
      answer: 2 pi x

  - id: linear-approximation
    title: Linear approximation and differentials
    concepts: [linear approximation, linearization, differential]
    difficulty: 2
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: n = 3..10; k = 1..3
    statement: Use the tangent line to $\sqrt{x}$ at $x = <<n^2>>$ to estimate $\sqrt{<<n^2
      + k>>}$. Give a fraction.
    answer: n + k/(2n)
    hint: Start from the value that you know, and add the slope times the step.
    solution: The value is $<<n>>$ and the slope is $<<1/(2n)>>$. The step is $<<k>>$.
    mistakes:
      - answer: n + k/n
        code: COEFFICIENT_OMISSION
        hint: Look again at the derivative of the square root.
    simpler:
      statement: Differentiate $\sqrt{x}$.
      answer: 1/(2 sqrt(x))

  - id: critical-points
    title: Critical points
    concepts: [critical point, critical number, stationary point, local maximum, local minimum]
    difficulty: 1
    bloom: 3
    codes: [DOMAIN_CONDITION_IGNORED]
    parameters: p = -5..5; q = -5..6; where p < q; c = 1..9; a = -3(p + q); b = 6 p q
    statement: At which $x$ does $<<2 x^3 + a x^2 + b x + c>>$ have its critical points?
    answer: x = p or x = q
    hint: Find where the derivative is zero.
    solution: The derivative is $<<6 x^2 + 2 a x + b>>$, which factors as $<<6(x - p)(x - q)>>$.
    simpler:
      statement: Differentiate $<<2 x^3 + a x^2 + b x + c>>$.
      answer: 6 x^2 + 2 a x + b

  - id: closed-interval
    title: Extreme values on a closed interval
    concepts: [absolute maximum, extreme value theorem, closed interval method, absolute extremum]
    difficulty: 3
    bloom: 4
    parameters: p = 1..3; c = 1..9; k = 1..2; q = 2p + k
    statement: Find the greatest value of $<<x^3 - 3 p^2 x + c>>$ for $<<-2p>> \le x \le <<q>>$.
    answer: q^3 - 3 p^2 q + c
    hint: Compare the values at the critical points with those at the ends.
    solution: The critical points are $\pm <<p>>$, with values $<<c - 2 p^3>>$ and $<<c + 2
      p^3>>$. The ends give $<<c - 2 p^3>>$ and $<<q^3 - 3 p^2 q + c>>$.
    mistakes:
      - answer: c + 2 p^3
        code: DOMAIN_CONDITION_IGNORED
        hint: That is a local maximum. Have you tried the ends of the interval?
    simpler:
      statement: Solve $<<3 x^2 - 3 p^2>> = 0$.
      answer: x = p or x = -p

  - id: mean-value
    title: The mean value theorem
    concepts: [mean value theorem, Rolle's theorem]
    difficulty: 2
    bloom: 3
    codes: [THEOREM_MISAPPLIED]
    parameters: a = 1..4; b = -5..5 except 0; p = 0..3; q = 4..9
    statement: For $f(x) = <<a x^2 + b x>>$ on $[<<p>>, <<q>>]$, find the number $c$ that the
      mean value theorem promises.
    answer: (p + q)/2
    hint: Find where the slope of the tangent equals the slope of the chord.
    solution: The chord has slope $<<a*(p + q) + b>>$. Set $<<2 a c + b>>$ equal to that.
    simpler:
      statement: Differentiate $<<a x^2 + b x>>$.
      answer: 2 a x + b

  - id: decreasing
    title: Increasing and decreasing functions
    concepts: [first derivative test, increasing function, decreasing function]
    difficulty: 2
    bloom: 4
    codes: [SIGN_ARITHMETIC_ERROR]
    parameters: p = 2..7; c = 1..9
    statement: For which $x$ does $<<x^3 - 3 p^2 x + c>>$ have a negative slope?
    answer: -p < x < p
    hint: Factor the derivative, and find its sign between and beyond its zeros.
    solution: The derivative is $<<3(x - p)(x + p)>>$. It is negative when its factors have
      opposite signs.
    simpler:
      statement: Differentiate $<<x^3 - 3 p^2 x + c>>$.
      answer: 3 x^2 - 3 p^2

  - id: inflection
    title: Concavity and curve sketching
    concepts: [inflection point, point of inflection, concavity, curve sketching]
    difficulty: 2
    bloom: 3
    codes: [POWER_RULE_ERROR]
    parameters: r = -6..6 except 0, 1, -1; b = -9..9 except 0
    statement: At which $x$ does the graph of $<<x^3 - 3 r x^2 + b x>>$ change its concavity?
    answer: x = r
    hint: Concavity is the sign of the second derivative.
    solution: The second derivative is $<<6 x - 6 r>>$, which changes sign where it is zero.
    simpler:
      statement: Differentiate $<<x^3 - 3 r x^2 + b x>>$.
      answer: 3 x^2 - 6 r x + b

  - id: second-derivative-test
    title: The second derivative test
    concepts: [second derivative test]
    difficulty: 1
    bloom: 2
    codes: [THEOREM_MISAPPLIED]
    parameters: p = 1..9; k, verdict = one of (-5, maximum), (-2, maximum), (3, minimum), (4,
      minimum)
    statement: A function has $f'(<<p>>) = 0$ and $f''(<<p>>) = <<k>>$. What does it have at
      $x = <<p>>$?
    answer: A local <<verdict>>
    distractors:
      - A local maximum
      - A local minimum
      - A point of inflection
      - A corner
    hint: The sign of the second derivative tells you which way the graph bends.
    solution: The tangent is level, and $f''$ is $<<k>>$. A graph that bends up has a minimum
      there, and one that bends down a maximum.

  - id: lhopital
    title: L'Hôpital's rule
    concepts: [L'Hôpital's rule, L'Hospital's rule, indeterminate form]
    difficulty: 3
    bloom: 3
    codes: [THEOREM_MISAPPLIED, OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL]
    parameters: a = 2..7; b = 1..5
    statement: Evaluate $\lim_{x \to 0} <<(e^(a x) - 1 - a x)/(b x^2)>>$.
    answer: a^2/(2b)
    hint: It has the form $0/0$. Differentiate the top and the bottom separately, as often as
      that stays true.
    solution: Once gives $<<(a e^(a x) - a)/(2 b x)>>$, still $0/0$. Twice gives a top of $<<a^2
      e^(a x)>>$ and a bottom of $<<2b>>$.
    mistakes:
      - answer: a/(2b)
        code: CHAIN_RULE_MISUSE
        hint: Each differentiation of the exponential brings its own factor down.
    simpler:
      statement: Differentiate $<<e^(a x) - 1 - a x>>$.
      answer: a e^(a x) - a

  - id: optimisation
    title: Optimisation
    concepts: [optimization, optimisation, optimization problem]
    difficulty: 3
    bloom: 4
    codes: [UNSUPPORTED_JUMP]
    parameters: n = 20..120 step 4
    statement: A rectangular pen stands against a wall, and its other three sides use <<n>>
      m of fence. What is the greatest area that it can have?
    answer: n^2/8
    unit: m^2
    hint: Use the length of the fence to write the area in terms of one side.
    solution: With two sides of $x$, the area is $<<x (n - 2x)>>$. Its derivative $<<n - 4x>>$
      is zero at $x = <<n/4>>$.
    mistakes:
      - answer: n^2/16
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: The wall needs no fence, so only three sides share it.
    simpler:
      statement: If two sides have length $x$ and the three add to <<n>>, how long is the third?
      answer: n - 2x

  - id: newtons-method
    title: Newton's method
    concepts: [Newton's method]
    difficulty: 2
    bloom: 3
    parameters: p = 2..6; k = 1..4; c = p^2 + k
    statement: Take one step of Newton's method for $<<x^2 - c>> = 0$, starting from $x_0 =
      <<p>>$. What is $x_1$?
    answer: p + k/(2p)
    hint: Follow the tangent line at the starting point down to the axis.
    solution: Here $f(x_0) = <<-k>>$ and $f'(x_0) = <<2p>>$. Use $x_1 = x_0 - f(x_0)/f'(x_0)$.
    mistakes:
      - answer: p - k/(2p)
        code: SIGN_ARITHMETIC_ERROR
        hint: You are subtracting a negative number.
    simpler:
      statement: What is $<<x^2 - c>>$ at $x = <<p>>$?
      answer: -k

  - id: antiderivative
    title: Antiderivatives
    concepts: [antiderivative, indefinite integral, constant of integration]
    difficulty: 1
    bloom: 3
    codes: [INTEGRATION_CONSTANT_MISSING]
    parameters: n = 2..5; k = 1..4; a = k*(n + 1); b = -9..9 except 0
    statement: Find $\int (<<a x^n + b>>)\,dx$.
    answer: k x^(n + 1) + b x
    hint: Raise each power by one, then divide by the new power.
    solution: $<<a x^n>>$ comes from $<<k x^(n + 1)>>$, and $<<b>>$ from $<<b x>>$. Any constant
      may be added.
    mistakes:
      - answer: a n x^(n - 1)
        code: OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL
        hint: That is the derivative. Go the other way.
      - answer: a x^(n + 1) + b x
        code: POWER_RULE_ERROR
        hint: After you raise the power, divide by the new one.
    simpler:
      statement: Differentiate $<<x^(n + 1)>>$.
      answer: (n + 1) x^n

  - id: initial-value
    title: Initial value problems
    concepts: [initial value problem, antiderivative]
    difficulty: 2
    bloom: 3
    parameters: a = 1..5; b = -6..6 except 0; c = -9..9 except 0
    statement: Find $f(x)$, given that $f'(x) = <<2 a x + b>>$ and $f(1) = <<a + b + c>>$.
    answer: a x^2 + b x + c
    hint: Antidifferentiate, then use the given value to fix the constant.
    solution: $f(x) = <<a x^2 + b x>> + C$, and $f(1) = <<a + b>> + C$ must be $<<a + b + c>>$.
    mistakes:
      - answer: a x^2 + b x
        code: INTEGRATION_CONSTANT_MISSING
        hint: An antiderivative has a constant, and the given value fixes it.
    simpler:
      statement: Find an antiderivative of $<<2 a x>>$.
      answer: a x^2

  - id: riemann-sum
    title: Riemann sums
    concepts: [Riemann sum, sigma notation]
    difficulty: 2
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: a = 1..4; c = 1..6; n = 3..4
    statement: Estimate the area under $y = <<a x^2 + c>>$ from $x = 0$ to $x = <<n>>$ with
      <<n>> rectangles of equal width, using right endpoints.
    answer: a n (n + 1)(2n + 1)/6 + c n
    hint: Each rectangle is as tall as the curve at its right edge.
    solution: Each has width 1. Add the heights at $x = 1, \dots, <<n>>$, from $<<a + c>>$ up
      to $<<a n^2 + c>>$.
    mistakes:
      - answer: a n (n - 1)(2n - 1)/6 + c n
        code: BOUNDS_ERROR
        hint: Those are the left endpoints.
    simpler:
      statement: How tall is $y = <<a x^2 + c>>$ at $x = 2$?
      answer: 4a + c

  - id: integral-properties
    title: Properties of the definite integral
    concepts: [definite integral]
    difficulty: 1
    bloom: 2
    parameters: p = 2..4; q = 5..9; m = 8..20; n = 2..7; k = 2..4
    statement: Given $\int_0^{<<q>>} f(x)\,dx = <<m>>$ and $\int_0^{<<p>>} f(x)\,dx = <<n>>$,
      find $\int_{<<p>>}^{<<q>>} <<k>>f(x)\,dx$.
    answer: k*(m - n)
    hint: Areas over neighbouring intervals add, and a constant factor comes outside.
    solution: From $<<p>>$ to $<<q>>$ the integral of $f$ is $<<m>> - <<n>>$. Multiply that
      by $<<k>>$.
    mistakes:
      - answer: m - n
        code: COEFFICIENT_OMISSION
        hint: The integrand has a constant factor.
      - answer: k*(m + n)
        code: BOUNDS_ERROR
        hint: Sketch the three intervals. Which two make up the third?
    simpler:
      statement: An area of <<m>> is cut in two, and one part is <<n>>. What is the other?
      answer: m - n

  - id: derivative-of-integral
    title: 'The fundamental theorem: differentiating an integral'
    concepts: [fundamental theorem of calculus]
    difficulty: 3
    bloom: 4
    codes: [OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL]
    parameters: n = 2..4; c = 1..9
    statement: Differentiate $\int_0^{<<x^n>>} <<sqrt(t + c)>>\,dt$ with respect to $x$.
    answer: n x^(n - 1) sqrt(x^n + c)
    form: any
    hint: There is no need to integrate. The upper bound is an inside function.
    solution: The integrand at the upper bound is $<<sqrt(x^n + c)>>$, and the bound has derivative
      $<<n x^(n - 1)>>$. Multiply them.
    mistakes:
      - answer: sqrt(x^n + c)
        code: CHAIN_RULE_MISUSE
        hint: The upper bound changes at a rate of its own.
    simpler:
      statement: Differentiate $<<x^n>>$.
      answer: n x^(n - 1)

  - id: definite-integral
    title: 'The fundamental theorem: evaluating an integral'
    concepts: [definite integral, fundamental theorem of calculus]
    difficulty: 2
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: a = 1..3; b = 1..5; p = 1..2; q = 3..4
    statement: Evaluate $\int_{<<p>>}^{<<q>>} (<<3 a x^2 + 2 b x>>)\,dx$.
    answer: a*(q^3 - p^3) + b*(q^2 - p^2)
    hint: Find an antiderivative, and take its value at the top less its value at the bottom.
    solution: An antiderivative is $<<a x^3 + b x^2>>$. It is $<<a q^3 + b q^2>>$ at the top
      and $<<a p^3 + b p^2>>$ at the bottom.
    mistakes:
      - answer: a q^3 + b q^2
        code: BOUNDS_ERROR
        hint: The lower bound counts too.
      - answer: a*(p^3 - q^3) + b*(p^2 - q^2)
        code: BOUNDS_ERROR
        hint: Take the upper bound first, then subtract the lower.
    simpler:
      statement: Find an antiderivative of $<<3 a x^2 + 2 b x>>$.
      answer: a x^3 + b x^2

  - id: net-change
    title: Net change
    concepts: [net change theorem, net change, displacement]
    difficulty: 2
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: a = 1..5; b = 2..9; q = 2..6
    statement: Water flows into a tank at $<<2 a t + b>>$ litres a minute. How many litres flow
      in from $t = 0$ to $t = <<q>>$?
    answer: a q^2 + b q
    hint: The integral of a rate is the total change.
    solution: Integrate the rate to get $<<a t^2 + b t>>$, and take its change from $0$ to $<<q>>$.
    mistakes:
      - answer: 2 a q + b
        code: OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL
        hint: That is the rate at the end, not the amount.
    simpler:
      statement: Find an antiderivative of $<<2 a t + b>>$.
      answer: a t^2 + b t

  - id: substitution
    title: Integration by substitution
    concepts: [substitution, integration by substitution, substitution rule, u-substitution]
    difficulty: 2
    bloom: 3
    codes: [INTEGRATION_CONSTANT_MISSING]
    parameters: c = 1..9; n = 3..7
    statement: Find $\int <<x (x^2 + c)^n>>\,dx$.
    answer: (x^2 + c)^(n + 1)/(2(n + 1))
    hint: Look for an inside function whose derivative is also there, up to a constant.
    solution: With $u = <<x^2 + c>>$ we have $du = 2x\,dx$, so the integral is $\frac12 \int
      <<u^n>>\,du$.
    mistakes:
      - answer: (x^2 + c)^(n + 1)/(n + 1)
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: Compare $du$ with what the integral has. A constant is left over.
    simpler:
      statement: Differentiate $<<x^2 + c>>$.
      answer: 2x

  - id: substitution-bounds
    title: Substitution in a definite integral
    concepts: [substitution, integration by substitution, substitution rule]
    difficulty: 3
    bloom: 3
    codes: [SUBSTITUTION_MAPPING_MISMATCH]
    parameters: c = 1..3; q = 1..2; n = 2..3
    statement: Evaluate $\int_0^{<<q>>} <<2 x (x^2 + c)^n>>\,dx$.
    answer: ((q^2 + c)^(n + 1) - c^(n + 1))/(n + 1)
    hint: When you change the variable, change the bounds with it.
    solution: With $u = <<x^2 + c>>$ it becomes $\int_{<<c>>}^{<<q^2 + c>>} <<u^n>>\,du$.
    mistakes:
      - answer: q^(n + 1)/(n + 1)
        code: BOUNDS_ERROR
        hint: Those bounds were for $x$. What are they for $u$?
    simpler:
      statement: If $u = <<x^2 + c>>$, what is $u$ when $x = <<q>>$?
      answer: q^2 + c

  - id: exponential-integral
    title: Integrals of exponentials and logarithms
    concepts: [exponential function, indefinite integral]
    difficulty: 2
    bloom: 3
    codes: [INTEGRATION_CONSTANT_MISSING]
    parameters: a = 2..9; k = 2..6; b = 2..9
    statement: Find $\int \left(<<a e^(k x) + b/x>>\right) dx$.
    answer: a e^(k x)/k + b ln(abs(x))
    hint: Guess each term, differentiate your guess, and adjust the constant in front.
    solution: Differentiating $<<e^(k x)>>$ brings down $<<k>>$, so divide by it. And $1/x$
      comes from $\ln|x|$.
    mistakes:
      - answer: a e^(k x) + b ln(abs(x))
        code: COEFFICIENT_OMISSION
        hint: Differentiate your exponential term. Does it come back to the right size?
    simpler:
      statement: Differentiate $<<e^(k x)>>$.
      answer: k e^(k x)

  - id: arctangent-integral
    title: Integrals that give inverse trigonometric functions
    concepts: [inverse trigonometric function]
    difficulty: 3
    bloom: 3
    codes: [INTEGRATION_CONSTANT_MISSING, SUBSTITUTION_MAPPING_MISMATCH]
    parameters: a = 2..9
    statement: Find $\int <<1/(x^2 + a^2)>>\,dx$.
    answer: arctan(x/a)/a
    hint: Scale the variable until the bottom looks like $u^2 + 1$.
    solution: With $x = <<a u>>$ the integral becomes $<<1/a>> \int \frac{du}{u^2 + 1}$.
    mistakes:
      - answer: ln(x^2 + a^2)
        code: THEOREM_MISAPPLIED
        hint: A logarithm needs the derivative of the bottom to be on top.
    simpler:
      statement: Differentiate $\arctan x$.
      answer: 1/(1 + x^2)

  - id: by-parts
    title: Integration by parts
    concepts: [integration by parts]
    difficulty: 3
    bloom: 3
    codes: [INTEGRATION_CONSTANT_MISSING]
    parameters: k = 2..6; a = 1..5
    statement: Find $\int <<a x e^(k x)>>\,dx$.
    answer: a x e^(k x)/k - a e^(k x)/k^2
    hint: Let $u$ be the factor that gets simpler when you differentiate it.
    solution: With $u = <<a x>>$ and $v = <<e^(k x)/k>>$, the integral is $<<a x e^(k x)/k>>
      - \int <<a e^(k x)/k>>\,dx$.
    mistakes:
      - answer: a x e^(k x)/k + a e^(k x)/k^2
        code: INTEGRATION_BY_PARTS_ERROR
        hint: The second integral is subtracted.
      - answer: a x e^(k x)/k - a e^(k x)/k
        code: INTEGRATION_BY_PARTS_ERROR
        hint: The remaining integral still has to be done.
    simpler:
      statement: Find an antiderivative of $<<e^(k x)>>$.
      answer: e^(k x)/k

  - id: by-parts-cosine
    title: Integration by parts with a cosine
    concepts: [integration by parts]
    difficulty: 2
    bloom: 3
    codes: [INTEGRATION_CONSTANT_MISSING]
    parameters: a = 2..12
    statement: Find $\int <<a x cos(x)>>\,dx$.
    answer: a x sin(x) + a cos(x)
    hint: Let $u$ be the factor that gets simpler when you differentiate it.
    solution: With $u = <<a x>>$ and $v = \sin x$, the integral is $<<a x sin(x)>> - \int <<a
      sin(x)>>\,dx$.
    mistakes:
      - answer: a x sin(x) - a cos(x)
        code: INTEGRATION_BY_PARTS_ERROR
        hint: Two minus signs meet in the last term.
    simpler:
      statement: Find an antiderivative of $\sin x$.
      answer: -cos(x)

  - id: area-between-curves
    title: Area between curves
    concepts: [area between curves, area between two curves]
    difficulty: 2
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: k = 2..9
    statement: Find the area enclosed by $y = <<k x>>$ and $y = x^2$.
    answer: k^3/6
    hint: Find where the curves meet, then integrate the upper less the lower.
    solution: They meet at $0$ and $<<k>>$, with the line on top. So the area is $\int_0^{<<k>>}
      (<<k x - x^2>>)\,dx$.
    mistakes:
      - answer: -k^3/6
        code: SIGN_ARITHMETIC_ERROR
        hint: An area is positive. Which curve is on top?
    simpler:
      statement: Solve $x^2 = <<k x>>$.
      answer: x = 0 or x = k

  - id: discs
    title: Volumes by slicing
    concepts: [solid of revolution, disk method, washer method, volume of revolution]
    difficulty: 2
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: a = 2..5; q = 1..4
    statement: The region under $y = <<a x>>$ from $x = 0$ to $x = <<q>>$ is turned about the
      $x$-axis. Find the volume.
    answer: pi a^2 q^3/3
    hint: Each slice is a disc, whose radius is the height of the curve.
    solution: A slice has area $<<pi a^2 x^2>>$. Integrate that from $0$ to $<<q>>$.
    mistakes:
      - answer: a^2 q^3/3
        code: COEFFICIENT_OMISSION
        hint: What is the area of a disc?
    simpler:
      statement: What is the area of a disc of radius $<<a x>>$?
      answer: pi a^2 x^2

  - id: shells
    title: Volumes by cylindrical shells
    concepts: [cylindrical shell, shell method, method of cylindrical shells]
    difficulty: 3
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: a = 1..5; q = 2..4
    statement: The region under $y = <<a x^2>>$ from $x = 0$ to $x = <<q>>$ is turned about
      the $y$-axis. Find the volume.
    answer: pi a q^4/2
    hint: A thin upright strip sweeps out a shell. What are its radius and its height?
    solution: A shell has radius $x$ and height $<<a x^2>>$, so integrate $<<2 pi a x^3>>$ from
      $0$ to $<<q>>$.
    simpler:
      statement: What is the circumference of a circle of radius $x$?
      answer: 2 pi x

  - id: arc-length
    title: Arc length
    concepts: [arc length]
    difficulty: 3
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: n = 2..7; q = n^2 - 1
    statement: Find the length of the curve $y = \frac{2}{3}x^{3/2}$ from $x = 0$ to $x = <<q>>$.
    answer: 2(n^3 - 1)/3
    hint: Integrate $\sqrt{1 + (y')^2}$.
    solution: Here $y' = \sqrt{x}$, so the length is $\int_0^{<<q>>} \sqrt{1 + x}\,dx$, and
      an antiderivative is $\frac23 (1 + x)^{3/2}$.
    mistakes:
      - answer: 2 n^3/3
        code: BOUNDS_ERROR
        hint: The antiderivative is not zero at the lower bound.
    simpler:
      statement: Differentiate $\frac{2}{3}x^{3/2}$.
      answer: sqrt(x)

  - id: work-integral
    title: Work as an integral
    concepts: [work done by a variable force, Hooke's law]
    difficulty: 2
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: k = 20..200 step 20; p = 1..2; q = 3..5
    statement: A spring pulls back with a force of $<<k x>>$ newtons when it is stretched by
      $x$ metres. How much work stretches it from $x = <<p>>$ to $x = <<q>>$?
    answer: k*(q^2 - p^2)/2
    unit: J
    hint: The force varies, so integrate it over the distance.
    solution: The work is $\int_{<<p>>}^{<<q>>} <<k x>>\,dx$, and an antiderivative is $<<k
      x^2/2>>$.
    simpler:
      statement: Find an antiderivative of $<<k x>>$.
      answer: k x^2/2

  - id: average-value
    title: The average value of a function
    concepts: [average value, average value of a function]
    difficulty: 2
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: a = 1..4; c = 1..9; q = 2..5
    statement: Find the average value of $<<3 a x^2 + c>>$ for $0 \le x \le <<q>>$.
    answer: a q^2 + c
    hint: Integrate, then divide by the length of the interval.
    solution: The integral is $<<a q^3 + c q>>$, and the interval has length $<<q>>$.
    mistakes:
      - answer: a q^3 + c q
        code: COEFFICIENT_OMISSION
        hint: That is the integral. An average also takes account of the interval's length.
    simpler:
      statement: Find an antiderivative of $<<3 a x^2 + c>>$.
      answer: a x^3 + c x

  - id: centre-of-mass
    title: Moments and centres of mass
    concepts: [center of mass, centre of mass, centroid]
    difficulty: 3
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: c = 1..6; q = 2..6
    statement: A rod from $x = 0$ to $x = <<q>>$ has density $<<x + c>>$. At which $x$ is its
      centre of mass?
    answer: q (2q + 3c)/(3(q + 2c))
    hint: Divide the moment about the origin by the mass.
    solution: The mass is $\int_0^{<<q>>} (<<x + c>>)\,dx = <<q^2/2 + c q>>$, and the moment
      is $\int_0^{<<q>>} <<x (x + c)>>\,dx = <<q^3/3 + c q^2/2>>$.
    simpler:
      statement: Find an antiderivative of $<<x + c>>$.
      answer: x^2/2 + c x

  - id: exponential-growth
    title: Exponential growth and decay
    concepts: [exponential growth, exponential decay, doubling time]
    difficulty: 2
    bloom: 3
    codes: [SUBSTITUTION_MAPPING_MISMATCH]
    parameters: k = 0.02..0.09; m = 2..5
    statement: A population obeys $P' = <<k>>P$. At what time $t$ is it <<m>> times its size
      at $t = 0$?
    answer: ~ln(m)/k
    hint: A quantity whose rate is proportional to itself grows exponentially.
    solution: $P = P_0\,e^{<<k>>t}$, so we need $<<k>>t = \ln <<m>>$.
    simpler:
      statement: Solve $e^x = <<m>>$.
      answer: x = ln(m)
