"""Finds the stretches of mathematics in a text, and reads each with the words around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from chalkmark.maths.errors import LimitError, ReadError
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits
from chalkmark.maths.reading.letters import classify
from chalkmark.maths.reading.notation import Choices, Notation
from chalkmark.maths.reading.parser import Parser
from chalkmark.maths.reading.phrases import absorb_words
from chalkmark.maths.reading.scanner import scan
from chalkmark.maths.reading.tokens import Token, at
from chalkmark.maths.reading.vocabulary import RELATIONS
from chalkmark.maths.tree import Expr, Op, Relation, Symbol

_PLAIN = Notation()
_BARE = Notation(bare=True)
_SENTENCE_ENDS = (".", "?", "\n")


@dataclass(frozen=True, slots=True)
class Fragment:
    """One stretch of mathematics: read into `expr`, or with the `error` that stopped it."""

    text: str
    start: int
    end: int
    expr: Expr | None
    error: ReadError | None = None
    before: tuple[str, ...] = ()
    """The words and punctuation since the previous fragment, in lower case."""
    after: tuple[str, ...] = ()
    """Those up to the next fragment."""

    @property
    def lead(self) -> tuple[str, ...]:
        """The words just before it, within its sentence."""
        ends = [index for index, word in enumerate(self.before) if word in _SENTENCE_ENDS]
        return _words(self.before[ends[-1] + 1 :] if ends else self.before)

    @property
    def tail(self) -> tuple[str, ...]:
        """The words just after it, within its sentence."""
        ends = [index for index, word in enumerate(self.after) if word in _SENTENCE_ENDS]
        return _words(self.after[: ends[0]] if ends else self.after)


def _words(gap: Sequence[str]) -> tuple[str, ...]:
    return tuple(word for word in gap if word[:1].isalpha() and word != "quad")


def tokenise(
    text: str, notation: Notation, choices: Choices, limits: Limits = DEFAULT_LIMITS
) -> list[Token]:
    tokens, depth = scan(text, notation, choices), 0
    # Matching brackets is slow when they are deep, so the refusal comes first.
    for token in tokens:
        depth = 0 if token.kind == "break" else max(0, depth + token.opens - token.closes)
        if depth > 2 * limits.nesting:
            raise LimitError(f"An expression may be nested at most {limits.nesting} deep.")
    return absorb_words(classify(tokens, notation, choices))


def read_fragments(
    text: str,
    notation: Notation = _PLAIN,
    choices: Choices | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> list[Fragment]:
    if choices is None:
        return list(_read_as_usual(text, notation, limits))
    runs: list[list[Token]] = []
    gaps: list[list[str]] = [[]]
    for piece in _pieces(tokenise(text, notation, choices, limits)):
        if isinstance(piece, str):
            gaps[-1].append(piece.lower())
        else:
            runs.append(piece)
            gaps.append([])
    fragments = []
    for run, before, after in zip(runs, gaps, gaps[1:], strict=False):
        start, end = run[0].start, run[-1].end
        found = Fragment(text[start:end], start, end, None, None, tuple(before), tuple(after))
        try:
            fragments.append(replace(found, expr=_parse(run, notation, choices, limits)))
        except ReadError as error:
            fragments.append(replace(found, error=error))
    return fragments


@lru_cache(maxsize=64)
def _read_as_usual(text: str, notation: Notation, limits: Limits) -> Sequence[Fragment]:
    """One message is read again and again, for one thing after another."""
    return read_fragments(text, notation, Choices(), limits)


def _parse(run: list[Token], notation: Notation, choices: Choices, limits: Limits) -> Expr:
    if run[-1].end - run[0].start > limits.expression_characters:
        raise LimitError(
            f"An expression may have at most {limits.expression_characters:,} characters."
        )
    try:
        return Parser(run, notation, choices, limits).whole()
    except RecursionError:
        raise LimitError(f"An expression may be nested at most {limits.nesting} deep.") from None


def _pieces(tokens: list[Token]) -> Iterator[list[Token] | str]:
    """Runs of mathematics, and one by one the words and punctuation between them."""
    run: list[Token] = []
    depth = 0
    for index, token in enumerate(tokens):
        if _is_typographic(token, run, at(tokens, index + 1)):
            continue
        if token.kind in ("word", "break") or (depth <= 0 and _separates(tokens, index, run)):
            yield from _trimmed(run)
            yield token.text
            run, depth = [], 0
        else:
            depth += token.opens - token.closes
            run.append(token)
    yield from _trimmed(run)


def _is_typographic(token: Token, run: list[Token], after: Token) -> bool:
    """A gap in the middle of a formula, or the point of `0.\\overline{3}`."""
    if token.kind != "break" or not run:
        return False
    if token.text == ".":
        return after.is_sign("bar") and not after.spaced
    return token.text in ("quad", "$") and run[-1].is_operator


def _separates(tokens: list[Token], index: int, run: list[Token]) -> bool:
    token, after = tokens[index], at(tokens, index + 1)
    if token.is_sign("∫"):
        return after.is_sign("=")
    if token.is_sign("→"):
        return not any(each.is_sign("lim") for each in run[-3:])
    if token.is_sign(":"):
        is_even = token.spaced == after.spaced and token.mode == after.mode
        return not (run and after.starts_operand and is_even)
    return token.is_sign(",", ";", "⇒", "←", "↔")


def _trimmed(run: list[Token]) -> Iterator[list[Token] | str]:
    """A question may end `= ?`, and a run of bare punctuation is not mathematics."""
    trailing = run[-1].text if run and run[-1].is_sign(*RELATIONS) else None
    run = run[:-1] if trailing else run
    if any(token.starts_operand or token.is_sign("∅", "ℝ") for token in run):
        yield run
    else:
        yield from (token.text for token in run)
    if trailing:
        yield trailing


def find_maths(sentence: str, limits: Limits = DEFAULT_LIMITS) -> list[Fragment]:
    """The stretches of `sentence` that read as mathematics, quantities with their units."""
    if len(sentence) > limits.characters:
        raise LimitError(f"A text may have at most {limits.characters:,} characters.")
    fragments = read_fragments(sentence, Notation(physical=True), limits=limits)
    return [fragment for fragment in fragments if fragment.expr is not None]


def read(
    text: str,
    notation: Notation = _BARE,
    choices: Choices | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Expr:
    """Read `text`, all of it, as one expression, statement or list of them."""
    if len(text) > limits.expression_characters:
        raise LimitError(
            f"An expression may have at most {limits.expression_characters:,} characters."
        )
    fragments = read_fragments(text, notation, choices, limits)
    if not fragments:
        raise ReadError("There is no mathematics here.")
    for fragment in fragments:
        if fragment.error:
            raise fragment.error
        for word in fragment.before + fragment.after:
            if word not in ("and", "or", ",", ";", ".", "$", "\n", "quad", "cases"):
                raise ReadError(f"“{word}” was not expected here.", max(0, text.lower().find(word)))
    return join(fragments)


def join(fragments: Sequence[Fragment]) -> Expr:
    """One statement from several: `x = 1 or 3`, `x > 0 and x < 1`, `x = 1, y = 2` or `1, 2, 3`."""
    parts = [fragment.expr for fragment in fragments if fragment.expr is not None]
    if len(parts) == 1:
        return parts[0]
    span = (fragments[0].start, fragments[-1].end)
    if not isinstance(first := parts[0], Relation):
        return Op("items", tuple(parts), span)
    for index, part in enumerate(parts):
        if isinstance(part, Relation):
            first = part
        else:
            parts[index] = Relation(first.signs[-1:], (first.args[0], part), part.span)
    subjects = {part.args[0] for part in parts if isinstance(part, Relation)}
    all_values = all(isinstance(part, Relation) and set(part.signs) <= {"=", "≈"} for part in parts)
    lists_roots = all_values and len(subjects) == 1 and isinstance(first.args[0], Symbol)
    if lists_roots:
        return Op("or", tuple(parts), span)
    groups: list[list[Expr]] = []
    for fragment, part in zip(fragments, parts, strict=False):
        if not groups or "or" in fragment.before:
            groups.append([])
        groups[-1].append(part)
    options = [group[0] if len(group) == 1 else Op("and", tuple(group), span) for group in groups]
    return options[0] if len(options) == 1 else Op("or", tuple(options), span)
