"""Each piece of mathematics in a text, with what the text does with it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chalkmark.maths.reading import Fragment, Notation, read_fragments
from chalkmark.maths.tree import Expr, Relation, children, is_op

_SENTENCE_END = re.compile(r"[.?!](?:\s|$)|\n")
_WORDS = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[,;:?=]")
_PIECES = (re.compile(r"[^=≈]+"), re.compile(r"-?\d[\d,]*(?:\.\d+)?(?:/\d+)?"))
_CONTEXT = 240


@dataclass(frozen=True)
class Mention:
    """One side of a statement, or an expression that stands alone."""

    expr: Expr
    whole: Expr
    equals: tuple[Expr, ...]
    """The other sides that it is said to be equal to."""
    lead: str
    """The words before it, in lower case, back to the start of its sentence."""
    tail: str
    """The words after it, to the end of its sentence."""
    listed: bool
    """Whether only a comma, "and" or "or" parts it from the mathematics before it."""

    @property
    def is_last(self) -> bool:
        if not isinstance(self.whole, Relation):
            return True
        last = self.whole.args[-1]
        return any(self.expr is each for each in (last, *children(last)))


def mentions_in(text: str, notation: Notation) -> list[Mention]:
    found = []
    previous_end = None
    for fragment in _readable(text, notation, _PIECES):
        if (whole := fragment.expr) is None:
            continue
        before = text[max(0, fragment.start - _CONTEXT) : fragment.start]
        # "The answer is" may be followed by a new line, and the answer by none.
        lead = _SENTENCE_END.split(before.rstrip(" \n$\\[("))[-1]
        after = text[fragment.end : fragment.end + _CONTEXT]
        tail = after[: end.end()] if (end := _SENTENCE_END.search(after)) else after
        gap = "." if previous_end is None else text[previous_end : fragment.start]
        listed = re.fullmatch(r"(?:[\s,;$?]|\\[()]|and|or|maybe)*", gap) is not None
        previous_end = fragment.end
        found += [
            Mention(side, whole, equals, _words(lead), _words(tail), listed)
            for side, equals in _sides(whole)
        ]
    return found


def _words(text: str) -> str:
    return " ".join(_WORDS.findall(re.sub(r"\\[a-zA-Z]+", " ", text).lower()))


def _sides(whole: Expr) -> Iterator[tuple[Expr, tuple[Expr, ...]]]:
    if not isinstance(whole, Relation):
        yield whole, ()
        return
    if all(is_op(side, "tuple") for side in whole.args):
        for entries in zip(*map(children, whole.args), strict=False):
            yield entries[-1], entries[:-1]
    is_equation = set(whole.signs) <= {"=", "≈", "∈"}
    for index, side in enumerate(whole.args):
        yield side, whole.args[:index] + whole.args[index + 1 :] if is_equation else ()


def _readable(
    text: str, notation: Notation, pieces: tuple[re.Pattern[str], ...]
) -> Iterator[Fragment]:
    """What cannot be read whole is read side by side, and failing that number by number."""
    for fragment in read_fragments(text, notation):
        if not fragment.error:
            yield fragment
        elif pieces:
            for piece in pieces[0].finditer(fragment.text):
                start = fragment.start + piece.start()
                for part in _readable(_balanced(piece[0]), notation, pieces[1:]):
                    yield replace(part, start=start + part.start, end=start + part.end)


def _balanced(text: str) -> str:
    """With its unmatched brackets blanked out."""
    characters, opened = list(text), []
    for index, character in enumerate(text):
        if character in "([{":
            opened.append(index)
        elif character in ")]}" and opened:
            opened.pop()
        elif character in ")]}":
            characters[index] = " "
    for index in opened:
        characters[index] = " "
    return "".join(characters)
