"""Turns everyday ways of giving an answer into ones that read as mathematics."""

import re

from chalkmark.maths import equal
from chalkmark.maths.tree import Expr, Relation, symbols
from chalkmark.maths.units import has_dimension, is_unit, units_in
from chalkmark.practice.exercises.exercise import Exercise
from chalkmark.practice.exercises.stated import value_side

_NUMBER = r"[-−]?\d+(?:[./]\d+)?"
_HEDGE = re.compile(
    r"(\d\S*?)[ ,]+\(?i (?:think|guess|believe|hope|reckon)\b[^\d=\n]*$", re.IGNORECASE
)
_VALUES_IN_A_ROW = re.compile(rf"(?:[a-z] ?= ?{_NUMBER}(?: +|$)){{2,}}", re.IGNORECASE)
_PER_SECOND = re.compile(r"(?<![a-z])ms(?=\^[{(]?[-−]|⁻)")
_CELSIUS = re.compile(
    r"(?<=\d) ?(?:(?:°|deg(?:rees?)?)(?: ?c(?:elsius)?)?|c|celsius)\.?$", re.IGNORECASE
)
_TRAILING_UNIT = re.compile(
    r"(?:(?<=[\dπ])|(?<=pi)) *(?:(?:square|cubic) )?(?P<unit>[a-z]+)(?:\^[23]|[²³])?"
    r"(?:(?:/| per | an? )[a-z]+)?\.?$",
    re.IGNORECASE,
)
_COMPARISONS = {
    "≥": "at least|(?:greater|more|bigger) than or equal to|no less than",
    "≤": "at most|(?:less|smaller) than or equal to|no more than",
    ">": "(?:greater|more|bigger|larger) than|above",
    "<": "(?:less|smaller|lower) than|below",
}
_OR_BEYOND = {"≥": "more|greater|above|higher", "≤": "less|smaller|below|lower"}


def rephrased(reply: str, exercise: Exercise, key: Expr) -> str:
    reply = _HEDGE.sub(r"\1", reply)
    if _VALUES_IN_A_ROW.fullmatch(reply):
        return re.sub(r"(?<=\d) +(?=\w ?=)", " and ", reply)
    if isinstance(key, Relation) and value_side(key) == key and len(symbols(key)) == 1:
        return _as_inequality(reply, *symbols(key))
    if exercise.answer.endswith("°C"):
        return _CELSIUS.sub(" °C", reply)
    if has_dimension(key):
        return _PER_SECOND.sub("m s", reply)
    unit = None if units_in(key) or symbols(value_side(key)) else _TRAILING_UNIT.search(reply)
    return reply[: unit.start()] if unit and _is_asked_in(unit["unit"], exercise) else reply


def _as_inequality(reply: str, name: str) -> str:
    subject = rf"(?:\b{re.escape(name)} )?(?:(?:is|must be|has to be) )?"
    wordings = {
        **{
            rf"\b(?:{words}) ({_NUMBER})": rf"{name} {sign} \1"
            for sign, words in _COMPARISONS.items()
        },
        **{
            rf"({_NUMBER}) or (?:{words})": rf"{name} {sign} \1"
            for sign, words in _OR_BEYOND.items()
        },
        rf"between ({_NUMBER}) and ({_NUMBER})(?! incl)\b": rf"\1 < {name} < \2",
    }
    for wording, written in wordings.items():
        reply = re.sub(subject + wording, written, reply, flags=re.IGNORECASE)
    return reply


def _is_asked_in(unit: str, exercise: Exercise) -> bool:
    """“How many litres?” has a bare number for its key, and “145 L” for an answer."""
    words = set(re.findall(r"(?<![\\\w])[a-z]{4,}", exercise.statement))
    if unit.lower() in words or re.search(
        rf"(?:fraction|units) of \W?{unit}\b", exercise.statement
    ):
        return True
    stated = filter(is_unit, words) if is_unit(unit) else ()
    return any(equal(f"1 {unit}", f"1 {word}").equal for word in stated)
