title: Which rule comes first?
description: Two minutes on choosing a rule before you differentiate.
goals:
  - Tell a product from a composite function.

start_step: ask
steps:
  ask:
    type: tutor_message
    text: To differentiate $\sin(x^3)$, which do you need, the product rule or the chain rule?
    next: choose

  choose:
    type: learner_input
    next: check_rule

  check_rule:
    type: learner_check
    answer: chain rule
    routes:
      - label: correct
        text: Yes. One function is inside another.
        next: ask_derivative
      - when: attempts >= 2
        text: It is the chain rule, because $x^3$ is inside the sine.
        reset: [attempts]
        next: ask_derivative
    fallback: nudge

  nudge:
    type: tutor_message
    text: Is $x^3$ multiplied by the sine, or put into it?
    next: choose

  ask_derivative:
    type: tutor_message
    text: Now differentiate $\sin(x^3)$.
    next: work

  work:
    type: learner_input
    next: check_derivative

  check_derivative:
    type: learner_check
    answer: 3x^2 cos(x^3)
    routes:
      - label: correct
        text: That's right, the outside's derivative times the inside's.
        next: end
      - when: attempts >= 3
        text: It is $3x^2 \cos(x^3)$. The factor $3x^2$ comes from the inside.
        next: end
    fallback: hint

  hint:
    type: tutor_message
    text:
      - Differentiate the sine first, and leave its inside alone.
      - Then multiply by the derivative of the inside.
    next: work
