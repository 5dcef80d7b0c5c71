from abc import ABC, abstractmethod
from dataclasses import dataclass

from chalkmark.dialogue.leaks.reading import Reading


class Secret(ABC):
    """One thing that a reply must not tell: an answer, a part of it, or another form of it."""

    @abstractmethod
    def told_in(self, reply: Reading) -> bool: ...

    def offered_in(self, message: Reading) -> bool:
        """Whether the student puts it forward as their own answer."""
        return self.told_in(message)

    def abandoned_in(self, message: Reading) -> bool:
        """Whether the student arrives at something else."""
        return False


@dataclass(frozen=True)
class AnyForm(Secret):
    """Forms of one answer. A student who has given one may be told the others."""

    forms: list[Secret]

    def told_in(self, reply: Reading) -> bool:
        return any(form.told_in(reply) for form in self.forms)

    def offered_in(self, message: Reading) -> bool:
        return any(form.offered_in(message) for form in self.forms)

    def abandoned_in(self, message: Reading) -> bool:
        return any(form.abandoned_in(message) for form in self.forms)
