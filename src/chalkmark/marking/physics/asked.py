"""What a physics problem asks for, and whether the work has derived it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from chalkmark.marking.goals import MET, OPEN, Progress, Work
from chalkmark.marking.physics.knowns import Kind, Known, kind_in
from chalkmark.marking.physics.laws import Slot, all_slots
from chalkmark.marking.subjects.schema import Subject, first_mention

_QUESTION = re.compile(
    r"\b(?:find|calculate|compute|determine|estimate|evaluate|locate|obtain|work out|"
    r"what|how|where)\b((?:[^.?(]|\.\d)*)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Quantities:
    asked: tuple[tuple[Slot, ...], ...]
    """For each thing asked, the symbols that it could be."""
    givens: tuple[Known, ...]
    steady: frozenset[Kind] = frozenset()
    """What is said to stay constant, and so may cancel."""

    def progress(self, work: Work) -> Progress:
        """Met when laws yield each result, and together the results use every given."""
        found = [known for known in work.knowns if known.position == math.inf]
        unused = [known for known in reversed(found) if known.stated]
        sources: set[float] = set()
        for slots in reversed(self.asked):
            answer = next((x for x in unused if x.kind in {slot.kind for slot in slots}), None)
            if answer is None or not answer.trusted or not self._is_new(answer):
                return OPEN
            unused.remove(answer)
            sources |= answer.sources
        return MET if found[-1].trusted and self.needed() <= sources else OPEN

    def _is_new(self, answer: Known) -> bool:
        return len(self.needed()) < 2 or all(
            (answer.value, answer.kind) != (x.value, x.kind) for x in self.givens
        )

    def needed(self) -> set[float]:
        """A mass is often given only to cancel."""
        masses = [known for known in self.givens if known.kind == kind_in("kg") and known.sources]
        spare = masses if len(masses) == 1 and len(self.givens) > 1 else []
        spare += [known for known in self.givens if known.kind in self.steady]
        return {each for known in self.givens if known not in spare for each in known.sources}


def quantities_asked(problem: str, subject: Subject, givens: Sequence[Known]) -> Quantities | None:
    slots = all_slots(subject)
    parts = [
        part for found in _QUESTION.finditer(problem) for part in re.split(r"\band\b", found[0])
    ]
    asked = tuple(filter(None, (_meant_by(part, slots) for part in parts)))
    held = re.findall(r"constant (pressure|volume|temperature)", problem)
    steady = frozenset(slot.kind for slot in slots for word in held if word in slot.means)
    return Quantities(asked, tuple(givens), steady) if asked and givens else None


def _meant_by(phrase: str, slots: Sequence[Slot]) -> tuple[Slot, ...]:
    places = [(first_mention(phrase, slot.means), slot) for slot in slots]
    first = min((place for place, _ in places if place is not None), default=None)
    if first is None:
        last = phrase.strip(" $").rpartition(" ")[2].strip("$\\")
        return () if re.search(r"\d ", phrase) else tuple(x for x in slots if last in x.spellings)
    # “Kinetic energy” and “potential difference” are one name, whichever word is seen first.
    return tuple(slot for place, slot in places if place is not None and place - first < 11)
