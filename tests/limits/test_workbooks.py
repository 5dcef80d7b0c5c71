"""Small workbooks that stand for more cells or text than there is room for."""

import io

import pytest

from chalkmark.core.errors import TooLargeError
from chalkmark.core.settings import Settings
from chalkmark.core.spreadsheets import read_tabs
from tests.limits import large_files as make


@pytest.mark.parametrize(
    ("rows", "limit"),
    [
        ([make.FAR_CELL.format("A", 101)], "100 rows"),
        ([make.FAR_CELL.format("ZZ", 100)], "5,000 cells"),
        ([make.ONE_STRING] * 10, "5 MB of text"),
    ],
    ids=["rows", "cells", "text"],
)
def test_the_limit_is_named(rows, limit):
    file = io.BytesIO(make.worksheet(rows, text="a" * 30_000))
    with pytest.raises(TooLargeError, match=limit):
        read_tabs(file, Settings(max_spreadsheet_rows=100, max_spreadsheet_mb=1))
