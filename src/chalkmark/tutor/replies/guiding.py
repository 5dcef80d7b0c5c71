"""Replies that find the student's way: small talk, the course's outline, and plans."""

from chalkmark.dialogue.kinds import Offer, Script
from chalkmark.materials.markup import escape
from chalkmark.tutor.quoting.numbered import place_of
from chalkmark.tutor.replies import offers
from chalkmark.tutor.replies.voice import Voice

_TITLES_SHOWN = 12
_STEPS_SHOWN = 8
_PLACES_OFFERED = 4


def converse(voice: Voice) -> Script:
    return Script([voice.line(voice.move.act)], offers=offers.in_passing(voice.signals, voice.move))


def outline(voice: Voice) -> Script:
    items = [f"- {escape(title)}" for title in voice.signals.titles]
    return Script(
        [voice.line("outline"), _cut(items, _TITLES_SHOWN), voice.line("question_outline")],
        offers=[offers.PLAN],
    )


def ask_which_exercise(voice: Voice) -> Script:
    places = list(dict.fromkeys(place_of(each.passage) for each in voice.signals.exercises))
    if len(places) == 1:
        return Script([voice.line("ask_for_problem")])
    asked = voice.message.strip(" ?.!")
    return Script(
        [voice.line("ask_which_exercise")],
        offers=[Offer(label=f"{asked} in {place}") for place in places[:_PLACES_OFFERED]],
    )


def propose(voice: Voice) -> Script:
    steps = voice.signals.plan.steps if voice.signals.plan else ()
    items = [
        f"{number}. **{escape(concept.name)}.** {escape(why)}"
        for number, (concept, why) in enumerate(steps, start=1)
    ]
    return Script(
        [voice.line("propose"), _cut(items, _STEPS_SHOWN), voice.line("question_plan")],
        offers=[Offer(label="Use this plan"), Offer(label="No thanks")],
    )


def explain_obstacle(voice: Voice) -> Script:
    return Script([voice.line("no_plan", reason=escape(voice.signals.obstacle))])


def _cut(items: list[str], most: int) -> str:
    rest = f"…and {len(items) - most} more.\n\n" if len(items) > most else ""
    return "\n".join(items[:most]) + f"\n\n{rest}"
