"""How much input is accepted, and how long it may take."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    steps: int = 200
    characters: int = 20_000
    """In a whole solution."""
    expression_characters: int = 5_000
    nesting: int = 100
    seconds: float = 3.0
    """For one piece of symbolic work. A subject's time budget bounds the whole solution."""


DEFAULT_LIMITS = Limits()
