"""What brackets hold: groups, tuples, intervals, sets, matrices and absolute values."""

from itertools import pairwise

from chalkmark.maths.errors import ReadError
from chalkmark.maths.reading.cursor import Cursor
from chalkmark.maths.reading.tokens import closing_index
from chalkmark.maths.tree import Expr, Op, children, is_op

_CLOSING = {
    "(": (")", "]"), "[": ("]", ")"), "{": ("}",), "{{": ("}}",), "⟨": ("⟩",), "⌊": ("⌋",),
    "⌈": ("⌉",),
}  # fmt: skip
_WRAPPERS = {"⌊": "floor", "⌈": "ceil", "{{": "set"}
_COLLECTIONS = {
    "()": "tuple",
    "⟨⟩": "tuple",
    "[]": "list",
    "(]": "open_closed",
    "[)": "closed_open",
}


def arguments(cursor: Cursor) -> tuple[Expr, ...]:
    cursor.expect("(")
    rows = _rows(cursor, spaced=False)
    cursor.expect(")")
    return tuple(entry for row in rows for entry in row)


def bracketed(cursor: Cursor) -> Expr:
    start, opener = cursor.index, cursor.advance()
    if opener.kind == "begin":
        return _environment(cursor, start, opener.text)
    if opener.text == "|":
        cursor.open_bars += 1
        inner = cursor.sum()
        cursor.expect("|")
        cursor.open_bars -= 1
        return cursor.node("abs", start, inner)
    if opener.text in ("{", "{{") and cursor.accept("}", "}}"):
        return cursor.node("set", start)
    if opener.text == "[" and cursor.notation.bare and cursor.accept("]"):
        return cursor.node("list", start)
    if opener.text in ("{", "{{") and _skip_set_builder(cursor):
        conditions = _rows(cursor, spaced=False)[0]
        cursor.expect(*_CLOSING[opener.text])
        return conditions[0] if len(conditions) == 1 else cursor.node("and", start, *conditions)
    rows = _rows(cursor, spaced=opener.text == "[" and _has_spaced_entries(cursor, start))
    closer = cursor.expect(*_CLOSING[opener.text])
    return _collect(cursor, start, opener.text, closer, rows)


def _skip_set_builder(cursor: Cursor) -> bool:
    """Step over the `x ∈ ℝ |` of `{x ∈ ℝ | x > 0}`."""
    length = 3 if cursor.peek(1).is_sign("∈") else 1
    end = closing_index(cursor.tokens, cursor.index - 1)
    inside = cursor.tokens[cursor.index + length : end]
    related = any(token.is_sign("<", ">", "≤", "≥", "≠", "=") for token in inside)
    if cursor.peek().kind == "symbol" and cursor.peek(length).is_sign("|", ":") and related:
        cursor.index += length + 1
        return True
    return False


def _has_spaced_entries(cursor: Cursor, start: int) -> bool:
    inside = cursor.tokens[start + 1 : closing_index(cursor.tokens, start)]
    if any(token.is_sign(",", "[") for token in inside):
        return False
    pairs = pairwise(inside)
    return any(a.is_sign(";") or (a.kind == b.kind == "number") for a, b in pairs)


def _rows(cursor: Cursor, *, spaced: bool) -> list[list[Expr]]:
    outside = cursor.open_bars, cursor.open_integrals, cursor.in_row
    cursor.open_bars, cursor.in_row = 0, spaced
    rows = [[cursor.statement()]]
    while not cursor.peek().closes and cursor.index < len(cursor.tokens):
        separator = cursor.accept(",", "&", ";", "|")
        if not separator and not spaced:
            break
        if separator == ";":
            if cursor.peek().closes:
                break
            rows.append([])
        rows[-1].append(cursor.statement())
    cursor.open_bars, cursor.open_integrals, cursor.in_row = outside
    return rows


def _environment(cursor: Cursor, start: int, name: str) -> Expr:
    rows = _rows(cursor, spaced=False)
    if cursor.peek().kind != "end":
        raise cursor.error("“\\end” is missing")
    cursor.advance()
    matrix = _matrix(cursor, start, rows)
    return cursor.node("det", start, matrix) if name == "vmatrix" else matrix


def _matrix(cursor: Cursor, start: int, rows: list[list[Expr]]) -> Op:
    if len({len(row) for row in rows}) > 1:
        raise ReadError("The rows of this matrix differ in length.", cursor.tokens[start].start)
    return cursor.node("matrix", start, *(Op("row", tuple(row)) for row in rows))


def _collect(cursor: Cursor, start: int, opener: str, closer: str, rows: list[list[Expr]]) -> Expr:
    entries = [entry for row in rows for entry in row]
    pair = opener + closer
    if (
        len(rows) > 1
        and (pair == "[]" or len(entries) > len(rows))
        and not is_op(entries[0], "list")
    ):
        return _matrix(cursor, start, rows)
    if pair in ("[]", "()") and all(is_op(entry, "list") for entry in entries):
        return _matrix(cursor, start, [list(children(entry)) for entry in entries])
    if opener in _WRAPPERS and (len(entries) == 1 or opener == "{{"):
        return cursor.node(_WRAPPERS[opener], start, *entries)
    if pair in ("(]", "[)") and len(entries) != 2:
        raise ReadError("These brackets do not match.", cursor.tokens[start].start)
    if len(entries) > 1:
        return cursor.node(_COLLECTIONS.get(pair, "set"), start, *entries)
    if pair == "{}" and _nests_sets(cursor, start, entries[0]):
        return cursor.node("set", start, *entries)
    in_column = cursor.tokens[start - 1].is_sign("[", ",") and cursor.peek().is_sign(",", "]")
    is_all = start == 0 and cursor.index == len(cursor.tokens) and cursor.notation.bare
    if pair == "[]" and (is_all or (start and in_column)):
        return cursor.node("list", start, *entries)
    return entries[0]


def _nests_sets(cursor: Cursor, start: int, member: Expr) -> bool:
    """Plain braces round one thing only group it, except in a set of sets such as {{1}, {2}}."""
    if not (cursor.notation.bare and cursor.tokens[0].is_sign("{")):
        return False
    if start == 0:
        return is_op(member, "set") and cursor.index == len(cursor.tokens)
    is_whole = closing_index(cursor.tokens, 0) == len(cursor.tokens) - 1
    is_member = cursor.tokens[start - 1].is_sign("{", ",") and cursor.peek().is_sign(",", "}")
    return is_whole and is_member and not cursor.tokens[max(0, start - 2)].is_sign("^", "_", "frac")
