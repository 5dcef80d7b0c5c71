"""The buttons under a reply."""

from chalkmark.dialogue.kinds import Offer
from chalkmark.tutor.signals import Act, Move, Named, Signals
from chalkmark.tutor.understanding.utterance import Want

PLAN = Offer(label="What should I study next?")
_FOLLOW_UPS = {
    Want.EXAMPLE: Offer(label="Give me an example"),
    Want.REASON: Offer(label="Why?"),
    Want.MORE: Offer(label="Tell me more"),
}


def lesson(concept: Named) -> Offer:
    return Offer(
        label=f"Lesson: {concept.name}", path=f"practice/start/lesson?concept={concept.id}"
    )


def practice(concept: Named | None) -> Offer:
    if concept is None:
        return Offer(label="Practise", path="practice")
    path = f"practice/start/practice?concepts={concept.id}"
    return Offer(label=f"Practise: {concept.name}", path=path)


def after_explaining(signals: Signals, move: Move) -> list[Offer]:
    concept = signals.concept
    wants_a_lesson = (
        move.act is Act.TEACH or move.want is Want.SIMPLER or not signals.found.extracts
    )
    places = [lesson(signals.gap)] if signals.gap else []
    places += [lesson(concept) if wants_a_lesson else practice(concept)] if concept else []
    follow_ups = [offer for want, offer in _FOLLOW_UPS.items() if want is not move.want]
    return places + follow_ups[:1] if wants_a_lesson else follow_ups + places


def in_passing(signals: Signals, move: Move) -> list[Offer]:
    match move.act:
        case Act.GREET | Act.INTRODUCE | Act.ENCOURAGE:
            return [*([lesson(signals.concept)] if signals.concept else []), PLAN]
        case Act.OFFER_PRACTICE:
            return [practice(signals.concept)]
        case Act.POINT_TO_DATES:
            return [Offer(label="Open Today", path="today")]
        case Act.ADOPT if signals.plan:
            first = [lesson(concept) for concept, _ in signals.plan.steps[:1]]
            return [*first, Offer(label="See your path", path="path")]
        case Act.NOTHING_PENDING | Act.ASK_FOR_TOPIC:
            return [PLAN]
    return []
