"""Reads and compares mathematics. Pure: no database, network or model."""

from chalkmark.maths.comparison import Equality
from chalkmark.maths.equality import equal
from chalkmark.maths.errors import LimitError, MathsError, ReadError
from chalkmark.maths.limits import Limits
from chalkmark.maths.printing import to_latex, to_text
from chalkmark.maths.reading import Fragment, find_maths, read

__all__ = [
    "Equality",
    "Fragment",
    "LimitError",
    "Limits",
    "MathsError",
    "ReadError",
    "equal",
    "find_maths",
    "read",
    "to_latex",
    "to_text",
]
