"""Reading a spreadsheet into cells of text, whatever program saved it."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import IO

from python_calamine import CalamineError, CalamineWorkbook

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.settings import MEGABYTE, Settings
from chalkmark.core.text import decode

Sheet = list[list[str]]
"""Rows of trimmed cells. Empty rows are kept, so that a message can give a row's real number."""

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_EXPANSION = 30
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


def read_sheets(file: IO[bytes], settings: Settings) -> list[Sheet]:
    """The sheets of an Excel or OpenDocument file, or the one sheet of delimited text."""
    max_bytes = settings.max_spreadsheet_mb * MEGABYTE
    data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise TooLargeError(f"A spreadsheet can be at most {settings.max_spreadsheet_mb} MB.")
    is_workbook = data.startswith((_ZIP, _OLD_EXCEL))
    sheets = _workbook_sheets(data, max_bytes) if is_workbook else [_delimited_rows(decode(data))]
    if any(len(sheet) > settings.max_spreadsheet_rows for sheet in sheets):
        raise TooLargeError(
            f"A spreadsheet can have at most {settings.max_spreadsheet_rows:,} rows."
        )
    return sheets


def _workbook_sheets(data: bytes, max_bytes: int) -> list[Sheet]:
    try:
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if (
                    sum(entry.file_size for entry in archive.infolist())
                    > max_bytes * _MAX_EXPANSION
                ):
                    raise TooLargeError("The spreadsheet is too large once it is unpacked.")
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = map(book.get_sheet_by_name, book.sheet_names)
            return [_tidy(sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InvalidInputError(
            f"The file is not a spreadsheet, or is damaged or protected by a password ({error})."
        ) from error


def _delimited_rows(text: str) -> Sheet:
    if "\0" in text:
        raise InvalidInputError("The file is not a spreadsheet. Save it as CSV or Excel.")
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max("\t;|,", key=lambda candidate: _regularity(text, candidate))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return _tidy(reader)
    except csv.Error as error:
        raise InvalidInputError(f"Row {reader.line_num} cannot be read: {error}.") from error


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows `delimiter` cuts into the same number of cells."""
    rows = islice(csv.reader(io.StringIO(text[:65536]), delimiter=delimiter), 100)
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _tidy(rows: Iterable[Iterable[object]]) -> Sheet:
    return [[_cell_text(cell) for cell in row] for row in rows]


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = str(cell).translate(_INVISIBLE).replace("\xa0", " ").strip()
    # Exports write ="007" to make Excel keep leading zeros.
    return kept[1] if (kept := re.fullmatch(r'="([^"]*)"', text)) else text
