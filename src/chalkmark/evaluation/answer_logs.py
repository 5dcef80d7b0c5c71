"""Logs of answers: a table of `user`, `skill`, `item` and `correct`, in the order given."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from chalkmark.core.errors import InvalidInputError
from chalkmark.core.settings import Settings
from chalkmark.core.spreadsheets import Sheet, read_sheets
from chalkmark.learners.tracing.answers import Answer

# A research log is far longer than any gradebook, and whoever runs the command chose it.
_NO_LIMITS = {"max_spreadsheet_mb": 1000, "max_spreadsheet_rows": 10**8}
_COLUMNS = {
    "user": "user",
    "student": "user",
    "skill": "skill",
    "concept": "skill",
    "item": "item",
    "problem": "item",
    "correct": "correct",
}
_WHOLE_NUMBER = re.compile(r"([1-9]\d{0,2}(?:[,. ]\d{3})+|\d+)(?:[.,]0)?")
_WORDS = {"true": "1", "yes": "1", "false": "0", "no": "0"}


class LoggedAnswer(NamedTuple):
    student: str
    concept: str
    item: str | None
    outcome: float | None

    @property
    def answer(self) -> Answer | None:
        if self.outcome is None:
            return None
        return Answer(self.student, self.concept, self.item, self.outcome)


def read_log(path: Path, *, labelled: bool) -> list[LoggedAnswer]:
    """Unless `labelled`, `correct` may be blank or missing. `item` always may."""
    if path.is_dir():
        raise InvalidInputError(f"{path.name} is a folder, not a file of answers.")
    with path.open("rb") as file:
        sheet = read_sheets(file, Settings.from_environment().model_copy(update=_NO_LIMITS))[0]
    needed = ["user", "skill", "correct"] if labelled else ["user", "skill"]
    start, names = _header(path, sheet, needed)
    rows = []
    for number, cells in enumerate(sheet[start:], start + 1):
        if any(cells):
            try:
                rows.append(_row(dict(zip(names, cells, strict=False)), needed))
            except ValueError as error:
                raise InvalidInputError(f"{path.name}, row {number}: {error}.") from None
    if not rows:
        raise InvalidInputError(f"{path.name} holds no answers.")
    return rows


def _header(path: Path, sheet: Sheet, needed: list[str]) -> tuple[int, list[str]]:
    for number, cells in enumerate(sheet[:20], 1):
        names = [_COLUMNS.get(re.sub(r"[ _]?id$", "", cell.casefold()), "") for cell in cells]
        if set(needed) <= set(names):
            return number, names
    raise InvalidInputError(f"{path.name} needs a header with the columns {', '.join(needed)}.")


def _row(cells: dict[str, str], needed: list[str]) -> LoggedAnswer:
    for name in needed:
        if not cells.get(name):
            raise ValueError(f"“{name}” is empty")
    correct = cells.get("correct")
    outcome = _outcome(correct) if correct else None
    item = _id(cells.get("item", "")) or None
    return LoggedAnswer(_id(cells["user"]), _id(cells["skill"]), item, outcome)


def _id(cell: str) -> str:
    """A spreadsheet saves 1500 as 1500.0 or 1,500, perhaps in only one of two files."""
    cell = unicodedata.normalize("NFKC", cell)
    number = _WHOLE_NUMBER.fullmatch(cell)
    return re.sub(r"\D", "", number[1]) if number else cell


def _outcome(cell: str) -> float:
    text = _WORDS.get(cell.casefold(), unicodedata.normalize("NFKC", cell)).replace(",", ".")
    if not re.fullmatch(r"0?\.\d+|0|1(\.0*)?", text):
        raise ValueError(f"“correct” should be from 0 to 1, not “{cell}”")
    return float(text)
