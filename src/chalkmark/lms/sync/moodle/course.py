"""The adapter for Moodle."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from pydantic import Json

from chalkmark.lms.outbound import LmsError, NoAccessError, TokenRejectedError, UnavailableError
from chalkmark.lms.rosters import Member
from chalkmark.lms.sync.adapter import Content, GradeItem, LmsCourse, Mark, TokenOwner
from chalkmark.lms.sync.moodle import grades, shapes
from chalkmark.lms.sync.moodle.api import SITE_INFO, MoodleApi
from chalkmark.lms.sync.moodle.content import files_of, pages_of
from chalkmark.lms.sync.moodle.layout import Layout
from chalkmark.lms.sync.moodle.writing import GradeWriter
from chalkmark.lms.sync.pages import page_in_hand
from chalkmark.lms.sync.visibility import OPEN

_STATE = "core_courseformat_get_state"
FUNCTIONS = (
    SITE_INFO,
    "core_course_get_contents",
    "core_course_get_course_module",
    "core_course_get_courses_by_field",
    _STATE,
    "core_enrol_get_enrolled_users",
    "core_enrol_get_users_courses",
    "gradereport_user_get_grade_items",
    "mod_assign_get_assignments",
    "mod_assign_get_submission_status",
    "mod_assign_get_submissions",
    "mod_assign_save_grade",
    "mod_page_get_pages_by_courses",
    "mod_quiz_get_quizzes_by_courses",
)
_PAGE = 200
_UNSEEN_RESTRICTIONS = (
    "A section that is restricted to a group, or whose restriction is not displayed to students, "
    "looks open and is shown to them here. Hide such a section in Moodle, or ask its "
    f"administrator to add {_STATE} to Chalkmark's service."
)

_Columns = dict[str, dict[str, shapes.Cell]]


class MoodleAccount:
    def __init__(self, api: MoodleApi) -> None:
        self._api = api

    def owner(self) -> TokenOwner:
        info = self._api.call(shapes.SiteInfo, SITE_INFO)
        offered = {function.name for function in info.functions}
        warnings = [f"The service lacks {name}." for name in FUNCTIONS if name not in offered]
        if not info.downloadfiles:
            warnings.append("The service may not download files.")
        return TokenOwner(info.userid, info.fullname, tuple(warnings))

    def courses_of(self, person_id: str) -> list[LmsCourse]:
        return [LmsCourse(each.id, each.fullname) for each in _courses_of(self._api, person_id)]

    def open(self, course_id: str) -> "MoodleCourse":
        return MoodleCourse(self._api, course_id)


class MoodleCourse:
    def __init__(self, api: MoodleApi, course_id: str) -> None:
        self._api, self._id = api, course_id
        self._writers: dict[str, GradeWriter] = {}

    def course(self) -> LmsCourse:
        return LmsCourse(self._course.id, self._course.fullname, self._course.visible)

    def caution(self) -> str | None:
        return _UNSEEN_RESTRICTIONS if self._restricted_sections is None else None

    def roster(self) -> list[Member]:
        users: dict[str, shapes.User] = {}
        for start in itertools.count(0, _PAGE):
            options = {"onlyactive": 1, "limitfrom": start, "limitnumber": _PAGE}
            page = self._api.call(
                list[shapes.User],
                "core_enrol_get_enrolled_users",
                courseid=self._id,
                options=[{"name": name, "value": value} for name, value in options.items()],
            )
            known = len(users)
            users |= {user.id: user for user in page}
            if len(users) < known + _PAGE:
                break
        return list(filter(None, map(grades.member_of, users.values())))

    def grade_items(self) -> list[GradeItem]:
        layout = self._layout
        quizzes = self._api.call(
            shapes.Quizzes, "mod_quiz_get_quizzes_by_courses", courseids=[self._id]
        ).quizzes
        items = [grades.assignment_item(each, layout) for each in self._assignments]
        items += [grades.quiz_item(quiz, layout) for quiz in quizzes]
        activities = {item.id for item in items}
        return items + [
            grades.column_item(list(cells.values()), layout, is_shown=self._course.showgrades)
            for item_id, cells in self._gradebook.items()
            if item_id not in activities
        ]

    def marks(self, item_id: str) -> dict[str, Mark]:
        return _marks_in(self._read_gradebook(), item_id)

    def all_marks(self, items: Sequence[GradeItem]) -> dict[str, dict[str, Mark]]:
        # The gradebook, unlike an assignment's own grades, holds only what has been released.
        marks = {item.id: _marks_in(self._gradebook, item.id) for item in items}
        due = {each.id: each.duedate for each in self._assignments}
        for assignment in self._submissions(list(due)):
            theirs = marks.get(f"assign:{assignment.assignmentid}", {})
            for each in assignment.submissions:
                if each.status == "submitted" and each.userid in theirs:
                    at, due_at = each.timemodified, due.get(assignment.assignmentid)
                    late = bool(at and due_at and at > due_at)
                    theirs[each.userid] = replace(theirs[each.userid], submitted_at=at, late=late)
        return marks

    def write_grade(
        self,
        item_id: str,
        person_id: str,
        score: float | None,
        *,
        excused: bool = False,
        feedback: str | None = None,
    ) -> None:
        assignment = next((a for a in self._assignments if f"assign:{a.id}" == item_id), None)
        if assignment is None:
            raise LmsError("Moodle lets other programs grade assignments only.")
        if reason := grades.assignment_item(assignment, self._layout).read_only:
            raise LmsError(reason)
        if excused:
            raise LmsError("Moodle cannot be told to excuse a student. Exclude the grade there.")
        if item_id not in self._writers:
            self._writers[item_id] = GradeWriter(self._api, assignment)
        in_gradebook = partial(self._feedback, item_id, person_id)
        self._writers[item_id].write(person_id, score, feedback, in_gradebook)

    def pages(self) -> list[Content]:
        found = self._api.call(shapes.Pages, "mod_page_get_pages_by_courses", courseids=[self._id])
        summary = page_in_hand("syllabus", "", "Course summary", self._course.summary, OPEN)
        return [summary, *pages_of(self._layout, found.pages)]

    def files(self) -> list[Content]:
        return list(files_of(self._api, self._layout, self._assignments))

    @cached_property
    def _course(self) -> shapes.Course:
        try:
            found = self._api.call(
                shapes.Courses, "core_course_get_courses_by_field", field="id", value=self._id
            ).courses
        except NoAccessError:  # A service without that function still lists its owner's courses.
            found = _courses_of(self._api, self._api.call(shapes.SiteInfo, SITE_INFO).userid)
        if course := next((each for each in found if each.id == self._id), None):
            return course
        raise NoAccessError("Moodle shows no such course to this token.")

    @cached_property
    def _layout(self) -> Layout:
        function = "core_course_get_contents"
        sections = self._api.call(list[shapes.Section], function, courseid=self._id)
        return Layout(sections, self._restricted_sections or ())

    @cached_property
    def _restricted_sections(self) -> set[str] | None:
        """The contents tell only of a restriction that is displayed and that the token fails."""
        try:
            state = self._api.call(Json[shapes.CourseState], _STATE, courseid=self._id)
        except (TokenRejectedError, UnavailableError):
            raise
        except LmsError:
            return None
        return {section.id for section in state.section if section.hasrestrictions}

    @cached_property
    def _assignments(self) -> list[shapes.Assignment]:
        # Without the flag, Moodle skips a course that the token's owner may see but is not in.
        found = self._api.call(
            shapes.Assignments,
            "mod_assign_get_assignments",
            courseids=[self._id],
            includenotenrolledcourses=1,
        )
        return [assignment for course in found.courses for assignment in course.assignments]

    @cached_property
    def _gradebook(self) -> _Columns:
        return self._read_gradebook()

    def _read_gradebook(self, **whose: str) -> _Columns:
        report = self._api.call(
            shapes.GradeReport, "gradereport_user_get_grade_items", courseid=self._id, **whose
        )
        columns: _Columns = defaultdict(dict)
        for row in report.usergrades:
            for cell in row.gradeitems:
                if cell.itemtype in ("mod", "manual"):
                    columns[grades.item_id_of(cell)][row.userid] = cell
        return dict(columns)

    def _submissions(self, ids: list[str]) -> Sequence[shapes.AssignmentSubmissions]:
        if not ids:
            return ()
        function = "mod_assign_get_submissions"
        return self._api.call(shapes.Submissions, function, assignmentids=ids).assignments

    def _feedback(self, item_id: str, person_id: str) -> str | None:
        cell = self._read_gradebook(userid=person_id).get(item_id, {}).get(person_id)
        return cell.feedback if cell else None


def _courses_of(api: MoodleApi, person_id: str) -> tuple[shapes.Course, ...]:
    return api.call(tuple[shapes.Course, ...], "core_enrol_get_users_courses", userid=person_id)


def _marks_in(columns: _Columns, item_id: str) -> dict[str, Mark]:
    """Moodle drops a hidden cell for a token that may not see it, and blanks one that is stale."""
    marks = {person: Mark(posted=False) for cells in columns.values() for person in cells}
    for person, cell in columns.get(item_id, {}).items():
        if cell.gradeneedsupdate or "graderaw" not in cell.model_fields_set:
            del marks[person]
        else:
            marks[person] = grades.mark_of(cell)
    return marks
