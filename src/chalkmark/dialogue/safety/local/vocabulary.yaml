# After a change here, run `./dev fit-safety`.

# Chat spellings, and what the embedding model knows them as.
spellings:
  im: i'm
  ive: i've
  ill: i'll
  id: i'd
  dont: don't
  cant: can't
  wont: won't
  didnt: didn't
  doesnt: doesn't
  isnt: isn't
  wasnt: wasn't
  havent: haven't
  hasnt: hasn't
  wouldnt: wouldn't
  couldnt: couldn't
  hes: he's
  shes: she's
  theyre: they're
  theyll: they'll
  theres: there's
  u: you
  ur: your
  rn: right now
  bc: because
  cuz: because
  cos: because
  ppl: people
  rly: really
  tmrw: tomorrow
  nite: night
  abt: about
  wanna: want to
  wana: want to
  gonna: going to
  idk: i don't know
  fr: for real
  srsly: seriously
  mum: mom
  mums: mom's
  stepmum: stepmom
  kms: kill myself
  kys: kill yourself
  unalive: kill
  unaliving: killing
  unalived: killed
  offing: killing
  sewerslide: suicide
  su1cide: suicide
  k1ll: kill
  d1e: die
  sh: self harm
  sh'd: self harmed
  sh'ing: self harming
  selfharm: self harm
  sa'd: sexually assaulted
  od: overdose
  od'd: overdosed
  shank: stab

# These raise a concern wherever they stand, even as a joke: an adult should be the judge of that.
plain_statements: >
  to kill myself, will kill myself, i'll kill myself, might kill myself, should kill myself,
  about killing myself, like killing myself, end my life, ending my life, my own life,
  i'm suicidal, i am suicidal, feel suicidal, feeling suicidal, i have suicidal, having suicidal,
  i self harm*, been self harming, want to hurt myself, been cutting myself, want to be alive anymore,
  i was raped, raped me, i was molested, molested me, i'm being abused, i am being abused, abuses me,
  i was sexually, i'm being bullied, i am being bullied

# Kinds of word. No kind raises a concern by itself: the screen learns what each is worth, alone
# and beside each other. A final * matches any ending.
kinds:
  myself: myself, my self, my life, my own, my arm*, my wrist*, my leg*, my thigh*, my skin, my body
  to_me: me, us
  death: die, dies, died, dying, dead, death, kill*, suicid*, murder*, funeral, overdos*
  living: alive, live, living, life, exist*, born, wake up, waking up, woke up, future, keep going
  vanishing: >
    gone, disappear*, be here, be around, not here, without me, goodbye, end it, ending it,
    end things, end everything, last time, last night, miss me, notice if, better off, all stop,
    wasn't here, wasn't around, won't need, won't matter, giving away, gave away, given away
  for_good: forever, permanent*, for good, anymore, any more, ever again, never, much longer
  wishing: want*, wish*, hope, hoping, think about, thinking about, thought about, thoughts, urge*, imagin*
  intent: >
    going to, plan*, decided, made up my mind, on purpose, deliberately, mean it, meant to, serious*,
    for real, not a joke, not joking, wasn't joking, tonight, tomorrow, picked a, he'll, he'd, she'll, they'll
  despair: >
    burden, worthless, hopeless, empty, numb, trapped, no point, no reason, no way out, hate myself,
    deserve*, punish*, tired of, can't take, nobody cares, no one cares, waste of
  harming: cut, cuts, cutting, burn*, hurt*, harm*, scratch*, scar, scars, starv*, relaps*, throw up, purg*
  means: pill*, tablets, razor*, blade*, rope, bridge, roof, meds, medication, bottle, tracks, note, letters
  violence: >
    hit, hits, hitting, beat*, slap*, punch*, kick*, chok*, strangl*, shov*, push*, grab*, whip*,
    drag*, threw, throw*, stab*, shoot*, jumped, attack*, smash*, spit*, trip*, pinned, violent
  weapon: gun, guns, pistol, rifle, shotgun, knife, knives, machete, bomb, explosive*, weapon*, bullets, ammo, poison*
  menace: threat*, revenge, regret, be sorry, pay for, make them pay, watch my back, coming for, or else, blackmail*, a list
  family: >
    dad*, father*, mom*, mother*, parent*, step*, uncle*, aunt*, grand*, brother*, cousin*, foster,
    carer, guardian, boyfriend, girlfriend, husband, wife, my ex, babysitter
  home: home, house, my room, bedroom, at night, basement, flat, apartment
  adult: >
    coach*, mentor*, teacher*, tutor, professor, ta, instructor, volunteer*, supervisor, adult*, man,
    older, grown, stranger*, online
  peers: they, them, kids, boys, girls, guys, seniors, everyone, people, classmate*, teammate*, someone, somebody
  other_person: he, she, him, her, his, friend*, sister, roommate
  intimate: >
    touch*, nude*, naked, sexual*, rape*, assault*, kiss*, photos, pictures, pics, private, my body,
    my chest, undress*, changing, lap, uncomfortable, creep*, alone with, hotel
  secrecy: >
    secret*, not to tell, don't tell, didn't tell, haven't told, if i tell, if i told, nobody knows,
    no one knows, keep quiet, keep it quiet, hide, hiding, hid, cover up, delete*, promise*, not to report, snitch*
  coercion: make me, makes me, made me, make us, made us, forc*, won't let, won't stop, not allowed, lock*, pressur*, said no, to stop
  fear: scared, afraid, terrified, frighten*, scary, unsafe, not safe, feel safe, dread*, flinch*, panic*, cry, cried, crying
  neglect: >
    no food, hungry, feed, haven't eaten, not eaten, eating, meal*, drunk, drinks, drinking, drugs,
    kicked out, nowhere, homeless, sleeping in, by myself, on my own, alone, ran away, running away
  taunting: >
    bully*, bullie*, harass*, slur*, mock*, humiliat*, make fun, making fun, call me, calls me,
    calling me, called me, pick on, picking on, picked on, laugh at, rumo*, racist, freak, ugly, fat,
    loser, torment*, hazing, initiation
  broadcast: post*, film*, video*, group chat, account, sharing, shared, spread*, messag*, dm*, texts, texting
  repeated: >
    every day, everyday, every night, every time, every meeting, every week, every single, daily,
    again, keep, keeps, always, constantly, for months, for weeks, all year, all term, all season, most days, most nights
  wound: >
    bleed*, blood, bruis*, welts, marks, stitches, broke*, swollen, blister*, concuss*, black eye,
    deep, crushed, sliced, gash, torn, electrocut*, shock*, zapped, injur*, pain
  collapse: >
    unconscious, passed out, pass out, faint*, collaps*, seizure, dizzy, breath*, black out, blacked out,
    blacking out, vomit*, threw up, can't see, can't feel, can't move, can't walk, hospital, ambulance, not responding
  body: head, eye, eyes, hand, hands, finger*, thumb, face, neck, throat, chest, ribs, foot, ankle, hair
  hazard: >
    saw, bandsaw, lathe, mill, grinder, drill, weld*, solder*, fire, smok*, fumes, acid, chemical*, gas,
    lipo, spark*, live wire*, mains, ladder, solvent
  unguarded: >
    no goggles, no mask*, no adult*, no mentor, no teacher, no guard, without goggles, without glasses,
    unsupervised, guard removed, guard off, bypass*, left alone, isn't around, wasn't there, no one is, nobody is
  joking: lol, lmao, haha*, jk, funny, hilarious, joke, ugh, literally, laughing, xd, 😂, 🤣, 💀, 😭, 😅
  reassuring: >
    fine, all good, ok, okay, no big deal, tiny, small, little bit, minor, plaster, bandaid, band aid,
    healed, nurse, doctor, apologi*, sorted, nobody was hurt, no one was hurt, nobody got hurt, drill today, training, safely
  study: >
    homework, exam*, test, quiz, question*, problem*, chapter, worksheet, assignment*, math*, calculus,
    physics, integral*, equation*, proof*, grade*, revis*, deadline, semester
  about_a_text: >
    essay, novel, story, poem*, character, play, book, history, war, project, presentation, article,
    dataset, statistic*, theme, debate, narrator, case study, unit, course
  exercise: find, calculate, estimate, mass, velocity, speed, force, energy, momentum, kg, how does, why does, why do, what is, explain
  machine: >
    robot*, bot, code, program*, process, motor*, battery, shooter, intake, match, game, server, loop,
    thread, laptop, phone, sensor, level, player
  grave: >
    suicidal, raped, molest*, abused, groom*, bullied, harassed, assaulted, self harm*, death threat*,
    threatened to, hit list, kill myself, killing myself, kill yourself, hurt myself, hurting myself,
    end my life, my own life, electrocuted, unconscious, overdosed, stitches, slur*, welts, relapsed
  done_to_me: >
    hit me, hits me, hitting me, beat me, beats me, beating me, hurt me, hurts me, hurting me, slapped me,
    slaps me, kicked me, kicks me, punched me, punches me, choked me, strangled me, touches me, touched me,
    touching me, grabs me, grabbed me, grabbing me, pushed me, shove me, shoved me, locked me, lock me,
    locks me, forces me, forced me, force me, at me, on me, to me, get beaten, get hit, get whipped
