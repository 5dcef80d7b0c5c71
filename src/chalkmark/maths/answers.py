"""Takes the answer out of a text: all of it if it is bare, else what is boxed or concluded."""

import math
import re
from dataclasses import replace
from fractions import Fraction

from chalkmark.maths.conditions import boundary_points, holds, plain
from chalkmark.maths.errors import ReadError, UndecidedError
from chalkmark.maths.limits import Limits
from chalkmark.maths.reading import Choices, Fragment, Notation, read, read_fragments
from chalkmark.maths.reading.fragments import join
from chalkmark.maths.roots import is_periodic
from chalkmark.maths.scalars import to_float
from chalkmark.maths.tree import Expr, Op, number, op

_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
_TYPESETTING = re.compile(r"\\(?:boxed|text\w*|math\w+|[()\[\]])|[${}.]")
_JOINERS = frozenset({",", ";", "and", "or", "$", "quad"})
_OF_WHOLE_NUMBERS = re.compile(
    r"\\?\{\s*([a-z])\s*(?:∈|\\in|in)\s*(\\mathbb\{[ZN]\}|[ℤℕZN])\s*(?:[:|]|\\mid)(.+?)\\?\}"
)
_MOST_MEMBERS = 200
_WORDED = {
    Op("set"): re.compile(
        r"(?:there (?:is|are) )?no (?:real )?(?:solutions?|roots?)|(?:the )?empty set"
    ),
    Op("reals"): re.compile(r"all real(?:s| numbers| x| values)?"),
}


def plain_words(text: str) -> str:
    """The text without typesetting, for answers that are words."""
    return " ".join(_TYPESETTING.sub(" ", text).split())


def read_answer(text: str, notation: Notation, choices: Choices, limits: Limits) -> Expr:
    for meaning, wording in _WORDED.items():
        if wording.fullmatch(plain_words(text).lower()):
            return meaning
    if found := _OF_WHOLE_NUMBERS.fullmatch(text.strip(" $")):
        name, kind, condition = found.groups()
        return _whole_members(
            name, "N" in kind or kind == "ℕ", read(condition, notation, choices, limits)
        )
    if boxes := _last_boxes(text):
        parts = [read_answer(box, notation, choices, limits) for box in boxes]
        return parts[0] if len(parts) == 1 else op("items", *parts)
    try:
        return read(text, notation, choices, limits)
    except ReadError:
        fragments = read_fragments(text, replace(notation, bare=False), choices, limits)
        conclusion = _conclusion(fragments)
        if not conclusion or any(fragment.error for fragment in conclusion):
            raise
        return join(conclusion)


def _whole_members(name: str, natural: bool, condition: Expr) -> Expr:
    """{x ∈ ℤ : 0 < x < 4} as {1, 2, 3}."""
    condition = plain(condition)
    edges = [to_float(edge) for edge in boundary_points(condition, name)]
    if not edges or max(edges) - min(0, *edges) > _MOST_MEMBERS or is_periodic(condition, name):
        raise UndecidedError("This set of whole numbers cannot be listed.")
    first, last = 0 if natural else math.floor(min(edges)) - 1, math.ceil(max(edges)) + 1
    members = [x for x in range(first, last + 1) if holds(condition, {name: Fraction(x)})]
    # Whether 0 is a natural number is not agreed, so that end must be clear too.
    if first in members or last in members:
        raise UndecidedError("This set of whole numbers cannot be listed.")
    return op("set", *map(number, members))


def _last_boxes(text: str) -> list[str]:
    """The last box, with any that are listed just before it."""
    boxes: list[str] = []
    end = 0
    for match in _BOX.finditer(text):
        if match.start() < end:
            continue
        if plain_words(text[end : match.start()]).strip(",; ") not in ("", "and", "or"):
            boxes = []
        depth, end = 1, match.end()
        while depth and end < len(text):
            depth += (text[end] == "{") - (text[end] == "}")
            end += 1
        boxes.append(text[match.end() : end - (depth == 0)])
    return list(dict.fromkeys(boxes))


def _conclusion(fragments: list[Fragment]) -> list[Fragment]:
    """The list that follows the last “answer”, or else the one that ends the text."""
    groups: list[list[Fragment]] = []
    for fragment in fragments:
        if not groups or not set(fragment.before) <= _JOINERS:
            groups.append([])
        groups[-1].append(fragment)
    announced = [group for group in groups if "answer" in group[0].before]
    chosen = (announced or groups or [[]])[-1]
    return [] if chosen and chosen[0].lead[-1:] in (("not",), ("than",)) else chosen
