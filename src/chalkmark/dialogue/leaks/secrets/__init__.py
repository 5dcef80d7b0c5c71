"""Takes a known answer apart into the things that a reply must not tell."""

import re
from collections.abc import Iterator, Sequence

from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.leaks.reading import Reading
from chalkmark.dialogue.leaks.reading.mentions import Mention
from chalkmark.dialogue.leaks.secrets.array import Array, entries_of
from chalkmark.dialogue.leaks.secrets.choice import Choice, Option
from chalkmark.dialogue.leaks.secrets.formula import Equation, Formula
from chalkmark.dialogue.leaks.secrets.problem import Problem
from chalkmark.dialogue.leaks.secrets.quantity import Quantity
from chalkmark.dialogue.leaks.secrets.region import Region, bounds_of
from chalkmark.dialogue.leaks.secrets.secret import AnyForm, Secret
from chalkmark.dialogue.leaks.secrets.values import amount_of, is_worked_out
from chalkmark.dialogue.leaks.secrets.wording import worded
from chalkmark.maths.tree import (
    Expr,
    Relation,
    Symbol,
    children,
    has_op,
    is_op,
    sign_choices,
    symbols,
)
from chalkmark.maths.units import has_dimension

_LETTERED = re.compile(r"(?:(?i:option|choice) )?\(?([A-Ha-h])(?:[.):]\s+.+|[.)]?)", re.DOTALL)
_ASKS_FOR_REGION = re.compile(r"interval|domain|range|inequalit|[<>≤≥]|\\[lg]e|creasing|concave")
_ANY_MULTIPLE = re.compile(r"eigenvector|\bratio\b|direction vector|normal vector|\bbasis\b")
_WORDS = re.compile(r"[A-Za-z][a-z]{3,}|\b[A-Z]{3,}\b|\b(?:yes|no|odd)\b|\bO\(", re.ASCII)
_MOST_WORDS_BESIDE_A_VALUE = 4
_SPEED_OF_LIGHT = 299_792_458


def secrets_of(known: KnownAnswer, working: Sequence[Reading]) -> list[Secret]:
    problem, answer = Problem(known.problem, working), known.answer.strip()
    letter = _right_letter(problem, answer)
    if letter is None:
        problem = Problem(known.problem, working, has_choices=False)
        parts = _parts(problem, answer)
    else:
        options = {key: AnyForm(_parts(problem, text)) for key, text in problem.choices.items()}
        right = options.pop(letter)
        parts = [
            AnyForm([Option(right, [*options.values()]), Choice(letter, "".join(problem.choices))])
        ]
    wordings = [*known.accepted, *_as_speeds(answer)]
    others = [part for text in wordings for part in _parts(problem, text)]
    return [AnyForm([*parts, *others])] if others else parts


def _as_speeds(answer: str) -> list[str]:
    """0.6c is also a share of the speed of light, and so many metres a second."""
    found = re.fullmatch(r"(?:\w ?= ?)?(0\.\d+) ?\*?c", answer)
    return [found[1], f"{float(found[1]) * _SPEED_OF_LIGHT:.2e} m/s"] if found else []


def _right_letter(problem: Problem, answer: str) -> str | None:
    for letter, text in problem.choices.items():
        if text.strip("$ .").casefold() == answer.strip("$ .").casefold():
            return letter
    found = _LETTERED.fullmatch(answer)
    has_parts = re.search(r"\(b\)", answer[1:])
    return (
        found[1].upper()
        if found and not has_parts and found[1].upper() in problem.choices
        else None
    )


def _parts(problem: Problem, answer: str) -> list[Secret]:
    reading = Reading(answer)
    mentions = [mention for mention in _best_reading(reading, problem) if mention.is_last]
    prose = " ".join(_WORDS.findall(_outside_maths(reading, mentions)))
    if (
        not mentions
        or len(prose.split()) > _MOST_WORDS_BESIDE_A_VALUE
        or _is_a_name(mentions, prose)
    ):
        return [worded(problem, reading.text)] if reading.text.strip() else []
    bounds = [bound for mention in mentions for bound in bounds_of(mention.whole)]
    if bounds and any(_is_region(problem, mention.whole) for mention in mentions):
        return [Region(problem, bounds)]
    return list(_mathematical(problem, mentions)) or [worded(problem, reading.text)]


def _best_reading(answer: Reading, problem: Problem) -> list[Mention]:
    """`5 m` is a length, unless the problem has a variable m or the rest is algebra."""
    measured = [mention.expr for mention in answer.quantities if has_dimension(mention.expr)]
    if not measured or any(map(symbols, measured)):
        return answer.algebra
    letters = frozenset().union(*(symbols(m.expr) for m in answer.algebra if m.is_last))
    variables = frozenset().union(*(symbols(mention.expr) for mention in problem.quantities))
    is_algebra = letters and letters <= variables and not re.search(r"\d\s", answer.text)
    return answer.algebra if is_algebra else answer.quantities


def _outside_maths(answer: Reading, mentions: list[Mention]) -> str:
    text = answer.text
    for start, end in sorted({m.whole.span for m in mentions if m.whole.span}, reverse=True):
        text = text[:start] + " " + text[end:]
    return text


def _is_a_name(mentions: list[Mention], prose: str) -> bool:
    """As "vitamin C" and "World War 2" are, though they hold a letter or a number."""
    first = mentions[0]
    if isinstance(first.whole, Relation) or not prose:
        return False
    return bool(symbols(first.expr)) or (bool(first.lead) and prose.istitle())


def _is_region(problem: Problem, expr: Expr) -> bool:
    if isinstance(expr, Relation):
        return not set(expr.signs) <= {"=", "≈"}
    if has_op(expr, "infinity", "union", "open_closed", "closed_open", "without"):
        return True
    return _ASKS_FOR_REGION.search(problem.text) is not None and "point" not in problem.words


def _mathematical(problem: Problem, mentions: list[Mention]) -> Iterator[Secret]:
    values = [(mention, value) for mention in mentions for value in _members(mention.expr)]
    amounts = [amount_of(value) for _, value in values]
    for (mention, value), amount in zip(values, amounts, strict=True):
        subject = mention.equals[0] if mention.equals else None
        unknown = subject.name.partition("_")[0] if isinstance(subject, Symbol) else None
        is_implicit = subject is not None and not unknown and is_worked_out(subject)
        if subject and is_implicit and symbols(subject) and not is_op(subject, "tuple"):
            yield Equation(problem, subject, value)
        elif len(entries := entries_of(value)) > 1:
            yield Array(problem, entries, _ANY_MULTIPLE.search(problem.text) is not None)
        elif amount:
            others = [each for each in amounts if each and each is not amount]
            name = unknown or _only_unknown(problem)
            yield Quantity(problem, value, amount, name.lower() if name else None, others)
        elif symbols(value) and is_worked_out(value):
            forms: list[Secret] = [Formula(problem, value, unknown)]
            if subject and unknown:
                forms.append(Equation(problem, subject, value))
            yield AnyForm(forms)


def _members(expr: Expr) -> list[Expr]:
    members = children(expr) if is_op(expr, "set", "items") else (expr,)
    return [choice for member in members for choice in sign_choices(member)]


def _only_unknown(problem: Problem) -> str | None:
    """The x of "Solve 3x + 7 = 22", for an answer that is given as a bare 5."""
    letters = frozenset().union(*(symbols(mention.whole) for mention in problem.algebra))
    return next(iter(letters)) if "solve" in problem.words and len(letters) == 1 else None
