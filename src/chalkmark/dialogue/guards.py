"""Guards review each sentence before the student sees it."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from pydantic import BaseModel


@dataclass(frozen=True)
class Sentence:
    """`released` is the reply so far, for faults that span sentences."""

    text: str
    released: str
    by_model: bool


class KnownAnswer(BaseModel):
    """An answer that the student should reach unaided."""

    problem: str
    answer: str
    attempts: int = 0
    assignment_id: str | None = None
    """Whose answer policy applies, if not the course's."""
    accepted: tuple[str, ...] = ()
    """Other wordings of the answer."""


class Action(StrEnum):
    MENDED = "mended"
    DROPPED = "dropped"
    REFUSED = "refused"


@dataclass(frozen=True)
class Ruling:
    """A mended sentence goes on as `text`. A dropped one is left out. A refused one ends the
    model's draft, and the model is told `reason`, so that must give nothing away."""

    action: Action
    reason: str
    text: str = ""


class Guard(Protocol):
    @property
    def name(self) -> str: ...

    def review(self, sentence: Sentence) -> Ruling | None:
        """None lets the sentence through."""


class RepetitionGuard:
    """Small models loop, and a second draft often starts again from the top."""

    name = "repetition"

    def review(self, sentence: Sentence) -> Ruling | None:
        said, released = _gist(sentence.text), _gist(sentence.released)
        opens_alike = released.startswith(said) and said.strip()
        if sentence.by_model and (opens_alike or (said.count(" ") > 5 and said in released)):
            return Ruling(Action.DROPPED, "It has been said already.")
        return None


def _gist(text: str) -> str:
    words = re.findall(r"\w+|[-+=<>/^]", re.sub(r"\[[S^]\d+\]", "", text).casefold())
    return f" {' '.join(words)} "
