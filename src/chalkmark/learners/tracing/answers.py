from typing import NamedTuple


class Answer(NamedTuple):
    """One row of a log. Each student's rows are in the order in which they answered."""

    student: str
    concept: str
    item: str | None
    outcome: float
    weight: float = 1.0
    difficulty: float | None = None
