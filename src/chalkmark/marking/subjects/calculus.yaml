title: Calculus
seconds: 10
builds_on: [algebra]
keywords: [differentiat, derivative, integra, antiderivative, limit, lim, tangent, stationary,
  critical point, turning point, inflection, maclaurin, taylor, maximis, maximiz, minimis, minimiz,
  area between, area under, area enclosed, area bounded, revolution, rate of change, differential,
  local max, local min, average value, converge]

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
