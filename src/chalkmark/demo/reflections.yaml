# Invented, and oldest first. The same snag in planning comes up three weeks running.
- student: Sam Student
  weeks_ago: 2
  replies:
    goals: We wanted to film three runs of the car and get a position graph
    goals_shared: Ida wrote it on the whiteboard and we all agreed
    Goals answer: It was up there the whole time so we could point at it
    plan: Mo and I did the filming while the others measured the track
    plan_shared: Nobody told us they had switched to centimetres so we did it twice
    noticed: Fran saw that our car was going 300 metres a second
    responded: We stopped and redid the table together
    adapting: Nothing else really changed
    adapting_shared: We didn't need to, there were no problems
    Adapting answer: Someone would probably have shouted across the room
    motivation: Everyone cheered when the graph came out smooth
    Motivation answer: Noor kept us laughing while we redid the table
    evaluation: We listened to each other more than usual
    commit: I will agree on units with everyone before we start
    anything_else: No, that is all
- student: Ida Imagina
  weeks_ago: 1
  replies:
    goals: Fit a curve to the position data and differentiate it
    goals_shared: We talked it over at the start and voted
    Goals answer: Everyone got a turn to say what they thought
    plan: We split into two pairs, one for the fit and one for the poster
    plan_shared: Nobody said who had which half so two of us did the same fit
    noticed: Mo looked over and saw the same graph on my screen
    responded: We compared them and then Mo moved to the poster
    motivation: We were tired but everyone laughed when the two fits matched
    Motivation answer: Mo made a joke of it straight away
    evaluation: We should write down who is doing what
    commit: Yes, that one
    anything_else: No thanks
- student: Sam Student
  weeks_ago: 1
  replies:
    last_time: Yes, we did it first thing and it helped us avoid redoing the table
    goals: We wanted to get the velocity graph from the fitted curve
    goals_shared: Ida suggested it and we all voted for it
    Goals answer: She asked each of us before writing it down
    adapting: The fit took too long so we agreed to leave the poster for later
    adapting_shared: Noor called everyone over and we decided together
    Adapting answer: She was keeping an eye on the clock for us
    motivation: People were happy once we had one thing to focus on
    Motivation answer: We stopped trying to do two jobs at once
    evaluation: We changed course quickly when we talked as a group
    commit: Next time I will check in with the poster pair halfway through
    anything_else: No, that is all
- student: Ida Imagina
  weeks_ago: 0
  replies:
    last_time: We only did it for the first half and then forgot to keep it up
    goals: Work out the top speed and finish the poster
    goals_shared: We went through the list together when we came in
    Goals answer: The list was still on the board from last week
    plan: Fran and I took the poster and the others took the calculation
    plan_shared: Nobody told Noor what her part was so she was stuck waiting
    noticed: She asked us what she was supposed to be doing
    responded: We stopped and gave her the acceleration graph
    motivation: Everyone was excited to see the poster come together
    Motivation answer: We could all see our own part on it
    evaluation: We helped each other a lot once we knew who needed it
    commit: I will ask everyone to say their job out loud
    anything_else: No, that is all
