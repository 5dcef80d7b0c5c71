import csv
import io
from contextlib import suppress

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.core.errors import ChalkmarkError, TooLargeError
from chalkmark.core.settings import Settings
from chalkmark.core.spreadsheets import read_sheets
from chalkmark.courses.roster_file import read_roster

SETTINGS = Settings()
CLEAN = "Name,Email\nZoë Müller,zoe@school.example\nAda King,\n"


def read(data, settings=SETTINGS):
    entries = read_roster(read_sheets(io.BytesIO(data), settings))
    return [(entry.name, entry.email) for entry in entries]


def workbook(rows):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        book.add_worksheet("Notes").write(0, 0, "Spring term")
        sheet = book.add_worksheet("Class")
        for index, row in enumerate(rows, start=2):
            sheet.write_row(index, 1, row)
    return data.getvalue()


def upload(school, text):
    files = {"file": ("class.csv", text.encode())}
    return school.teacher.api.ok("POST", "/courses/calculus/roster", files=files)


SAVED_AS = {
    "clean": CLEAN.encode(),
    "excel-utf8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "semicolons": CLEAN.replace(",", ";").encode("cp1252"),
    "unicode-text": CLEAN.replace(",", "\t").encode("utf-16"),
    "declared-separator": ("sep=|\n" + CLEAN.replace(",", "|")).encode(),
    "title-and-gaps": ("Class 10B, spring\n\n" + CLEAN.replace("\n", "\n,\n")).encode(),
    "two-names": "SURNAME,First Name,E-mail\nMüller,Zoë,zoe@school.example\nKing,Ada\n".encode(),
    "last-name-first": (
        'Student,SIS Login ID\n  Points Possible,\n"Müller, Zoë",zoe@school.example\n"King, Ada",\n'
    ).encode(),
    "ruled-off": (CLEAN + "-----,\n").encode(),
    "workbook": workbook(csv.reader(CLEAN.splitlines())),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_roster_reads_the_same_however_it_was_saved(form):
    assert read(SAVED_AS[form]) == [("Zoë Müller", "zoe@school.example"), ("Ada King", None)]


def test_one_column_of_names_may_hold_commas():
    assert read(b"Name\nKing, Ada\nTan, Max\n") == [("Ada King", None), ("Max Tan", None)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "header row"), (b"Ada,3\nMax,4\n", "header row"), (b"PK\x03\x04broken", "damaged")],
)
def test_a_file_that_is_no_roster_says_why(data, cause):
    with pytest.raises(ChalkmarkError, match=cause):
        read(data)


def test_the_row_limit_is_named():
    with pytest.raises(TooLargeError, match="at most 2 rows"):
        read(CLEAN.encode(), Settings(max_spreadsheet_rows=2))


@given(st.binary() | st.text(',;"\n\tNamex@').map(lambda text: f"Name,Email\n{text}".encode()))
def test_any_bytes_give_students_or_a_message(data):
    with suppress(ChalkmarkError):
        assert read(data)


def test_importing_twice_makes_each_account_once(school):
    roster = CLEAN + "Olivia Moreau,OLIVIA@school.example\nMax Tan,\n"
    first = upload(school, roster)
    assert [line["status"] for line in first] == ["created", "created", "enrolled", "unchanged"]
    assert school.stranger.ok("POST", "/sign-in", json=first[0]["account"])["name"] == "Zoë Müller"
    assert {line["status"] for line in upload(school, roster)} == {"unchanged"}


def test_namesakes_are_told_apart_or_reported(school):
    roster = "Name,Student ID\nSam Lee,1\nSam Lee,2\nKim Park,\nKim Park,\n"
    assert [line["status"] for line in upload(school, roster)] == ["created"] * 2 + ["failed"] * 2
    assert [line["status"] for line in upload(school, roster)][:2] == ["unchanged"] * 2


def test_a_bad_row_is_reported_by_number_and_the_rest_go_on(school):
    lines = upload(school, "Name,Email,Username\nA One,not-an-email,\n\nB Two,,sofia\nC Three,,\n")
    assert [(line["row"], line["status"]) for line in lines] == [
        (2, "failed"),
        (4, "failed"),
        (5, "created"),
    ]
    assert "not an email address" in lines[0]["error"]
    assert "belongs to someone else" in lines[1]["error"]
