"""Whether a text gives away one known answer. Pure: no database, network or model."""

from collections.abc import Sequence
from functools import cached_property

from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.leaks.reading import Reading
from chalkmark.dialogue.leaks.secrets import secrets_of
from chalkmark.dialogue.leaks.secrets.secret import Secret
from chalkmark.maths import MathsError, budget

_SECONDS = 10


class Detector:
    def __init__(self, known: KnownAnswer, student_messages: Sequence[str] = ()) -> None:
        self._known = known
        self._messages = [Reading(message) for message in student_messages]

    def reveals(self, text: str) -> bool:
        """A text that is too long or too deeply nested to examine is taken to."""
        try:
            with budget.allow(_SECONDS):
                reply = Reading(self._without_problem(text))
                return any(
                    secret.told_in(reply) and not self._student_gave(secret, reply)
                    for secret in self._secrets
                )
        except (MathsError, RecursionError):
            return True

    def _without_problem(self, text: str) -> str:
        """The problem may always be set again, though the answer is among its choices."""
        problem = self._known.problem.strip()
        return text.replace(problem, "\n") if " " in problem else text

    @cached_property
    def _secrets(self) -> list[Secret]:
        return secrets_of(self._known, self._messages)

    def _student_gave(self, secret: Secret, reply: Reading) -> bool:
        """An answer that the student has since moved away from may be confirmed, but no more."""
        for message in reversed(self._messages):
            if secret.offered_in(message):
                return True
            if secret.abandoned_in(message) and not reply.confirms:
                return False
        return False
