title: Practice
description: Exercises at your level, with hints when you want them.
goals:
  - The student solves exercises unaided, and learns from each wrong try.
learner_inputs:
  concepts: { description: "Concepts or topics, with commas between them", default: any }
  difficulty: { description: "easy, medium or hard", default: any }
  length: { description: "How many exercises; with 0, the student is asked each time", default: 0 }
constraints:
  - Never give the answer to the exercise, or the step that leads straight to it.
  - Be brief. The student should be doing the thinking.
counters: [number, solved]

start_step: pick
steps:
  pick:
    type: branch
    do: pick_exercise
    next: any_left

  any_left:
    type: branch
    routes:
      - { when: exercise, next: present }
      - when: number == 0
        text: There are no exercises on that yet. Choose something else, or ask your teacher.
        outcome: nothing_to_practise
        next: end
    fallback: { text: That is every exercise I have on this for now., next: sum_up }

  present:
    type: branch
    count: number
    reset: [attempts, hints]
    routes:
      - when: length > 0
        text: "**Exercise {number} of {length}**\n\n{exercise}"
        next: answer
    fallback: { text: "**Exercise {number}**\n\n{exercise}", next: answer }

  answer:
    type: learner_input
    choices: ["{options}", Hint, I'm stuck, I give up]
    next: mark

  mark:
    type: learner_check
    reader: exercise
    routes:
      correct: { count: solved, record: attempt, next: praise }
      incorrect: { record: attempt, next: correct_course }
      stuck: { do: ask_simpler, next: simplify }
      hint: climb
      wants_answer:
        text:
          - I would rather you got there yourself. If you say “I give up”, I will work this one through and set you a fresh one.
          - You will remember it better if you find it. “I give up” is always there, though.
        next: climb
      give_up: { text: Here is how it goes., next: reveal }
      question: { do: look_up, next: reply_to_question }
      unfinished:
        - { when: feedback, text: "{feedback}" }
        - text:
            - What do you get as your answer? You can send your working too.
            - Send me your answer when you have one, or say “hint”.
      format: { text: "{feedback}" }
      frustrated:
        text:
          - This one is hard going, and that is normal. Let's make it smaller.
          - Finding it hard is part of learning it. One step at a time.
        do: ask_simpler
        next: simplify
      repeated:
        text: That is the question over again. What would your first step be?
      undecided: compare
      easier: { set: { difficulty: easy }, text: Let's take an easier one., next: swap }
      harder: { set: { difficulty: hard }, text: Let's take a harder one., next: swap }
      skip: { text: [Skipped., We will leave that one.], next: after_skip }
      stop: sum_up
      off_topic:
        instruction: In one friendly sentence, lead the student back to the exercise.
        text:
          - Let's stay with the exercise.
          - I could not find an answer in that.
        next: restate
    fallback: restate

  # In place of the one on the table, so it keeps its number.
  swap:
    type: branch
    do: pick_exercise
    reset: [attempts, hints]
    routes:
      - { when: exercise, text: "{exercise}", next: answer }
    fallback: any_left

  restate:
    type: tutor_message
    text: "Here it is again.\n\n{exercise}"
    next: answer

  praise:
    type: branch
    routes:
      - when: unaided
        text: [Correct., "That's right.", "Right, first time.", "Yes, that's it."]
        next: go_on
    fallback:
      text: [Correct. You worked your way there., "That's it. Well done for sticking with it."]
      next: go_on

  # One hint for a wrong answer: about the error itself, if the marking found it.
  correct_course:
    type: branch
    routes:
      - { when: tries_left == 0, text: Not this time. Let's go through it., next: reveal }
      - when: feedback
        hint: true
        text: ["Not quite. {feedback}", "Not yet. {feedback}"]
    fallback: { do: next_hint, next: aim }

  aim:
    type: branch
    routes:
      - when: hint
        hint: true
        instruction: The student's answer is wrong. Say so kindly, and give one hint aimed at their error.
        text: ["Not quite. {hint}", "Not yet. {hint}"]
    fallback: { text: Not quite., next: climb }

  climb:
    type: branch
    do: next_hint
    routes:
      - { when: hint, hint: true, text: "**Hint.** {hint}", next: answer }
    fallback:
      text: I have no more hints for this one. Send me your working so far, or say “I give up” to see it solved.
      next: answer

  simplify:
    type: branch
    routes:
      - when: simpler
        hint: true
        text:
          - "Let's try a simpler one first.\n\n{simpler}"
          - "Start with this.\n\n{simpler}"
        next: simpler_answer
    fallback: climb

  simpler_answer:
    type: learner_input
    choices: ["{options}", I'm stuck]
    next: mark_simpler

  mark_simpler:
    type: learner_check
    reader: exercise
    routes:
      correct:
        do: leave_simpler
        text: "Yes. Now use the same idea here.\n\n{exercise}"
        next: answer
      incorrect: { text: "Not quite. {feedback}", next: simpler_solved }
      unfinished: { text: "Keep going. {feedback}" }
      repeated: { text: "That is the question over again. What does it come to?" }
      format: { text: "{feedback}" }
      question: { do: look_up, text: "{passage}\n\nHave a go, or say “I'm stuck” to see this one solved." }
      off_topic: { text: "Let's stay with this one.\n\n{simpler}" }
      give_up: { text: Here is how the first one goes., next: reveal }
      skip: { do: leave_simpler, next: restate }
      stop: sum_up
    fallback: { text: Here is that one., next: simpler_solved }

  simpler_solved:
    type: tutor_message
    do: leave_simpler
    text: "{solution}\n\nNow use that here.\n\n{exercise}"
    next: answer

  reply_to_question:
    type: branch
    routes:
      - when: passage
        instruction: Answer the student's question from the quoted passage, without solving the exercise.
        text: "The course puts it like this.\n\n{passage}\n\nHow could you use that here?"
    fallback:
      instruction: Answer the student's question briefly, without solving the exercise.
      text: [Asking does not count as a try. This may help., Let me point you the right way.]
      next: climb

  # An answer that neither rules nor a model could judge.
  compare:
    type: learner_check
    do: show_solution
    text: "I cannot mark that one myself, so compare it with this.\n\n{solution}\n\nWas yours the same, or different?"
    choices: [The same, Different]
    labels: { same: [same], different: [different, not the same] }
    routes:
      same: { do: accept_answer, count: solved, record: attempt, text: Good., next: go_on }
      different: { record: attempt, text: Spotting the difference is half the work., next: go_on }
      skip: go_on
      stop: sum_up
    fallback: { text: "Was your answer the same, or different?" }

  reveal:
    type: tutor_message
    do: show_solution
    record: attempt
    text: "{solution}"
    next: fresh_variant

  fresh_variant:
    type: branch
    do: pick_variant
    reset: [attempts, hints]
    routes:
      - when: exercise
        text: ["Now a fresh one like it.\n\n{exercise}", "Your turn, with a new one.\n\n{exercise}"]
        next: answer
    fallback: any_left

  after_skip:
    type: branch
    routes:
      - { when: length > 0 and number >= length, next: sum_up }
    fallback: pick

  go_on:
    type: branch
    routes:
      - { when: length == 0, next: offer }
      - { when: number < length, next: pick }
    fallback: sum_up

  offer:
    type: learner_check
    text: ["Would you like another?", "Another one?", "Shall we do one more?"]
    choices: ["Yes", Harder, Easier, "No"]
    labels:
      harder: [harder, hard, tougher]
      easier: [easier, simpler]
    routes:
      harder: { set: { difficulty: hard }, next: pick }
      easier: { set: { difficulty: easy }, next: pick }
      "yes": pick
      "no": sum_up
      skip: pick
      stop: sum_up
      question: { do: [show_solution, look_up], next: look_back }
      unclear: { text: "I did not catch that. Another exercise, yes or no?" }
    fallback: { text: "Another exercise, yes or no?" }

  look_back:
    type: tutor_message
    instruction: Answer the student's question about the exercise that they have just finished.
    text: "Here is that one in full.\n\n{solution}\n\n{passage}"
    next: offer

  sum_up:
    type: branch
    routes:
      - when: solved == 0
        text: We will stop here. Come back when you are ready, and we can start with an easier one.
        outcome: stopped
        next: end
    fallback:
      text: You solved {solved} of {number}. See you next time.
      next: end
