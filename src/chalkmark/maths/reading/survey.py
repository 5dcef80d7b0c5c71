"""Learns a writer's notation from all their lines before any one line is read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from chalkmark.maths.reading import vocabulary as known
from chalkmark.maths.reading.notation import Choices, Notation
from chalkmark.maths.reading.scanner import scan
from chalkmark.maths.reading.tokens import Token, at, closing_index
from chalkmark.maths.units import is_unit

# A comma between digits that cannot be a list or a thousands separator: 0,5 or 2,5 · 4.
_TELLING_COMMA = re.compile(r"(?<![\d(\[{,])(?:0,\d+(?![\d,)\]])|\d+,\d\d?(?= ?[-+*·×/=a-zA-Z€%]))")
_VECTOR = re.compile(
    r"(?<!\[)[(⟨<\[][^()\[\],]+,[^()\[\],]+,[^()\[\],]+[)⟩>\]](?!\]|,\s*\[)|\\mathbf|\\vec|cross|\dj\b"
)
_DECIMAL_POINT = re.compile(r"\d\.\d")
_OF_MOTION = frozenset("xvas")
_NEVER_A_NAME = frozenset({"dx", "dy", "dz", "dt", "du", "dv", "dw"})


def survey(texts: Sequence[str], start: Notation) -> Notation:
    lines = [scan(text, start, Choices()) for text in texts]
    places = [(tokens, index) for tokens in lines for index in range(len(tokens))]
    variables = frozenset(t[i].text for t, i in places if _is_lone_variable(t, i))
    subjects = {t[i].text for t, i in places if _heads_equation(t, i)}
    defined, sampled = _functions(places)
    whole = "\n".join(texts)
    return replace(
        start,
        variables=start.variables | variables,
        names=start.names | {name for name in subjects if _is_name(name, variables, start)},
        functions=(start.functions - (subjects - defined if start.physical else set())) | defined,
        sampled=sampled & _OF_MOTION if start.physical else sampled,
        plain_letters=start.plain_letters | (subjects & {"e", "i"}),
        vectors=bool(_VECTOR.search(whole)),
        decimal_comma=bool(_TELLING_COMMA.search(whole)) and not _DECIMAL_POINT.search(whole),
    )


def _is_lone_variable(tokens: list[Token], index: int) -> bool:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    if token.kind not in ("letters", "symbol") or len(token.text) > 1 or token.mode == "text":
        return False
    if is_unit(token.text) and (before.kind == "number" or before.is_sign("/", "}", "*")):
        is_per = before.is_sign("/") and is_unit(at(tokens, index - 2).text)
        return after.is_sign("=", "+", "-") and not token.spaced and not is_per
    beside = before.is_operator or after.is_operator or after.is_sign("_", "'")
    return beside or (before.kind == "number" and not token.spaced)


def _starts_side(tokens: list[Token], index: int) -> bool:
    before = at(tokens, index - 1)
    is_word = before.kind == "word" or (before.kind == "letters" and len(before.text) > 1)
    return before.kind == "break" or before.is_sign(",", ";", ":", "⇒") or is_word


def _heads_equation(tokens: list[Token], index: int) -> bool:
    if tokens[index].kind != "letters" or not _starts_side(tokens, index):
        return False
    after = index + 1
    if at(tokens, after).is_sign("_"):
        after = (closing_index(tokens, after + 1) or after) + 1
    return at(tokens, after).is_sign("=", "≈")


def _is_name(run: str, variables: frozenset[str], notation: Notation) -> bool:
    """`KE = …` names one thing, unless K and E are both in use as variables."""
    if not 1 < len(run) <= 3 or run in known.GREEK or run in _NEVER_A_NAME:
        return False
    if run in known.FUNCTIONS or run.startswith("ln") or (notation.calculus and run[0] == "d"):
        return False
    return not set(run) <= variables or run in ("Dx", "Dy", "Dz")


def _functions(places: Iterable[tuple[list[Token], int]]) -> tuple[frozenset[str], frozenset[str]]:
    """Letters defined as in `A(x) = …`, and letters sampled as in `y(0) = …`."""
    defined: set[str] = set()
    sampled: set[str] = set()
    for tokens, index in places:
        token = tokens[index].become(tokens[index].kind, known.GREEK.get(tokens[index].text))
        if token.kind not in ("letters", "symbol") or len(token.text) > 1:
            continue
        if not at(tokens, index + 1).is_sign("(") or not _starts_side(tokens, index):
            continue
        end = closing_index(tokens, index + 1)
        if end is None or not at(tokens, end + 1).is_sign("=", "≈"):
            continue
        inside = [each for each in tokens[index + 2 : end] if not each.is_sign(",")]
        letters = [each for each in inside if each.kind in ("letters", "symbol")]
        if all(each.text in ("π", "pi", "e") for each in letters):
            sampled.add(token.text)
        elif inside == letters and all(len(each.text) == 1 for each in letters):
            (sampled if token.text in "xy" else defined).add(token.text)
    return frozenset(defined), frozenset(sampled)
