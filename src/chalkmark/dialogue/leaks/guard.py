"""The guard that reviews each sentence of a reply against the answers that are kept back."""

from collections.abc import Sequence

from chalkmark.core.models import Said
from chalkmark.dialogue.guards import Action, KnownAnswer, Ruling, Sentence
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.leaks.detector import Detector
from chalkmark.dialogue.leaks.policy import policy_for

_OBJECTION = (
    "It gave away the answer. Do not state the result in any form or work the last step. "
    "Give one hint, or ask one question, that helps the student to take the next step."
)


class LeakGuard:
    name = "leak"

    def __init__(self, withheld: Sequence[KnownAnswer], conversation: Sequence[Said]) -> None:
        self.withheld = withheld
        self._detectors = [Detector(known, _replies_to(known, conversation)) for known in withheld]

    def reveals(self, text: str) -> bool:
        return any(detector.reveals(text) for detector in self._detectors)

    def review(self, sentence: Sentence) -> Ruling | None:
        """The whole reply so far is read, since an answer can be spread over sentences."""
        if not self.reveals(sentence.released + sentence.text):
            return None
        return Ruling(Action.REFUSED if sentence.by_model else Action.DROPPED, _OBJECTION)


def leak_guard(scene: Scene, known_answers: Sequence[KnownAnswer]) -> LeakGuard:
    """A guard for those of `known_answers` that their policy does not yet allow."""
    with scene.site.db.read() as db:
        withheld = [
            known
            for known in known_answers
            if not policy_for(db, scene.course_id, known.assignment_id).allows_solution(
                known.attempts
            )
        ]
    return LeakGuard(withheld, [*scene.history, Said("student", scene.message)])


def _replies_to(known: KnownAnswer, conversation: Sequence[Said]) -> list[str]:
    """The student's messages since the problem was set: an earlier one may share its answer."""
    start = next((at for at, said in enumerate(conversation) if known.problem in said.text), 0)
    return [said.text for said in conversation[start:] if said.speaker == "student"]
