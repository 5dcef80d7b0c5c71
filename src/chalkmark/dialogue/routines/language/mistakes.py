from collections.abc import Iterable
from difflib import get_close_matches

from chalkmark.core.web import Schema


class RoutineMistake(Schema, frozen=True):
    """A routine that has only warnings still runs."""

    line: int
    message: str
    is_warning: bool = False


def closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word.lower(), list(known), n=1, cutoff=0.75)), None)


def did_you_mean(word: str, known: Iterable[str], plural: str) -> str:
    names = sorted(known)
    if match := closest(word, names):
        return f"Did you mean “{match}”?"
    return f"The {plural} are: {', '.join(names)}." if names else f"There are no {plural}."
