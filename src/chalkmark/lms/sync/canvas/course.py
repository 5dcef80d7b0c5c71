"""The adapter for Canvas."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar
from urllib.parse import quote

from chalkmark.lms.outbound import MissingError, NoAccessError
from chalkmark.lms.rosters import Member
from chalkmark.lms.sync.adapter import Content, GradeItem, Letter, LmsCourse, Mark, TokenOwner
from chalkmark.lms.sync.canvas import shapes
from chalkmark.lms.sync.canvas.api import CanvasApi, Params
from chalkmark.lms.sync.canvas.content import Contents
from chalkmark.lms.sync.canvas.grades import item_of, mark_of, member_of
from chalkmark.lms.sync.canvas.modules import Modules
from chalkmark.lms.sync.links import withhold_unreached
from chalkmark.lms.sync.pages import page_in_hand
from chalkmark.lms.sync.visibility import OPEN

T = TypeVar("T")

_DEFAULT_LETTERS = tuple(
    Letter(name, percent / 100)
    for name, percent in zip(
        ("A", "A-", "B+", "B", "B-", "C+", "C", "C-", "D+", "D", "D-", "F"),
        (94, 90, 87, 84, 80, 77, 74, 70, 67, 64, 61, 0),
        strict=True,
    )
)


class CanvasAccount:
    def __init__(self, api: CanvasApi) -> None:
        self._api = api

    def owner(self) -> TokenOwner:
        user = self._api.get(shapes.Named, "/users/self")
        return TokenOwner(user.id, user.name)

    def courses_of(self, person_id: str) -> list[LmsCourse]:
        path = f"/users/{quote(person_id, safe='')}/courses"
        found = self._api.get_all(shapes.Course, path, {"enrollment_type": "teacher"})
        return [LmsCourse(c.id, c.name) for c in found if not c.access_restricted_by_date]

    def open(self, course_id: str) -> "CanvasCourse":
        return CanvasCourse(self._api, course_id)


class CanvasCourse:
    def __init__(self, api: CanvasApi, course_id: str) -> None:
        self._api = api
        self._path = f"/courses/{quote(course_id, safe=':')}"

    def course(self) -> LmsCourse:
        course = self._course
        is_published = course.workflow_state in ("available", "completed")
        return LmsCourse(course.id, course.name, is_published)

    def caution(self) -> None:
        return None

    def roster(self) -> list[Member]:
        users = self._list(shapes.User, "users", {"include[]": ["enrollments", "email", "lti_id"]})
        return list(filter(None, map(member_of, users)))

    def grade_items(self) -> list[GradeItem]:
        found = self._list(shapes.Assignment, "assignments", {"override_assignment_dates": "false"})
        groups = {group.id: group.name for group in self._any(shapes.Named, "assignment_groups")}
        scales = {each: self._letters(each) for each in {a.grading_standard_id for a in found}}
        return [
            item_of(
                assignment,
                self._modules,
                groups.get(assignment.assignment_group_id or "", ""),
                scales[assignment.grading_standard_id]
                or (_DEFAULT_LETTERS if self._has_default_letters(assignment) else ()),
            )
            for assignment in found
        ]

    def marks(self, item_id: str) -> dict[str, Mark]:
        only: Params = {"assignment_ids[]": item_id, "include[]": "submission_comments"}
        return self._marks(only).get(item_id, {})

    def all_marks(self, items: Sequence[GradeItem]) -> dict[str, dict[str, Mark]]:
        # Not `graded_since`, which misses a grade that has since been posted or hidden.
        return self._marks({})

    def write_grade(
        self,
        item_id: str,
        person_id: str,
        score: float | None,
        *,
        excused: bool = False,
        feedback: str | None = None,
    ) -> None:
        grade = "" if score is None else f"{score:f}".rstrip("0").rstrip(".")
        form = {"submission[excuse]": "true"} if excused else {"submission[posted_grade]": grade}
        if score is None and not excused:
            form["submission[excuse]"] = "false"
        if feedback:
            form["comment[text_comment]"] = feedback
        item, person = quote(item_id, safe=""), quote(person_id, safe="")
        path = f"{self._path}/assignments/{item}/submissions/{person}"
        self._api.put(path, form, repeatable=not feedback)

    def pages(self) -> list[Content]:
        return self._as_reached(self._pages)

    def files(self) -> list[Content]:
        folders = self._any(shapes.Folder, "folders")
        files = self._list(shapes.File, "files")
        return self._as_reached(list(self._contents.files(files, folders)))

    def _as_reached(self, contents: list[Content]) -> list[Content]:
        if not any(content.linked_as for content in contents):
            return contents
        everything = {content.key: content for content in (*self._pages, *contents)}
        reached = withhold_unreached(list(everything.values()), self.grade_items())
        wanted = {content.key for content in contents}
        return [content for content in reached if content.key in wanted]

    @cached_property
    def _contents(self) -> Contents:
        hidden_tabs = {tab.id for tab in self._any(shapes.Tab, "tabs") if tab.hidden}
        return Contents(self._api, self._path, self._modules, hidden_tabs)

    @cached_property
    def _pages(self) -> list[Content]:
        found = self._list(shapes.Page, "pages", {"include[]": "body"})
        syllabus = page_in_hand("syllabus", "", "Syllabus", self._course.syllabus_body or "", OPEN)
        return [syllabus, *map(self._contents.page, found)]

    @cached_property
    def _course(self) -> shapes.Course:
        course = self._api.get(shapes.Course, self._path, {"include[]": "syllabus_body"})
        if course.access_restricted_by_date:
            raise NoAccessError("Canvas has closed this course, because of its dates.")
        return course

    @cached_property
    def _modules(self) -> Modules:
        modules = self._list(shapes.Module, "modules", {"include[]": "items"})
        for module in modules:
            if module.items is None:  # Canvas leaves them out of a long module.
                module.items = tuple(self._list(shapes.ModuleItem, f"modules/{module.id}/items"))
        return Modules(modules)

    def _marks(self, params: Params) -> dict[str, dict[str, Mark]]:
        marks: dict[str, dict[str, Mark]] = defaultdict(dict)
        everyone: Params = {"student_ids[]": "all", **params}
        for each in self._list(shapes.Submission, "students/submissions", everyone):
            if each.user_id:
                marks[each.assignment_id][each.user_id] = mark_of(each)
        return marks

    def _letters(self, standard_id: str | None) -> tuple[Letter, ...]:
        if (standard_id := standard_id or self._course.grading_standard_id) == "0":
            return _DEFAULT_LETTERS
        if standard_id is None:
            return ()
        try:
            path = f"{self._path}/grading_standards/{standard_id}"
            bands = self._api.get(shapes.GradingStandard, path).grading_scheme
        except (MissingError, NoAccessError):
            return ()
        return tuple(Letter(b.name, b.value) for b in sorted(bands, key=lambda b: -b.value))

    def _has_default_letters(self, assignment: shapes.Assignment) -> bool:
        has_own = assignment.grading_standard_id or self._course.grading_standard_id
        return assignment.grading_type == "letter_grade" and not has_own

    def _list(self, shape: type[T], what: str, params: Params | None = None) -> list[T]:
        return self._api.get_all(shape, f"{self._path}/{what}", params)

    def _any(self, shape: type[T], what: str) -> list[T]:
        """A list that a course may not have. Being refused it is still an error."""
        try:
            return self._list(shape, what)
        except MissingError:
            return []
