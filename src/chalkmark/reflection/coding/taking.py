"""Taking a coder's sheet back in. A sheet with a mistake changes nothing."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from chalkmark.core.errors import InvalidInputError, NotFoundError
from chalkmark.core.spreadsheets import Sheet
from chalkmark.reflection.coding.fields import FIELDS
from chalkmark.reflection.history import coded_replies
from chalkmark.reflection.schemas import CodesTaken
from chalkmark.reflection.tables import CodedReply, HumanCoding, Reflection

_ID = re.compile(r"r[0-9a-f]{12}")
_MISTAKES_SHOWN = 5
_SPELLINGS = {
    **dict.fromkeys(("y", "true", "t", "1", "x", "wahr", "vrai", "verdadero"), "yes"),
    **dict.fromkeys(("n", "false", "f", "0", "falsch", "faux", "falso"), "no"),
    **dict.fromkeys(("seekingclarification", "clarification"), "clarifying"),
    **dict.fromkeys(("complyingsuperficially", "complying"), "superficial"),
    "resistance": "resisting",
    "noevent": "no_event",
}
_LEFT_EMPTY = ("", "na", "null", "nan")


@dataclass(frozen=True)
class CodedRow:
    number: int
    blind_id: str
    codes: dict[str, str]


def read_codes(sheets: list[Sheet]) -> list[CodedRow]:
    rows: dict[str, CodedRow] = {}
    mistakes: list[str] = []
    for row in (row for sheet in sheets for row in _rows(sheet, mistakes)):
        first = rows.setdefault(row.blind_id, row)
        if first.codes != row.codes:
            mistakes.append(f"Rows {first.number} and {row.number} code one reply differently.")
    if mistakes:
        more = len(mistakes) - _MISTAKES_SHOWN
        rest = f" There are {more} more." if more > 0 else ""
        raise InvalidInputError(" ".join(mistakes[:_MISTAKES_SHOWN]) + rest)
    if not rows:
        raise InvalidInputError(
            "No codes were found. The sheet needs its “id” column, and codes under at least one "
            f"of: {', '.join(FIELDS)}."
        )
    return list(rows.values())


def _rows(sheet: Sheet, mistakes: list[str]) -> Iterator[CodedRow]:
    columns: dict[str, int] = {}
    for number, row in enumerate(sheet, start=1):
        if header := _columns(row, number):
            columns = header
            continue
        cells = {name: row[at] for name, at in columns.items() if at < len(row)}
        blind_id = cells.pop("id", "").lower()
        codes = {field: code for field, cell in cells.items() if (code := _code(cell))}
        wrong = [field for field, code in codes.items() if code not in FIELDS[field]]
        if _ID.fullmatch(blind_id):
            mistakes += [
                f"Row {number}: “{cells[field][:40]}” is no code for {field}. "
                f"Use one of: {', '.join(FIELDS[field])}."
                for field in wrong
            ]
            yield from [CodedRow(number, blind_id, codes)] if codes else []
        elif codes and not wrong:
            mistakes.append(f"Row {number} has codes, but its id is missing or changed.")


def _columns(row: list[str], number: int) -> dict[str, int]:
    known = {_squeezed(name): name for name in ("id", *FIELDS)}
    titles = [known.get(_squeezed(re.split("[(（]", cell)[0])) for cell in row]
    columns = {title: at for at, title in enumerate(titles) if title}
    if "id" not in columns or len(columns) < 2:
        return {}
    if twice := next((title for title in columns if titles.count(title) > 1), None):
        raise InvalidInputError(f"Row {number} has two columns for “{twice}”. Keep one coder's.")
    return columns


def _code(cell: str) -> str:
    word = _squeezed(cell)
    if word in _LEFT_EMPTY:
        return "" if word or cell in ("", "-", "–", "—") else cell
    return _SPELLINGS.get(word, word)


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def take_codes(db: Session, course_id: str, coder: str, rows: list[CodedRow]) -> CodesTaken:
    """These replace what the coder gave the same replies before."""
    query = coded_replies(course_id).with_only_columns(CodedReply.blind_id, CodedReply.turn_id)
    turn_ids = {blind_id: turn_id for blind_id, turn_id in db.execute(query)}  # noqa: C416
    known = [row for row in rows if row.blind_id in turn_ids]
    if not known:
        raise InvalidInputError("None of these replies is in this course. Is it another's sheet?")
    for row in known:
        db.merge(HumanCoding(turn_id=turn_ids[row.blind_id], coder=coder, codes=row.codes))
    unknown = [row.number for row in rows if row.blind_id not in turn_ids]
    return CodesTaken(replies=len(known), unknown_rows=unknown)


def remove_codes(db: Session, course_id: str, coder: str) -> None:
    here = select(CodedReply.turn_id).join(Reflection).where(Reflection.course_id == course_id)
    theirs = delete(HumanCoding).where(HumanCoding.coder == coder, HumanCoding.turn_id.in_(here))
    if not db.scalars(theirs.returning(HumanCoding.turn_id)).all():
        raise NotFoundError(f"There are no codes by “{coder}”.")
