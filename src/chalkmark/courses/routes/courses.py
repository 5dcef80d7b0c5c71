from fastapi import APIRouter
from sqlalchemy import and_, select

from chalkmark.accounts.access import SignedIn
from chalkmark.core.errors import NotAllowedError
from chalkmark.core.web import CurrentSite
from chalkmark.courses import catalogue
from chalkmark.courses.access import Member, Teacher
from chalkmark.courses.membership import enrol
from chalkmark.courses.schemas import CourseChange, CourseView, NewCourse
from chalkmark.courses.tables import Course, Enrolment, Origin, Role

router = APIRouter(prefix="/courses")


@router.get("")
def list_courses(user: SignedIn, site: CurrentSite) -> list[CourseView]:
    is_own = and_(Enrolment.course_id == Course.id, Enrolment.user_id == user.id)
    query = select(Course, Enrolment.role).join(Enrolment, is_own, isouter=user.is_admin)
    with site.db.read() as db:
        rows = db.execute(query.order_by(Course.title))
        return [CourseView.of(course, role or Role.TEACHER) for course, role in rows]


@router.post("", status_code=201)
def create_course(body: NewCourse, user: SignedIn, site: CurrentSite) -> CourseView:
    if not (user.can_teach or user.is_admin):
        raise NotAllowedError("Only teachers can create courses. Ask your site admin.")
    with site.db.write() as db:
        course = catalogue.create_course(db, body.title, body.slug)
        enrol(db, course.id, user.id, Role.TEACHER, Origin.JOINED)
    return CourseView.of(course, Role.TEACHER)


@router.get("/{course}")
def read_course(member: Member) -> CourseView:
    return CourseView.of(member.course, member.role)


@router.patch("/{course}")
def change_course(body: CourseChange, teacher: Teacher, site: CurrentSite) -> CourseView:
    with site.db.write() as db:
        course = db.get_one(Course, teacher.course_id)
        for field, value in body.model_dump(exclude_none=True).items():
            setattr(course, field, value)
    return CourseView.of(course, teacher.role)


@router.delete("/{course}", status_code=204)
def delete_course(teacher: Teacher, site: CurrentSite) -> None:
    """Delete the course with its materials and all its students' work."""
    with site.db.write() as db:
        catalogue.delete_course(db, db.get_one(Course, teacher.course_id))
