"""How much a written number may have been rounded."""

from collections.abc import Callable
from fractions import Fraction

from chalkmark.maths.tree import Number


def figures(number: Number) -> int:
    """Significant figures. The zeros that end a whole number are not counted."""
    mantissa = number.text.partition("e")[0]
    digits = mantissa.replace(".", "").lstrip("0")
    return len(digits if "." in mantissa else digits.rstrip("0"))


def is_decimal(number: Number) -> bool:
    return "." in number.text or "e" in number.text


def last_place(number: Number) -> Fraction:
    """The size of a 1 in the last digit written."""
    mantissa, _, exponent = number.text.partition("e")
    return Fraction(10) ** (int(exponent or 0) - len(mantissa.partition(".")[2]))


def measured_place(number: Number) -> Fraction:
    """As `last_place`, but 6300 may be rounded to the hundred. Two figures are always meant."""
    if is_decimal(number) or not number.text:
        return last_place(number)
    return Fraction(10) ** max(0, len(number.text) - max(2, figures(number)))


def half_place(rounded: Callable[[Number], bool]) -> Callable[[Number], Fraction]:
    """Slack of half the last place, for the numbers that may be `rounded`."""
    return lambda number: last_place(number) / 2 if number.text and rounded(number) else Fraction(0)
