title: Team reflection
description: A few minutes after a meeting on how your team worked together.
goals:
  - Help the student notice how their team sets goals, plans, adapts, keeps going and looks back.
constraints:
  - Sound like a slightly older student who listens, not like a teacher.
  - Write one plain sentence of at most 20 words, with no dashes.
  - You did not see the meeting. Never praise, blame, judge or advise.
  - The project is only the setting. Ask about the people, never about the engineering.
reader: reflection
guards: voice
budgets:
  follow_ups_per_question: 2
  follow_ups_per_conversation: 6
  repairs: 5
  repairs_here: 2
  coaxing: 1
  pivots: 1
  nudges: 1
  reminders: 1
counters: [asked]

interrupts:
  - { when: command == 'stop', except: anything_else, next: leave_early }
  - when: request == 'pause'
    <<: &repair { spend: [repairs, repairs_here], record: reflection, except: anything_else }
    text: "Sure, everything is saved. When you’re back: {last_said}"
  - { <<: *repair, when: command == 'repeat', text: "{last_said}" }
  - <<: *repair
    when: request == 'privacy'
    text: Your coaches and the site’s admins can read this. Teammates can’t. {last_said}
  - <<: *repair
    when: request == 'identity'
    text: I’m a program, here to help you think out loud. {last_said}
  - <<: *repair
    when: request == 'verdict'
    text: I wasn’t there, so that’s your call, not mine. {last_said}
  - <<: *repair
    when: request == 'amend'
    text: Sure, just put it in your next answer. {last_said}
  - <<: *repair
    when: request == 'length'
    text: Five topics at most, and you can say skip or finish. {last_said}
  - <<: *repair
    except: [last_time, last_time_more, anything_else]
    when: request == 'absent'
    text: No problem. Think of the last meeting you were at, or say finish. {last_said}

  # The commitment and last time's item come before the rest, and deal with these themselves.
  - when: command
    except: &own_rules [last_time, last_time_more, commit, commit_again, anything_else]
    text: ["No problem.", "Sure, moving on.", "Okay, next one."]
    next: onward
  - <<: *repair
    except: *own_rules
    when: stance == 'clarifying' and not drift and last_clarified != question
    set: { last_clarified: "{question}" }
    text: ["Let me put it another way. {plainly}", "Sorry, here’s what I mean. {plainly}"]
  - <<: *repair
    except: *own_rules
    when: stance == 'clarifying' and not drift
    text: Take it however fits your meeting, or say skip. {last_said}
  - <<: *repair
    except: *own_rules
    when: stance == 'resisting' and not low
    spend: [repairs, coaxing]
    text:
      - Fair, it’s a lot after a meeting. One line is plenty, or say skip. {plainly}
      - I hear you. You can say finish whenever you want. {plainly}
      - No pressure, a few words will do. {plainly}
  - <<: *repair
    except: *own_rules
    when: drift and not low
    text:
      - Let’s save that for later, I’m only here for team stuff. {last_said}
      - Let’s park that for now. {last_said}
      - I’ll leave that one with you. Back to the meeting. {last_said}

start_step: open
steps:
  open:
    type: branch
    do: open_reflection
    routes: [{ when: last_item, next: last_time }]
    fallback:
      text: ["Hey!", "Hi again.", "Hey, welcome back.", "Hi there.", "Hey, you’re back."]
      next: orient

  last_time:
    <<: &asks { type: learner_input, record: reflection }
    stage: Last time
    set: { theme: last_time }
    text:
      - Hey! Last time you picked “{last_item}”. How did that go?
      - Welcome back. Last time your one thing was “{last_item}”. How did it go?
      - Hi again. Last time you wanted to try this, “{last_item}”. What happened with it?
      - Hey. Last time you landed on “{last_item}”. How did that turn out?
    routes:
      - { when: command, text: No problem., next: orient }
      - { when: request == 'absent', text: "No problem, it can wait.", next: orient }
      - when: stance == 'clarifying' and follow_through == 'unclear'
        spend: [repairs, coaxing]
        record: reflection
        text: Last time we talked, you chose to try “{last_item}”. Did it happen?
      - { when: stance == 'resisting' and follow_through == 'unclear', text: "Okay, we’ll leave that.", next: orient }
      - when: brief and follow_through == 'not_done'
        spend: &follow_up [follow_ups_per_question, follow_ups_per_conversation]
        text: ["It happens. What got in the way?", "No stress. What made it hard to fit in?"]
        next: last_time_more
      - when: brief and follow_through != 'unclear'
        spend: *follow_up
        text: ["What difference did it make, if any?", "What did you notice when you tried it?"]
        next: last_time_more
      - { when: follow_through == 'not_done', text: It happens. Thanks for saying so., next: orient }
    fallback: &updated
      text: ["Thanks for the update.", "Okay, thanks for filling me in.", "Got it."]
      next: orient
  last_time_more:
    <<: *asks
    set: { theme: last_time_more }
    routes: [{ when: command, text: No problem., next: orient }]
    fallback: *updated

  orient:
    type: branch
    routes:
      - when: reflections == 0
        text: >-
          I wasn’t at your meeting, so fill me in. Useful reflection sticks to real moments: who said
          what, and what the team did next.
        next: onward
      - when: reflections < 3
        text:
          - Like before, real moments help most, especially ones between people.
          - Same idea as before, think of real moments and who was in them.
        next: onward
      - { when: reflections < 5, text: ["Real moments, as usual.", "Specifics help."], next: onward }
    fallback: onward

  onward:
    type: branch
    reset: [follow_ups_per_question, repairs_here, coaxing, pivots, nudges]
    set: { has_second_part: false, earlier_snag: false, probed: false, was_low: false }
    routes:
      - { when: asked < 1 and 'goals' in agenda, next: goals }
      - { when: asked < 2 and 'plan' in agenda, next: plan }
      - { when: asked < 3 and 'adapting' in agenda, next: adapting }
      - { when: asked < 4 and 'motivation' in agenda, next: motivation }
      - { when: asked < 5, next: evaluation }
    fallback: mirror

  goals:
    <<: &question { <<: *asks, fallback: decide }
    stage: Goals
    set:
      asked: 1
      theme: goals
      has_second_part: true
      plainly: When the meeting started, what did your team want to have finished by the end?
    text:
      - What was your team trying to get done today?
      - What was the team’s goal for this meeting?
      - Walking in today, what was your team aiming for?
      - What did your team set out to do this time?
      - What was the main goal on the team’s plate today?
  goals_shared:
    <<: *question
    set: { plainly: "Did someone announce the goal, did you talk it over, or did people just start?" }
    instruction: &second_part Ask the plain version’s question, working in a detail that the student gave.
    text:
      - How did everyone come to know that was the goal?
      - How did the team get on the same page about the goal?
      - Who had a say in picking the goal, and how?
      - How did it become the whole team’s goal, if it did?
  # For when no goal was named, so there is no “that” to ask about.
  goals_found:
    <<: *question
    set: { plainly: "Did someone announce a goal, did you talk it over, or did people just start?" }
    text:
      - How did people find out what the meeting was for?
      - How did the team get started, and who said what to aim for, if anyone?
      - How did the team decide what to spend the time on?

  plan:
    <<: *question
    stage: Plan
    set:
      asked: 2
      theme: plan
      has_second_part: true
      plainly: Who was supposed to do what today?
    instruction: &next_theme Ask the plain version’s question, so that it follows from the conversation.
    text:
      - What was the team’s plan for the meeting?
      - How did you all split up the work?
      - What was the team’s plan of attack?
      - What was the plan for who would do what?
  plan_shared:
    <<: *question
    set: { plainly: "Did one person hand out the jobs, or did you sort them out together?" }
    instruction: *second_part
    text:
      - How did the team settle on that plan?
      - How did each person find out what their part was?
      - How did you all decide to go about it that way?
      - Whose idea was the plan, and how did the others get on board?
      - How did the plan get from one person’s head into everyone’s?

  adapting:
    <<: *question
    stage: Adapting
    set:
      asked: 3
      theme: adapting
      has_second_part: true
      plainly: Partway through, what went differently from what you expected?
    instruction: *next_theme
    text:
      - Once you got going, what changed from the plan, if anything?
      - As the meeting went on, where did the team have to adjust, if at all?
      - Partway through, how was progress compared with what you expected?
      - What came up along the way that made the team change course, if anything?
  adapting_shared:
    <<: *question
    set: { plainly: "While you worked, how did people tell each other how it was going?" }
    instruction: *second_part
    text:
      - How did the rest of the team find out where things stood?
      - How did you all keep track of each other’s progress?
      - How did word get around the team about how it was going?

  motivation:
    <<: *question
    stage: Motivation
    set:
      asked: 4
      theme: motivation
      plainly: Were people into it, tired, stressed, or something else?
    instruction: *next_theme
    text:
      - What was the mood like in the team today?
      - How was everyone’s energy, and what shifted it?
      - How were people feeling as the meeting went on?
      - When did the team’s energy go up or down today?
      - What was the vibe like between people today?

  evaluation:
    <<: *question
    stage: Evaluation
    set:
      asked: 5
      theme: evaluation
      plainly: If you replayed the meeting, what would you want the team to do differently?
    instruction: *next_theme
    text:
      - Looking back, what would you keep or change about how you worked together?
      - Overall, what’s your own take on how the team worked together?
      - Looking back, what helped or held back the way you worked together?
      - Thinking over the whole meeting, how do you feel the teamwork went?

  # After any answer: the second part, then a pivot to the team, then a follow-up by its signal.
  decide:
    type: branch
    routes:
      - when: has_second_part and signal == 'breakdown' and echo
        set: { earlier_snag: "{echo}" }
        next: second_part
      - { when: has_second_part, next: second_part }
      - { when: probed or drift or stance == 'resisting' or stance == 'clarifying', next: heard }
      - { when: low, spend: *follow_up, text: &sorry ["That sounds hard.", "I’m sorry, that’s a rough feeling."], next: who_knew }
      - when: technical
        spend: [follow_ups_per_question, follow_ups_per_conversation, pivots]
        next: pivot
      - { when: proposal and theme == 'evaluation', next: heard }
      - when: signal == 'thin' and not (earlier_snag and stance == 'cooperative')
        spend: [follow_ups_per_question, follow_ups_per_conversation, nudges]
        next: moment
      - { when: signal == 'breakdown', spend: *follow_up, next: breakdown }
      - when: earlier_snag and stance == 'cooperative'
        spend: *follow_up
        text: ["You mentioned “{earlier_snag}”.", "Going back to “{earlier_snag}”."]
        next: noticed
      - { when: signal == 'success' and not proposal, spend: *follow_up, next: what_worked }
      - { when: signal == 'no_event', spend: *follow_up, next: how_known }
    fallback: heard

  second_part:
    type: branch
    set: { has_second_part: false }
    routes:
      - { when: low, text: *sorry, next: shared }
      - when: signal == 'breakdown' and echo
        text: ["Ah, okay.", "Oof.", "Hm, okay.", "Ah, I see."]
        next: shared
      - { when: signal == 'success', text: ["Got it.", "Okay, noted.", "Gotcha.", "Okay."], next: shared }
    fallback: { text: ["Okay.", "Alright.", "Mm, okay."], next: shared }
  shared:
    type: branch
    routes:
      - { when: theme == 'goals' and (stance != 'cooperative' or drift or signal == 'no_event'), next: goals_found }
      - { when: theme == 'goals', next: goals_shared }
      - when: theme == 'plan' and signal != 'success'
        set: { plainly: "Did someone give you a job, or did you pick one yourself?" }
        text: ["How did people work out what to do?", "How did each person end up with their job?"]
        next: plan_found
      - { when: theme == 'plan', next: plan_shared }
    fallback: adapting_shared
  plan_found: *question

  pivot:
    <<: *question
    set: { plainly: "Who else knew about that, or had a hand in it?" }
    instruction: The answer was only technical. Ask how other people on the team were involved in it.
    text:
      - On the people side, who else on the team was in on that?
      - I’m curious about the people side. Who did you talk to about that?
      - Zooming out from the build, what were your teammates doing at that point?
      - How did the rest of the team come into that?
      - Who else on the team knew what you were working on?

  who_knew:
    type: branch
    set: { plainly: "Could anyone tell how you felt?", probed: true, was_low: true }
    fallback:
      text: ["Who on the team noticed, if anyone?", "How could a teammate have told that you felt that way?"]
      next: answer

  moment:
    type: branch
    set: { plainly: "What’s one thing you remember somebody saying or doing?" }
    routes:
      - when: theme == 'goals'
        instruction: &moment Ask for one concrete moment, as the plain version does.
        text:
          - Think back to the first five minutes. What’s one moment when the goal came up?
          - What’s one specific thing someone said about the goal?
          - Picture the start of the meeting. What’s one moment you remember?
        next: answer
      - when: theme == 'plan'
        instruction: *moment
        text:
          - Take just your own job. What was the moment it became yours?
          - What’s one moment when somebody picked up or handed off a task?
          - Can you give me one example of who did what?
        next: answer
      - when: theme == 'adapting'
        instruction: *moment
        text:
          - What’s one moment when somebody checked how things were going?
          - Picture the middle of the meeting. What’s one specific thing that was happening?
          - Can you name one moment when somebody switched what they were doing?
        next: answer
      - when: theme == 'motivation'
        instruction: *moment
        text:
          - What’s one moment when you could tell how people felt?
          - If I’d walked in, what’s one specific thing that would have shown me the mood?
          - Can you think of one moment when somebody laughed, sighed or went quiet?
        next: answer
    fallback:
      instruction: *moment
      text:
        - What’s one moment from today that you’d keep, or do over?
        - Even a tiny one counts. What’s one moment you’d replay?
        - What’s one moment from today when teamwork mattered?
      next: answer
  answer: { <<: *question, reset: attempts }

  breakdown:
    type: branch
    routes:
      - when: coordination and theme in recurring
        spend: reminders
        text:
          - A snag around this came up in recent weeks too.
          - You’ve run into something here in recent weeks as well.
        next: noticed
      - when: echo
        text: ["“{echo}”. Let’s stay there a second.", "Hm, okay.", "So, “{echo}”.", "Oof, okay."]
        next: noticed
    fallback: { text: ["Hm, okay.", "Let’s stay there a second."], next: noticed }
  noticed:
    <<: *asks
    set: { plainly: "What was the first sign, and who spotted it?", probed: true }
    instruction: Ask how the team first noticed the difficulty that the student described.
    text:
      - How did the team first notice that?
      - What was the first sign you noticed?
      - Who noticed it first, and how?
      - At what point did people notice?
    routes: [{ when: stance != 'resisting' and not low, spend: *follow_up, next: responded }]
    fallback: heard
  responded:
    <<: *question
    set: { plainly: "After that, what did anybody do or say?" }
    instruction: Ask what the team did once it had noticed.
    text:
      - And what did you all do about it, if anything?
      - What did the team do next?
      - After that, what did people do?
      - Then what did the team do, if anything?

  what_worked:
    type: branch
    set: { plainly: "What did people do that helped it go that way?", probed: true }
    routes:
      - when: theme == 'motivation'
        instruction: &worked Ask what made it work, naming the thing that the student described.
        text: ["What did people do that made it feel that way?", "What helped the team keep that going?"]
        next: answer
      - when: theme == 'evaluation'
        instruction: *worked
        text: ["What do you think makes that work for your team?", "What would make that work again?"]
        next: answer
      - when: echo and regulation
        instruction: *worked
        text:
          - You said “{echo}”. What made that work?
          - What helped that work for everyone?
          - What did people do that made it work?
          - “{echo}”. What made that possible?
        next: answer
    fallback:
      instruction: *worked
      text: ["What do you think made that work?", "What helped it go that way?", "What was it about the team that made that work?"]
      next: answer

  how_known:
    type: branch
    set: { plainly: "Imagine a problem had come up. How would you have found out?", probed: true }
    routes:
      - when: theme == 'goals'
        instruction: &known Nothing came up. Ask how the team would have known if it had.
        text:
          - If someone had a different goal in mind, how would you have known?
          - Say two people were aiming at different things. How would you have found out?
        next: answer
      - when: theme == 'plan'
        instruction: *known
        text:
          - If somebody wasn’t sure of their part, how would you have known?
          - Say two people had picked up the same job. How would you have found out?
        next: answer
      - when: theme == 'adapting'
        instruction: *known
        text:
          - If things had been slipping, how would the team have known?
          - Say somebody got stuck. How would the rest of you have found out?
        next: answer
      - when: theme == 'motivation'
        instruction: *known
        text:
          - If someone was quietly fed up, how would you have known?
          - Say somebody was losing steam. How would the team have noticed?
        next: answer
    fallback:
      instruction: *known
      text:
        - If something did need changing, how would the team know?
        - Say a teammate saw it differently. How would you find out?
      next: answer

  heard:
    type: branch
    routes:
      - { when: low, text: *sorry, next: onward }
      - { when: was_low, text: Thanks for being honest about that., next: onward }
      - { when: theme == 'evaluation', next: onward }
      - when: stance != 'cooperative'
        text: ["Okay, next one.", "Alright, different angle.", "Okay, moving on.", "No worries."]
        next: onward
      - { when: signal == 'thin', text: ["Okay.", "Alright.", "Mm, okay."], next: onward }
      - when: signal == 'breakdown'
        text: ["I hear you.", "Okay, thanks for walking me through that.", "Yeah, I can picture it."]
        next: onward
    fallback:
      text: ["Makes sense.", "Okay, I’m with you.", "Thanks, that helps me picture it.", "Got it.", "I see."]
      next: onward

  mirror:
    type: branch
    stage: Next step
    reset: coaxing
    set: { theme: commitment }
    routes:
      - when: snag and win and not idea
        instruction: &mirror Say back what you heard, keeping to the student’s words in the plain version.
        text:
          - "Here’s what I heard: “{win}”, and also “{snag}”."
          - "Two things I heard: “{snag}” and “{win}”."
          - I heard you say “{win}”, but also “{snag}”.
        next: invite
      - when: snag
        instruction: *mirror
        text: ["What I heard most: “{snag}”.", "I heard you say “{snag}”."]
        next: invite
      - when: win
        instruction: *mirror
        text: ["What I heard most: “{win}”.", "I heard you say “{win}”."]
        next: invite
      - { when: detail, instruction: *mirror, text: "I heard you say “{detail}”.", next: invite }
    fallback:
      text:
        - Sounds like nothing much stood out to you today, and that’s okay.
        - Sounds like you don’t have much to add on today, which is okay.
      next: invite
  invite:
    type: branch
    routes:
      - when: idea
        set: { offer: "{idea}" }
        text:
          - You mentioned “{idea}”. Is that your one thing for next meeting, or something else?
          - You floated “{idea}”. Want that as your one thing for next time, or another?
        next: commit
    fallback:
      text:
        - What’s one thing you’ll try with your team next meeting?
        - What’s one small thing you want to try next time?
        - What’s one thing you could commit to for next meeting?
        - If you tried one thing with the team next time, what would it be?
      next: commit
  commit:
    <<: *asks
    routes:
      - &no_item { when: command, next: anything_else, text: "Okay, no action item this time." }
      - &own_item { when: proposal, set: { item: "{proposal}" }, next: restate }
      - &offered_item { when: offer and agrees, set: { item: "{offer}" }, next: restate }
    fallback: suggest
  suggest:
    type: branch
    do: suggest_item
    text:
      - Something small that you could actually see happen is enough, like “{suggestion}”. Want that one, or your own?
      - It can be tiny, as long as you could tell whether it happened. Would “{suggestion}” do, or something else?
    next: commit_again
  commit_again:
    <<: *asks
    set: { offer: "{suggestion}" }
    routes:
      - *no_item
      - *own_item
      - *offered_item
      - { when: wish, set: { item: "{wish}" }, next: restate }
    fallback: { text: "That’s okay, no action item this time.", next: anything_else }
  restate:
    type: tutor_message
    text:
      - "Okay, your one thing for next meeting: “{item}”."
      - "Got it. Next time: “{item}”."
      - "So your action item is “{item}”."
    next: anything_else
  anything_else:
    <<: *asks
    set: { theme: anything_else }
    text:
      - Anything else on your mind?
      - Anything else before you go?
      - Is there anything else you want to add?
      - Anything else about today?
    routes:
      - { when: command, next: close }
      - { when: has_more, spend: [repairs, coaxing], record: reflection, text: "Go ahead, what’s on your mind?" }
      - &changed
        when: revision
        set: { item: "{revision}" }
        text: Okay, I’ve put down “{item}”.
        next: close
      - { <<: *changed, when: proposal and not item, set: { item: "{proposal}" } }
      - { when: request == 'privacy', text: Coaches and admins can read this. Teammates can’t., next: close }
      - when: low
        text: That sounds hard. A coach may not read this soon, so it’s worth telling someone in person.
        next: close
      - { when: not brief and stance == 'cooperative', text: "I’ve kept that with the rest, where your coach can read it.", next: close }
    fallback: close

  close:
    type: branch
    record: reflection
    routes:
      - when: item
        text:
          - Thanks for talking it through. I’ll ask how it went next time. See you!
          - That’s it for today. I’ll check in on your one thing after the next meeting.
          - Thanks for the time. Curious to hear how it goes. See you next meeting.
          - All done. I’ll bring your one thing up next time. Take care.
        next: end
    fallback:
      text: ["Thanks for stopping by. See you after the next meeting.", "That’s it for today. Take care."]
      next: end
  leave_early:
    type: tutor_message
    record: reflection
    outcome: finished_early
    text:
      - No problem, we’ll stop here. What you wrote is saved. See you next meeting.
      - Okay, that’s it for today. Thanks for stopping by.
    next: end
