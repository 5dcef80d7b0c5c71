# A protocol that needs all of the language: a reader, budgets, interrupts, actions and records.
reader: signals
guards: voice
budgets: { probes: 2, all_probes: 3, repairs: 2 }
interrupts:
  - { when: stance == 'asking', spend: repairs, text: "I mean today. {last_said}" }
  - { when: stance == 'resisting', spend: repairs, except: commit, text: Just one sentence. }
start_step: open
steps:
  open:
    type: branch
    do: last_time
    routes: [{ when: last_item, next: follow_up }]
    fallback: first
  follow_up: { type: learner_input, text: "How did {last_item} go?", next: first }
  first: &question
    type: learner_input
    stage: Goals
    reset: probes
    text: ["What was the goal?", "What did you set out to do?"]
    routes:
      - { when: not team, spend: [probes, all_probes], text: "And the team?" }
      - when: signal == 'thin'
        spend: [probes, all_probes]
        text: ["One moment, please?", "Can you name one?"]
    fallback: second
  second: { <<: *question, stage: Plans, text: "What was the plan?", fallback: commit }
  commit: { type: learner_input, stage: Next, text: "What will you try?", save_as: item, next: close }
  close: { type: tutor_message, record: commitment, text: "You will {item}.", next: end }
