"""Whether two answers are the same: expressions, statements, sets, matrices or quantities."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chalkmark.maths import budget
from chalkmark.maths.answers import plain_words, read_answer
from chalkmark.maths.comparison import Equality
from chalkmark.maths.conditions import is_condition, plain
from chalkmark.maths.equivalence import Matcher
from chalkmark.maths.errors import LimitError, ReadError, UndecidedError, UndefinedError
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits
from chalkmark.maths.reading import Choices, Notation, read
from chalkmark.maths.tree import Expr, Relation, op, symbols
from chalkmark.maths.units import has_dimension

_ALGEBRA = Notation(bare=True)
_TIMES_UNIT = re.compile(r"^\s*(-?[\d.]+(?:e-?\d+)?)\*(?=[A-Za-z])")
_INCHES = re.compile(r"(?<=\d) in$")
_TRUTHS = {"true", "false"}, {"yes", "no"}
_PHYSICS = replace(_ALGEBRA, physical=True)


def equal(
    a: str, b: str, assume: Sequence[str] | str = (), *, limits: Limits = DEFAULT_LIMITS
) -> Equality:
    """Variables are real. `assume` narrows them further, with conditions such as `k > 0`."""
    if max(len(a), len(b)) > limits.characters:
        raise LimitError(f"An answer may have at most {limits.characters:,} characters.")
    conditions = [
        _assumption(text, limits) for text in ([assume] if isinstance(assume, str) else assume)
    ]
    try:
        with budget.allow(limits.seconds):
            return _compare_texts(a, b, Matcher(op("and", *conditions)), limits)
    except ReadError as error:
        return _compare_words(a, b, error)
    except UndefinedError as error:
        return Equality(None, f"One of them has no value: {error}.")
    except (UndecidedError, budget.OutOfTimeError) as error:
        return Equality(None, str(error))
    except RecursionError:
        return Equality(None, "This is nested too deeply to work out.")


def _assumption(text: str, limits: Limits) -> Expr:
    condition = read(text, limits=limits)
    if not is_condition(condition):
        raise ReadError(f"“{text}” is not a condition such as k > 0.")
    return plain(condition)


def _compare_texts(a: str, b: str, matcher: Matcher, limits: Limits) -> Equality:
    choices = Choices()
    first, second = (read_answer(text, _ALGEBRA, choices, limits) for text in (a, b))
    if quantities := _as_quantities((a, b), (first, second), limits):
        return matcher.match(*quantities)
    result = matcher.match(first, second)
    # A decimal comma, or a log with no base, is a convention: either is a fair way to mean it.
    for ambiguity in ("comma", "logarithm"):
        if not result.equal and ambiguity in choices.met:
            for flips in ((True, True), (True, False), (False, True))[
                : 1 if ambiguity == "logarithm" else 3
            ]:
                try:
                    pair = [
                        read_answer(
                            text, _ALGEBRA, Choices(frozenset({ambiguity} if flip else ())), limits
                        )
                        for text, flip in zip((a, b), flips, strict=True)
                    ]
                except ReadError:
                    continue
                if (other := matcher.match(*pair)).equal:
                    return other
    return result


def _as_quantities(
    texts: tuple[str, str], as_algebra: tuple[Expr, Expr], limits: Limits
) -> list[Expr] | None:
    """`5 m/s` is a speed, unless the other answer shows that m and s are variables."""
    if not any(symbols(expr) or has_dimension(expr) for expr in as_algebra):
        return None
    try:
        spaced = [_INCHES.sub(" inch", _TIMES_UNIT.sub(r"\1 ", text)) for text in texts]
        pair = [read_answer(text, _PHYSICS, Choices(), limits) for text in spaced]
    except ReadError:
        return None
    values = [expr.args[-1] if isinstance(expr, Relation) else expr for expr in pair]
    if any(map(symbols, values)) or not any(map(has_dimension, values)):
        return None
    is_set_apart = any(" " in text.strip() or "\\" in text for text in texts)
    return pair if is_set_apart or all(map(has_dimension, values)) else None


def _compare_words(a: str, b: str, error: ReadError) -> Equality:
    first, second = plain_words(a), plain_words(b)
    if first and first.casefold() == second.casefold() and first.replace(" ", "").isalpha():
        return Equality(True, "They are the same words.", "proved")
    if {first.casefold(), second.casefold()} in _TRUTHS:
        return Equality(False, "They are opposites.", "proved")
    return Equality(None, f"One of them could not be read. {error}")
