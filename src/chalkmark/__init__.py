"""Chalkmark, a self-hosted tutor for a whole course."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chalkmark.marking import check
    from chalkmark.maths import MathsError, equal

__all__ = ["MathsError", "check", "equal"]

_HOMES = {"check": "marking", "equal": "maths", "MathsError": "maths"}


def __getattr__(name: str) -> object:
    """Mathematics is loaded on first use, so that the command line starts at once."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
