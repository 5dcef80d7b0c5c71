"""Finds what a reply offers as its final answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chalkmark.maths.answers import read_answer
from chalkmark.maths.errors import ReadError
from chalkmark.maths.limits import Limits
from chalkmark.maths.reading import Choices, Fragment, Notation, read_fragments
from chalkmark.maths.reading.fragments import join
from chalkmark.maths.tree import Expr, Relation, Symbol, is_op, literal, number, symbols
from chalkmark.maths.units import without_units
from chalkmark.practice.exercises.judging.forms import is_plain
from chalkmark.practice.exercises.judging.talk import FILLER, asks, denies, is_talk, words_of

_JOINERS = frozenset({",", ";", "and", "or", "$", "quad", "\n"})
_ANNOUNCING = frozenset({"answer", "got", "get", "gives", "therefore", "result", "equals"})
_SMALL_NUMBERS = words_of(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_VERIFYING = re.compile(r"(?im)(?:^|(?<=[.;] ))\W*(?:check(?:ing)?|verify|verification)\b[\s\S]*")
_REASON = re.compile(r"(?i),?\s+\(?(?:because|since|by (?:the|using)|using)\b[^.\n]*[.)]?\s*$")
_ITEM_LABEL = re.compile(r"^\(?[a-z]\)\s+")


@dataclass(frozen=True)
class Claim:
    readings: tuple[Expr, ...]
    """The usual reading first, then others where the notation allows them."""
    is_alone: bool
    """There is no working beside it."""

    @property
    def expr(self) -> Expr:
        return self.readings[0]


def find_claim(reply: str, statement: str, notation: Notation, limits: Limits) -> Claim | None:
    """None for talk. Raises `ReadError` for an answer that cannot be read."""
    text = _ITEM_LABEL.sub("", _VERIFYING.sub("", reply).strip() or reply)
    said = [word for word in words_of(text) if word not in FILLER]
    if len(said) == 1 and said[0] in _SMALL_NUMBERS:
        return Claim((number(_SMALL_NUMBERS.index(said[0])),), is_alone=True)
    if "\\boxed" in text:
        return Claim((read_answer(text, notation, Choices(), limits),), is_alone=False)
    shorter = _REASON.sub("", text)
    text = shorter if read_fragments(shorter, notation, limits=limits) else text
    choices = Choices()
    fragments = read_fragments(text, notation, choices, limits)
    if not (last := _conclusion(fragments)) or not _is_offered(last, text, statement):
        return _in_words(text, limits)
    for fragment in last:
        if fragment.error:
            raise fragment.error
    others = _other_readings(text, notation, choices, limits)
    is_alone = len(last) == len(fragments) and not any(_is_working(each.expr) for each in last)
    return Claim((join(last), *others), is_alone)


def _is_working(expr: Expr | None) -> bool:
    """A chain of equalities, or a calculation such as `45/9 = 5`."""
    return isinstance(expr, Relation) and (len(expr.signs) > 1 or not symbols(expr))


def _in_words(text: str, limits: Limits) -> Claim | None:
    """Such as “no solutions”."""
    if re.search(r"\d", text) or is_talk(text) or " " not in text:
        return None
    try:
        expr = read_answer(text, Notation(), Choices(), limits)
    except ReadError:
        return None
    return None if read_fragments(text, limits=limits) else Claim((expr,), is_alone=True)


def _conclusion(fragments: list[Fragment]) -> list[Fragment]:
    """The list that follows the last “answer”, or else the one that ends the text."""
    groups: list[list[Fragment]] = []
    for fragment in fragments:
        if not groups or not _continues(groups[-1][-1], fragment):
            groups.append([])
        groups[-1].append(fragment)
    announced = [group for group in groups if "answer" in group[0].lead]
    return (announced or groups or [[]])[-1]


def _continues(previous: Fragment, fragment: Fragment) -> bool:
    """`x = 2 or x = 3` is one list, but `2x = 6, x = 3` is two steps."""
    between = set(fragment.before) - {"$"}
    if not between <= _JOINERS or not between:
        return False
    if between & {"and", "or"}:
        return True
    pair = (previous.expr, fragment.expr)
    if "\n" in between:
        return all(map(_is_solved, pair))
    if not isinstance(first := previous.expr, Relation):
        return not isinstance(fragment.expr, Relation)
    return (
        isinstance(first.args[0], Symbol) and len(first.signs) == 1 and not symbols(first.args[1])
    )


def _is_solved(expr: Expr | None) -> bool:
    if not isinstance(expr, Relation) or len(expr.signs) > 1:
        return False
    return (
        expr.signs == ("=",)
        and isinstance(expr.args[0], Symbol)
        and is_plain(without_units(expr.args[1]))
    )


def _is_offered(last: list[Fragment], text: str, statement: str) -> bool:
    """Whether the words around the mathematics put it forward as an answer."""
    lead, tail = last[0].lead, last[-1].tail
    if denies(" ".join(lead[-2:])):
        return False
    if _ANNOUNCING & set(lead[-2:]) and not asks(" ".join(lead)) and "me" not in lead:
        return True
    foreign = set(words_of(" ".join(lead + tail))) - FILLER - set(words_of(statement))
    if is_talk(" ".join(lead)) or (is_talk(" ".join(tail)) and not _ANNOUNCING & set(lead)):
        return isinstance(last[-1].expr, Relation) and not is_talk(" ".join(lead))
    if not foreign or _ANNOUNCING & set(lead):
        return True
    if text.endswith("?") or last[-1].expr is None:
        return False
    if literal(last[-1].expr) is None or is_op(last[-1].expr, "quantity"):
        return True
    is_stated = lead[-1:] in (("is",), ("are",), ("be",)) and "my" not in lead
    return is_stated or (not lead and len(tail) <= 2)


def _other_readings(text: str, notation: Notation, met: Choices, limits: Limits) -> Iterator[Expr]:
    """A decimal comma and a log with no base are conventions, so either way is fair."""
    for ambiguity in ("comma", "logarithm"):
        if ambiguity in met.met:
            flipped = replace(met, flipped=frozenset({ambiguity}), met=[])
            last = _conclusion(read_fragments(text, notation, flipped, limits))
            if last and not any(fragment.error for fragment in last):
                yield join(last)
