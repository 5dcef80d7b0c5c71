"""What Chalkmark asks of one course in an LMS. Canvas and Moodle each answer in their own way.

Every method goes over the network, so call none inside a transaction. Each may raise an
`outbound.LmsError`, whose message is for the teacher. Ids are the LMS's own, as text.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import IO, Protocol

from chalkmark.courses.tables import AssignmentKind
from chalkmark.lms.rosters import Member
from chalkmark.lms.sync.visibility import Visibility


class Grading(StrEnum):
    """How the LMS shows an item's grades. Scores are read and written as points regardless."""

    POINTS = "points"
    PERCENT = "percent"
    LETTER = "letter"
    PASS_FAIL = "pass_fail"  # noqa: S105
    SCALE = "scale"
    """Moodle's lists of words, which have no points."""
    NONE = "none"


@dataclass(frozen=True)
class Letter:
    name: str
    least: float
    """The lowest fraction of the maximum that earns it."""


@dataclass(frozen=True, kw_only=True)
class GradeItem:
    """An assignment, a quiz or a bare column of the gradebook."""

    id: str
    """Kept as `Assignment.external_id` on the assignment that a sync makes of it."""
    title: str
    group: str = ""
    """Canvas's assignment group, or Moodle's section."""
    maximum: float | None = None
    grading: Grading = Grading.POINTS
    letters: tuple[Letter, ...] = ()
    """The item's or the course's scale, best first. Empty if the LMS tells of none."""
    read_only: str = ""
    """Why its grades cannot be written, as a sentence; empty if they can."""
    kind: AssignmentKind = AssignmentKind.HOMEWORK
    description: str = ""
    """HTML."""
    opens_at: datetime | None = None
    due_at: datetime | None = None
    withheld: str = ""
    """Why not every student may see it, in a few words; empty if they all may."""
    tool_url: str | None = None
    """Set, if only to "", where an LTI tool may be what fills it."""
    line_item_id: str | None = None
    """Its id in LTI's grade service, where the LMS tells."""


@dataclass(frozen=True, kw_only=True)
class Mark:
    """One student's standing on one item. No score is not a zero, and nor is being excused."""

    score: float | None = None
    before_penalty: float | None = None
    """Where the LMS takes points off late work by itself."""
    excused: bool = False
    feedback: str = ""
    posted: bool = True
    """Whether the student may see the score and the feedback."""
    graded_at: datetime | None = None
    due_at: datetime | None = None
    """This student's own deadline, where the LMS tells."""
    submitted_at: datetime | None = None
    late: bool = False
    missing: bool = False

    @property
    def as_entered(self) -> float | None:
        """The score that `write_grade` would have to be given."""
        return self.score if self.before_penalty is None else self.before_penalty


@dataclass(frozen=True, kw_only=True)
class Content:
    """A page or a file, not yet fetched."""

    key: str
    """Outlives a renaming."""
    name: str
    """A path that ends in the file's type."""
    version: str
    visibility: Visibility
    fetch: Callable[[IO[bytes]], object]
    """Writes it to a file. A page with no text writes nothing."""
    html: str = ""
    """A page's text, where it is at hand, for the sake of its links."""
    linked_as: tuple[str, ...] = ()
    """Set if students can reach it only by a link: how one would name it. See `links`."""


@dataclass(frozen=True)
class LmsCourse:
    id: str
    title: str
    is_published: bool = True


class Gradebook(Protocol):
    """A course's people and grades. Get one from `connections.adapter_for`."""

    def roster(self) -> list[Member]:
        """The active members. Each `person` has a `rest_id`."""

    def grade_items(self) -> list[GradeItem]:
        """In the LMS's order."""

    def marks(self, item_id: str) -> dict[str, Mark]:
        """By `rest_id`, read afresh. A student with nothing to show may be absent."""

    def write_grade(
        self,
        item_id: str,
        person_id: str,
        score: float | None,
        *,
        excused: bool = False,
        feedback: str | None = None,
    ) -> None:
        """Set a score in points, or excuse, or with neither clear the grade.

        Existing feedback stays unless `feedback` is given, which Canvas adds as a comment and
        Moodle puts in its place. An LMS may accept a grade and ignore it, so read back.
        """


class Adapter(Gradebook, Protocol):
    """All that a sync reads. It remembers the course's layout, so make a new one for each sync."""

    def course(self) -> LmsCourse: ...

    def caution(self) -> str | None:
        """For the teacher, if this token cannot tell all that is hidden from students."""

    def all_marks(self, items: Sequence[GradeItem]) -> dict[str, dict[str, Mark]]:
        """By item and then by person, in few requests."""

    def pages(self) -> list[Content]:
        """All of them, with the syllabus, or an error: never a part."""

    def files(self) -> list[Content]:
        """All of them, or an error."""


@dataclass(frozen=True)
class TokenOwner:
    id: str
    name: str
    warnings: tuple[str, ...] = ()
    """What the token is known to lack."""


class Account(Protocol):
    """An LMS as one token sees it."""

    def owner(self) -> TokenOwner: ...

    def courses_of(self, person_id: str) -> list[LmsCourse]:
        """Those that the person may teach. Only the roster settles it."""

    def open(self, course_id: str) -> Adapter: ...
