import csv
import io

import pytest

from chalkmark.core.csv_files import csv_bytes


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("text", ["=A1", "+A1", "-A1", "@A1", " =A1", "＝A1", "a;=A1", 'a\t"=A1'])
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_assumes(text, separator):
    written = csv_bytes([[text, 1.5]]).decode("utf-8-sig")
    [cells] = csv.reader(io.StringIO(written), delimiter=separator)
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))]


def test_a_negative_number_stays_a_number():
    assert csv_bytes([[-1.5]]).decode("utf-8-sig").strip() == "-1.5"
