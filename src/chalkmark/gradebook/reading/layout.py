"""A sheet as columns and students, with the rows that are neither set aside."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.spreadsheets import Sheet, Tab
from chalkmark.courses.roster_file import spoken
from chalkmark.gradebook.reading.columns import Column, find_columns, is_email
from chalkmark.gradebook.reading.entries import decimal_mark_of, read_entry, read_number
from chalkmark.gradebook.reading.header import find_header, titles_of
from chalkmark.gradebook.reading.headings import IDENTITY, Holds
from chalkmark.gradebook.reading.words import words

_FULL_MARKS = re.compile(
    r"((total|max|maximum) )?(points|marks|pts) (possible|available)|possible( points)?|out of"
    r"|max(imum)? (points|pts|score|marks?|grade)|full marks|points"
)
_SUMMARY = re.compile(
    r"((overall|class|group|section|course|grand) )?(averages?|avg|mean|median|totals?|sum|count"
    r"|mode|min|minimum|maximum|max|highest|lowest|high|low|st(an)?d(ard)? ?dev(iation)?|weights?"
    r"|due( date)?|durchschnitt|gesamtdurchschnitt|mittelwert|moyenne( generale)?|promedio)"
    r"( (score|grade|mark))?( \d+)?"
)
_MOST_CELLS = 500_000
_GIVEN_NAMES = ("max", "min", "low")
_TEST_STUDENT = re.compile(r"test student|student test|.*\bpreviewuser\b.*")
_NOTHING = ("", "-", "NA", "N/A", "n/a")

NO_STUDENTS = (
    "No students with grades were found. A sheet needs a column of names, emails or student ids, "
    "and a column for each grade."
)


@dataclass(frozen=True)
class StudentRow:
    number: int
    """As the spreadsheet numbers it, from 1."""
    name: str
    email: str | None
    ids: tuple[str, ...]
    cells: Sequence[str]

    @property
    def who(self) -> str:
        return self.name or self.email or self.ids[0]


@dataclass(frozen=True)
class SetAside:
    number: int
    text: str
    reason: str


@dataclass(frozen=True)
class Layout:
    header: int
    columns: list[Column]
    students: list[StudentRow]
    set_aside: list[SetAside]
    decimal_mark: str | None

    def holding(self, holds: Holds) -> list[Column]:
        return [column for column in self.columns if column.holds is holds]


def read_layout(
    sheet: Sheet, header: int | None = None, holds: Mapping[int, Holds] | None = None
) -> Layout:
    """`header` and `holds`, by column, overrule what would be found."""
    width = max((index for row in sheet for index, cell in enumerate(row, 1) if cell), default=0)
    if width * sum(map(any, sheet)) > _MOST_CELLS:
        raise TooLargeError(
            f"A sheet of grades can span at most {_MOST_CELLS:,} cells. Send it in parts."
        )
    blank = [""] * width
    rows = [row[:width] + blank[len(row) :] if any(row) else blank for row in sheet] or [[]]
    header = find_header(rows) if header is None else min(header, len(rows))
    titles = titles_of(rows, header)
    body = {
        number: row
        for number, row in enumerate(rows[header:], header + 1)
        if any(row) and not (header and row == rows[header - 1])
    }
    columns = [
        replace(column, holds=(holds or {}).get(column.index, column.holds))
        for column in find_columns(titles, list(body.values()))
    ]
    graded = [column.index for column in columns if column.holds in (Holds.GRADE, Holds.TOTAL)]
    mark = decimal_mark_of(row[index] for row in body.values() for index in graded)
    people = [_person(number, row, columns) for number, row in body.items()]
    aside = {each.number: each for each in _not_students(people, graded)}
    students = [person for person in people if person.number not in aside]
    first = students[0].number if students else 0
    for number, row in enumerate(rows, 1):
        if (number < header or number in aside) and _gives_full_marks(row, number < first):
            columns = [_with_full_marks(column, row, mark) for column in columns]
    return Layout(header, columns, students, list(aside.values()), mark)


def tabs_with_grades(tabs: Sequence[Tab]) -> list[int]:
    """Their indices, with hidden sheets last."""
    found = [
        index
        for index, layout in enumerate(read_layout(tab.rows) for tab in tabs)
        if layout.students and layout.holding(Holds.GRADE)
    ]
    if not found:
        raise InvalidInputError(NO_STUDENTS)
    return sorted(found, key=lambda index: tabs[index].hidden)


def _person(number: int, row: list[str], columns: list[Column]) -> StudentRow:
    said: dict[Holds, list[str]] = {holds: [] for holds in IDENTITY}
    for column in columns:
        if column.holds in said and row[column.index] not in _NOTHING:
            said[column.holds].append(row[column.index])
    halves = " ".join(said[Holds.FIRST][:1] + said[Holds.LAST][:1])
    name = halves or next((each for each in said[Holds.NAME] if not is_email(each)), "")
    logins = said[Holds.NUMBER] + said[Holds.USERNAME]
    email = next(filter(is_email, said[Holds.EMAIL] + logins + said[Holds.NAME]), None)
    ids = tuple(each.removesuffix(".0") for each in logins)
    return StudentRow(number, spoken(name), email, ids, row)


def _not_students(people: list[StudentRow], graded: list[int]) -> Iterator[SetAside]:
    def most(count: int) -> bool:
        return count * 2 > len(people)

    have_ids = most(sum(bool(person.email or person.ids) for person in people))
    have_surnames = most(sum(" " in person.name for person in people))
    for person in people:
        cells = [cell for cell in person.cells if cell]
        label = " ".join(words(person.name or cells[0]))
        may_be_a_name = person.name and label in _GIVEN_NAMES and not (have_ids or have_surnames)
        is_anonymous = not (person.name or person.email or person.ids)
        has_an_id = person.email or (person.name and person.ids)
        if _TEST_STUDENT.fullmatch(label):
            reason = "The LMS's test student"
        elif has_an_id or may_be_a_name:
            continue
        elif _FULL_MARKS.fullmatch(label):
            reason = "Full marks"
        elif _SUMMARY.fullmatch(label):
            reason = "A summary of the class"
        elif is_anonymous:
            has_scores = any(read_entry(person.cells[index]).is_score for index in graded)
            reason = "Scores with no student" if has_scores else "A note"
        elif len(cells) == 1 and (_is_prose(cells[0]) or (have_ids and not person.ids)):
            reason = "A note"
        else:
            continue
        yield SetAside(person.number, " · ".join(cells[:4])[:80], reason)


def _is_prose(cell: str) -> bool:
    return cell.startswith(("#", "*")) or (" " in cell and bool(re.search(r"[\d:]", cell)))


def _gives_full_marks(row: list[str], is_above_students: bool) -> bool:
    """Below the students, “Max” is the best score in the class."""
    labels = {" ".join(words(cell)) for cell in row}
    is_maximum = is_above_students and not labels.isdisjoint(("max", "maximum"))
    return is_maximum or any(map(_FULL_MARKS.fullmatch, labels))


def _with_full_marks(column: Column, row: list[str], decimal_mark: str | None) -> Column:
    out_of = read_number(row[column.index].removeprefix("/"), decimal_mark)
    return replace(column, out_of=out_of) if out_of and out_of > 0 else column
