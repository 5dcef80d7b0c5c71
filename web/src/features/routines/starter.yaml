title: Warm-up
description: One question to start the class.
goals:
  - Recall what a percentage means.

start_step: ask
steps:
  ask:
    type: tutor_message
    text: What is 15% of 200?
    next: listen

  listen:
    type: learner_input
    next: check

  check:
    type: learner_check
    answer: 30
    routes:
      - label: correct
        text: That's right.
        next: end
      - when: attempts >= 3
        text: It is 30, which is 15 for each hundred.
        next: end
    fallback: hint

  hint:
    type: tutor_message
    text:
      - Per cent means “for each hundred”. How many hundreds are there?
      - Find 10% first, then 5%.
    next: listen
