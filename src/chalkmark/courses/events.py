from chalkmark.core.events import Event


class CourseDeleted(Event, frozen=True):
    kind = "courses.course_deleted"

    course_id: str


class AssignmentChanged(Event, frozen=True):
    """Made, edited or deleted."""

    kind = "courses.assignment_changed"

    course_id: str
    assignment_id: str


class GradeChanged(Event, frozen=True):
    """Given, corrected or cleared."""

    kind = "courses.grade_changed"

    course_id: str
    assignment_id: str
    user_id: str
