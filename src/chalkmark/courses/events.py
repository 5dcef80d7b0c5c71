from chalkmark.core.events import Event


class CourseDeleted(Event, frozen=True):
    kind = "courses.course_deleted"

    course_id: str
