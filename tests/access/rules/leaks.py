from chalkmark.courses import assignments
from chalkmark.courses.tables import Assignment, AssignmentKind
from tests.access.rule import Rule

OF_COURSE = "/courses/{course}/answer-policy"
OF_ASSIGNMENT = "/courses/{course}/assignments/{assignment_id}/answer-policy"
RULES = {
    f"GET {OF_COURSE}": Rule.MEMBER,
    f"PUT {OF_COURSE}": Rule.TEACHER,
    f"GET {OF_ASSIGNMENT}": Rule.MEMBER,
    f"PUT {OF_ASSIGNMENT}": Rule.TEACHER,
    f"DELETE {OF_ASSIGNMENT}": Rule.TEACHER,
}
BODIES = {f"PUT {path}": {"mode": "open"} for path in (OF_COURSE, OF_ASSIGNMENT)}


def seed(site, school):
    homework = Assignment(course_id=school.course.id, kind=AssignmentKind.HOMEWORK, title="Week 1")
    with site.db.write() as db:
        return {"assignment_id": assignments.save(db, homework).id}
