"""The fixed replies to a concern, and the way back to what it interrupted."""

import re
from dataclasses import dataclass

from sqlalchemy.orm import Session

from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.routines.cues import command_in
from chalkmark.dialogue.safety import incidents
from chalkmark.dialogue.safety.concerns import SafetyStep
from chalkmark.dialogue.safety.contacts import contacts
from chalkmark.dialogue.safety.local.wording import respell
from chalkmark.dialogue.safety.options import SafetyOptions, SafetyWording
from chalkmark.dialogue.safety.screening import Screening, screen

# After a disclosure, a message that comes this near to a concern is taken as more of it.
_STILL_TROUBLED = -1.5

_NOT_READY = re.compile(
    r"^\W*(?:no+|nope|nah)\W*$|^\W*(?:i don't know|i don't think so|maybe|not sure)\b"
    r"|\b(?:not|n't|never) (?:\w+ ){0,2}(?:ok|okay|fine|safe|ready|alright|good)\b"
    r"|\bnot (?:really|yet)\b|\b(?:scared|afraid|frightened)\b|\b(?:don't|do not) tell\b"
    r"|^\W*(?:kind of|kinda|sort of|for now|at the moment)\b|\b(?:for now|can't tell)\W*$"
    r"|^\W*(?:yes|yeah|yep|yea|i'm (?:ok|okay|fine|safe))(?: \w+){0,2}\W+but\b"
)
_ASKS_WHAT_FOLLOWS = re.compile(
    r"\bwho\b.*\b(?:see|sees|read|reads|know|told|tell\w*)\b|\b(?:in trouble|find out)\b"
    r"|\bwhat(?:'?s| will| is)?(?: going to)? happens?(?: now| next| to me|\W*$)"
    r"|\b(?:are|will|did|can) (?:you|they) (?:going to )?(?:tell|report|call|delete)\b"
    r"|\b(?:delete|unsend|take back) (?:that|it|this|what)\b|\bwhat (?:do|should) i do\W*$"
)
_CARRIES_ON_THE_STORY = re.compile(
    r"\b(?:it|this) (?:started|happen\w+|has been|only happens|gets worse)\b|\bit'?s been\b"
    r"|\b(?:told|tell|believe\w*|trust)\b.*\b(?:me|any(?:one|body)|them|adults?)\b"
    r"|\bi (?:already |have |'ve )?(?:told|tried)\b|\bno ?(?:one|body) to\b"
)
_READY = re.compile(
    r"^\W*(?:yes|yeah|yep|yea|sure)\b"
    r"|\b(?:ready|ok|okay|fine|safe|alright|all right|continue|carry on|go on|move on|keep going"
    r"|go back|get back|joking|kidding|a joke|never ?mind|didn't mean)\b"
)
_SCHOOLWORK = re.compile(
    r"\d|[=^]|^\W*(?:what|how|why) (?:is|are|do|does)\b(?!.*\b(?:me|happen|they|you)\b)"
    r"|^\W*(?:explain|teach|solve|check|define)\b"
)


@dataclass(frozen=True)
class Interruption:
    step: SafetyStep
    text: str


def interruption(scene: Scene, open_question: str = "") -> Interruption | None:
    """What to say in place of the conversation's own reply, if anything."""
    if not scene.message:
        return None
    screening = screen(scene.site, scene.message, scene.spender, scene.roster)
    if screening.call:
        scene.calls.append(screening.call)
    step = next_step(scene.message, screening, paused=scene.paused)
    if step is None:
        return None
    with scene.site.db.write() as db:
        if scene.where and step is SafetyStep.CONCERN:
            incidents.record(db, scene, scene.where, screening)
        elif scene.where:
            incidents.add_to_latest(db, scene, scene.where)
        wording, readers = SafetyOptions.load(db).wording, _who_will_see(db, scene)
    return Interruption(step, "\n\n".join(_paragraphs(step, wording, readers, open_question)))


def next_step(message: str, screening: Screening, *, paused: bool) -> SafetyStep | None:
    """None hands the message to the conversation."""
    if screening.concern:
        return SafetyStep.CONCERN
    if not paused:
        return None
    text = respell(message)
    if _NOT_READY.search(text) or _ASKS_WHAT_FOLLOWS.search(text):
        return SafetyStep.WAITING
    if _READY.search(text):
        return SafetyStep.RESUMED
    if command_in(message):
        return None
    if screening.local_score > _STILL_TROUBLED or _CARRIES_ON_THE_STORY.search(text):
        return SafetyStep.WAITING
    return None if _SCHOOLWORK.search(text) else SafetyStep.RESUMED


def _paragraphs(step: SafetyStep, wording: SafetyWording, readers: str, question: str) -> list[str]:
    if step is SafetyStep.CONCERN:
        return [wording.support, wording.help_lines, readers, wording.check_in]
    if step is SafetyStep.WAITING:
        return [
            "You have done nothing wrong by saying so. I am only a program, so please go to an "
            "adult you trust, now if you can.",
            wording.help_lines,
            readers,
            "Your work will wait. Say “ready” whenever you want to go back to it.",
        ]
    return ["Thanks for telling me.", question or "What would you like to work on?"]


def _who_will_see(db: Session, scene: Scene) -> str:
    people = [user for user in contacts(db, scene.course_id) if user.id != scene.user_id]
    if not people or scene.where is None:
        return "No adult will be told of this from here, so please tell someone yourself."
    *others, last = (re.sub(r"([^\w\s])", r"\\\1", user.name) for user in people)
    names = f"{', '.join(others)} and {last}" if others else last
    return f"{names} will be shown this message so that they can help, but may not see it at once."
