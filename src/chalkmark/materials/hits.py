"""What a search gives back."""

from dataclasses import dataclass

from chalkmark.materials.passages import Passage


@dataclass(frozen=True, slots=True)
class Hit:
    passage: Passage
    score: float


@dataclass(frozen=True, slots=True)
class Found:
    """The best hits first. `covered` says whether the course treats the question at all."""

    hits: list[Hit]
    covered: bool


@dataclass(frozen=True, slots=True)
class Quote:
    """One sentence of a passage, as Markdown, with any formula that completes it."""

    passage: Passage
    text: str
    score: float
    garbled: bool = False
