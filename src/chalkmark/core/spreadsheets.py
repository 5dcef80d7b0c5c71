"""Reading a spreadsheet into cells of text, whatever program saved it."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import IO

from lxml.etree import XMLSyntaxError
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from chalkmark.core.confinement import confined
from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.percent_cells import percent_cells
from chalkmark.core.settings import MEGABYTE, Settings
from chalkmark.core.text import decode

Sheet = list[list[str]]
"""Rows of trimmed cells. Empty rows are kept, so that a message can give a row's real number."""

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_EXPANSION, _TEXT_EXPANSION = 30, 5
_CELLS_A_ROW = 50
_MOST_COLUMNS = 16_384  # Excel's own.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


@dataclass(frozen=True)
class Tab:
    name: str
    rows: Sheet
    hidden: bool = False


def read_sheets(file: IO[bytes], settings: Settings) -> list[Sheet]:
    """The sheets of an Excel or OpenDocument file, or the one sheet of delimited text."""
    return [tab.rows for tab in _tabs(file, settings, with_percents=False)]


def read_tabs(file: IO[bytes], settings: Settings) -> list[Tab]:
    """The sheets with their names. A cell that shows 85% is “85%”, not the 0.85 that it stores."""
    return _tabs(file, settings, with_percents=True)


def tab_of(
    name: str, rows: Iterable[Sequence[object]], settings: Settings, *, hidden: bool = False
) -> Tab:
    return Tab(name, _Room(settings).fill(rows), hidden)


class _Room:
    """What one file may still hold. A workbook can repeat a cell, or a long text, at no cost."""

    def __init__(self, settings: Settings) -> None:
        self._most_rows = settings.max_spreadsheet_rows
        self._most_cells = self._most_rows * _CELLS_A_ROW
        self._most_mb = settings.max_spreadsheet_mb * _TEXT_EXPANSION
        self._cells = self._characters = 0

    def check(self, rows: int, columns: int, more_cells: int) -> None:
        for count, most, things in (
            (rows, self._most_rows, "rows"),
            (columns, _MOST_COLUMNS, "columns"),
            (self._cells + more_cells, self._most_cells, "cells"),
        ):
            if count > most:
                raise TooLargeError(f"A spreadsheet can have at most {most:,} {things}.")

    def fill(self, rows: Iterable[Sequence[object]]) -> Sheet:
        sheet: Sheet = []
        for row in rows:
            self.check(len(sheet) + 1, len(row), len(row))
            sheet.append([_cell_text(cell) for cell in row])
            self._cells += len(row)
            self._characters += sum(map(len, sheet[-1]))
            if self._characters > self._most_mb * MEGABYTE:
                raise TooLargeError(f"A spreadsheet can have at most {self._most_mb} MB of text.")
        return sheet


def as_percent(stored: str) -> str:
    """“0.85” as “85%”. Text in a cell that is formatted as a percentage stays as it is."""
    if re.fullmatch(r"-?\d+(\.\d+)?(e-\d+)?", stored):
        return f"{float(stored) * 100:.10g}%"
    return stored


def _within_limit(file: IO[bytes], settings: Settings) -> bytes:
    max_bytes = settings.max_spreadsheet_mb * MEGABYTE
    data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise TooLargeError(f"A spreadsheet can be at most {settings.max_spreadsheet_mb} MB.")
    return data


def _tabs(file: IO[bytes], settings: Settings, *, with_percents: bool) -> list[Tab]:
    data = _within_limit(file, settings)
    if not data.startswith((_ZIP, _OLD_EXCEL)):
        return [tab_of("Sheet 1", _delimited_rows(decode(data)), settings)]
    most_mb = settings.max_spreadsheet_mb * _MAX_EXPANSION
    work = partial(_workbook, data, most_mb, _Room(settings), with_percents=with_percents)
    return confined(work, settings.reading_allowance())


def _workbook(data: bytes, most_mb: int, room: _Room, *, with_percents: bool) -> list[Tab]:
    with _as_spreadsheet():
        if not data.startswith(_ZIP):
            return list(_stored_tabs(data, room))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > most_mb * MEGABYTE:
                raise TooLargeError(f"Unpacked, a spreadsheet can be at most {most_mb} MB.")
            tabs = list(_stored_tabs(data, room))
            by_name = {tab.name: tab.rows for tab in tabs}
            for name, row, column in percent_cells(archive, by_name) if with_percents else ():
                by_name[name][row][column] = as_percent(by_name[name][row][column])
    return tabs


def _stored_tabs(data: bytes, room: _Room) -> Iterator[Tab]:
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name)
            rows, columns = (last + 1 for last in sheet.end or (0, 0))
            room.check(rows, columns, rows * columns)
            cells = room.fill(sheet.to_python(skip_empty_area=False))
            yield Tab(about.name, cells, hidden=about.visible != SheetVisibleEnum.Visible)


@contextmanager
def _as_spreadsheet() -> Iterator[None]:
    try:
        yield
    except (CalamineError, zipfile.BadZipFile, XMLSyntaxError) as error:
        raise InvalidInputError(
            f"The file is not a spreadsheet, or is damaged or protected by a password ({error})."
        ) from error


def _delimited_rows(text: str) -> Iterator[list[str]]:
    if "\0" in text:
        raise InvalidInputError("The file is not a spreadsheet. Save it as CSV or Excel.")
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max("\t;|,", key=lambda candidate: _regularity(text, candidate))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error as error:
        raise InvalidInputError(f"Row {reader.line_num} cannot be read: {error}.") from error


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows `delimiter` cuts into the same number of cells."""
    rows = islice(csv.reader(io.StringIO(text[:65536]), delimiter=delimiter), 100)
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = str(cell).translate(_INVISIBLE).replace("\xa0", " ").strip()
    # Exports write ="007" to make Excel keep leading zeros.
    return kept[1] if (kept := re.fullmatch(r'="([^"]*)"', text)) else text
