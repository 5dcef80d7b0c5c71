"""The mathematics that an exercise itself states: its answer, and what stands in its question."""

import re
from functools import lru_cache

from chalkmark.maths.answers import read_answer
from chalkmark.maths.errors import ReadError
from chalkmark.maths.limits import DEFAULT_LIMITS
from chalkmark.maths.reading import Choices, Notation, read_fragments
from chalkmark.maths.tree import Expr, Op, Relation, children, is_op, map_children, symbols
from chalkmark.maths.units import has_dimension
from chalkmark.practice.exercises.exercise import Exercise

NUMBER = re.compile(r"(?<![\d.])\d+(?:\.\d+)?")
_TYPESETTING = re.compile(r"\\(?:left|right|cdot|,|;| )|[\s${}*]")


@lru_cache(maxsize=4096)
def read_key(answer: str) -> Expr:
    """`5 m` is a length, but `5m` is five times m."""
    if re.search(r"[\d)}](?:\s|\\[,; ])+\S", answer):
        try:
            quantity = read_answer(
                answer, Notation(bare=True, physical=True), Choices(), DEFAULT_LIMITS
            )
            if has_dimension(quantity) and not symbols(value_side(quantity)):
                return quantity
        except ReadError:
            pass
    return read_answer(answer, Notation(bare=True), Choices(), DEFAULT_LIMITS)


def value_side(expr: Expr) -> Expr:
    """What `x = 1 + 2 = 3` comes to. Anything but a chain of equalities is itself."""
    if isinstance(expr, Relation) and set(expr.signs) <= {"=", "≈"}:
        return expr.args[-1]
    return expr


def unordered(expr: Expr) -> Expr:
    """The same for `1 + x` and `x + 1`."""
    expr = map_children(expr, unordered)
    if isinstance(expr, Op) and expr.name in ("add", "mul"):
        return Op(expr.name, tuple(sorted(expr.args, key=hash)))
    return expr


@lru_cache(maxsize=1024)
def given_in(statement: str) -> tuple[Expr, ...]:
    """Each piece of mathematics in the statement, and each side and operand of those."""
    found = [each.expr for each in read_fragments(statement) if each.expr is not None]
    for expr in found:
        if isinstance(expr, Relation):
            found += expr.args
        elif is_op(expr, "derivative", "integral", "definite", "limit"):
            found.append(children(expr)[0])
    return tuple(found)


def shows_answer(exercise: Exercise, text: str) -> bool:
    """Whether the answer, written as the exercise writes it, can be seen in `text`."""
    shown = re.sub(r"(?<=\$)[^$]+$", "", exercise.shown_answer).rpartition("=")[2]
    wanted = _TYPESETTING.sub("", shown).casefold()
    if NUMBER.fullmatch(size := wanted.lstrip("-")):
        return size in NUMBER.findall(text)
    spellings = {wanted, _TYPESETTING.sub("", exercise.answer).casefold()}
    return any(each in _TYPESETTING.sub("", text).casefold() for each in spellings)
