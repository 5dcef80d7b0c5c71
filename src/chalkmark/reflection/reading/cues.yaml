# Patterns, separated by commas, for lower-case words without punctuation or apostrophes.
we: we, us, our, weve, were all
others: >
  every(one|body), some(one|body), no ?(one|body), any(one|body), people, each other, together,
  \w*team\w*, captain, mentors?, coach, leads?, seniors?, juniors?, freshm[ae]n, rookies?, partner,
  group, he, she, they, him, her, them, me and, and i, both, all of us, half of us, the others?,
  \w+ of us, programmers?, builders?, drivers?, kids?, guys?
talking: >
  talk\w*, told, tell\w*, ask\w*, said, says?, discuss\w*, explain\w*, show(ed|ing), listen\w*,
  messag\w+, text\w*, post\w+, chat, discord, slack, help\w*, argu\w+, yell\w*, taught, handed,
  pair\w*, suggest\w*, mention\w*, pointed out, remind\w*, called, communicat\w+, interrupt\w*
steering: >
  agree\w*, decid\w+, vot(e|ed|ing), huddle\w*, regroup\w*, check(ed|ing)? in, stand ?up, debrief\w*,
  split\w*, divid\w+, assign\w*, priorit\w+, replan\w*, went (over|through|around|round), compromis\w+,
  (white)?board, checklist, list, trello, timer, switch\w*, swap\w*, (took|take) (a break|turns),
  stopped (and|to), same page, rotat\w+, review\w*, cheer\w*, encourag\w+, settled, picked, chose,
  made sure, (got|came|sat|met) (back )?(together|down|up)
trouble: >
  broke\w*, fail\w*, wrong, stuck, mess\w*, chao\w+, confus\w+, argu\w+, f[io]u?ght\w*, (yell|shout)\w* at,
  frustrat\w+, annoy\w+, mad, upset, angry, tense, stress\w+, ignor\w+, wast\w+, behind, late, lost,
  forg[eo]t\w*, ran out, redo, redid, twice, kept \w+ing, no ?(one|body) (\w+ )?(knew|told|was|had|did|said),
  (didnt|couldnt|wouldnt|wasnt|werent|never|not) (\w+ )?(hear|know|work\w*|fit|tell|told|listen\w*|finish\w*|agree|talk\w*|get|show|help\w*|ask\w*|check\w*|sure what),
  disagree\w*, left out, took over, (stood|sat|standing|sitting) around, on (their|his|her) phones?,
  gave up, fell apart, snapped, crash\w*, jam\w*, fried, burn\w+, stripped, disaster, blam\w+, awkward,
  tired, bored, miscommunicat\w+, turn(ed|s) out, too long, forever, ha[ds] no idea, talk\w* over, missing, rush\w+
averted: >
  no ?(one|body) (\w+ )?(argu\w+|f[io]u?ght\w*|forg[eo]t|complain\w+|disagree\w*|yell\w*|mad|upset|confused|stuck|left out|bored|lost|late),
  (no|without|never|didnt|wasnt|werent|not) (any |even |really |get |too )?(argu\w+|f[io]u?ght\w*|forg[eo]t\w*|disagree\w*|confus\w+|stress\w*|stuck|wast\w+|yell\w*|mad|tense|awkward|behind),
  nothing (broke|went wrong|failed)
imagined: would(nt)? (have|probably|notice|know|see|say|tell|ask), (wed|theyd|wouldve), probably, if
going_well: >
  worked, finally, finished, got it, fixed, solved, figured, smooth\w*, on track, ahead, excited,
  hyped?, happy, proud, fun, helped, clicked, nailed, faster, saved, cheer\w*, pumped, buzzing, trust, easy, easier, laugh\w*, knew what
nothing: >
  ^nothing, ^not really, ^none, nothing (\w+ )?(happened|changed|came up|went|special|stood|major|to),
  no (\w+ )?(problems?|issues?|changes?|drama|conflicts?|arguments?|surprises|disagreements?|need),
  (didnt|never|not) (\w+ )?(need|have to|had to|change|come up|came up), as (usual|always|normal), same as,
  normal, regular, uneventful, the usual, wasnt any\w*, werent any, already knew, just knew
vague: >
  fine, good, ok, okay, alright, stuff, things, whatever, i guess, (dont|do not) (know|remember), ^no (idea|clue),
  dunno, not sure, kinda, sure, meh, teamwork, pretty much
machine: >
  motors?, gear\w*, servos?, sensors?, encoders?, pid, code, wir(e|es|ing), chassis, drivetrain, intake,
  arm, claw, lift, shooter, auto\w*, cad, bolts?, screws?, battery, bracket, wheels?, belt, chain,
  voltage, loop, camera, print\w*, solder\w*, ratio, mount\w*, firmware, bug, function, gyro,
  modules?, odometry, oscillat\w+, overshoot\w*, tun(e|ed|ing), shafts?, axles?, rollers?, pulleys?,
  sprockets?, torque, pneumatics?, solenoids?, calibrat\w+, feedforward, limelight, turret, elevator,
  repo, compil\w+, \d+ ?(mm|cm|v|rpm|ms|amps?|degrees)
puzzled: >
  (do|did|does) (you|that|this|it) mean, you mean, wdym, huh, ^what$, meaning, rephrase, an example,
  what was (it|mine|that|my \w+), remind me, (forg[eo]t|remember) what (it|i|that) (was|said|picked),
  (dont|do not) (get|understand) (it|the question|what|this), are you asking, ^(like|as in) .* or,
  supposed to (say|write|put|answer), (do|should) i (say|write|put|talk), does .* count, ^which
unwilling: >
  (dont|do not) (want|wanna|care|feel like), pointless, stupid, dumb, waste of (my )?time, have to do this,
  (i )?already (said|told|answered), leave me, your business, who cares, so many questions, not (telling|answering|doing),
  rather not, go home, done yet, almost (done|over), shut up, (this|these) (is|are), stop asking, how (many|much) (more|longer), cringe
sarcasm: wow, oh (yeah|sure|great|yes), totally, obviously, thrilling, so (fun|deep|much fun), yay, shocker, love (that|this|how)
elsewhere: >
  homework, essay, test tomorrow, movie, game, minecraft, fortnite, tiktok, youtube, netflix, weekend,
  dinner, lunch, dog, cat, birthday, song, joke, favou?rite, weather, prom, soccer, football, basketball
to_the_guide: (can|could|do|did|are|have|will|would) you, how (do|can|should) i, tell me, whats (the|a|your)
