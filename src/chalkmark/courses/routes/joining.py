"""Join codes: showing them and using them."""

import segno
from fastapi import APIRouter, Request, Response

from chalkmark.accounts import passwords, users
from chalkmark.accounts.access import SignedIn
from chalkmark.accounts.browser import sign_in_browser
from chalkmark.accounts.guessing import limited_guess
from chalkmark.core.site import Site
from chalkmark.core.web import CurrentSite, public_url
from chalkmark.courses.access import Staff, Teacher
from chalkmark.courses.catalogue import course_to_join, new_join_code
from chalkmark.courses.membership import enrol
from chalkmark.courses.schemas import CourseToJoin, CourseView, Invitation, NewStudent
from chalkmark.courses.tables import Course, Origin, Role

router = APIRouter()


@router.get("/courses/{course}/invitation")
def read_invitation(staff: Staff, site: CurrentSite, request: Request) -> Invitation:
    return _invitation(staff.course, public_url(request, site))


@router.post("/courses/{course}/invitation")
def renew_invitation(teacher: Teacher, site: CurrentSite, request: Request) -> Invitation:
    """Replace the join code. The old one stops working."""
    with site.db.write() as db:
        course = db.get_one(Course, teacher.course_id)
        course.join_code = new_join_code()
    return _invitation(course, public_url(request, site))


@router.get("/join/{code}")
def read_course_to_join(code: str, site: CurrentSite, request: Request) -> CourseToJoin:
    return CourseToJoin(title=_course_with_code(site, request, code).title)


@router.post("/join/{code}")
def join_course(code: str, user: SignedIn, site: CurrentSite, request: Request) -> CourseView:
    course = _course_with_code(site, request, code)
    with site.db.write() as db:
        enrolment = enrol(db, course.id, user.id, Role.STUDENT, Origin.JOINED)
    return CourseView.of(course, enrolment.role)


@router.post("/join/{code}/account", status_code=201)
def join_as_new_student(
    code: str, body: NewStudent, site: CurrentSite, request: Request, response: Response
) -> CourseView:
    """Make an account, enrol it and sign it in."""
    course = _course_with_code(site, request, code)
    passwords.check_strength(body.password, body.username)
    password_hash = passwords.hash_password(body.password)
    with site.db.write() as db:
        user = users.create_user(db, body.name, body.username)
        users.set_password(db, user, password_hash, temporary=False)
        enrol(db, course.id, user.id, Role.STUDENT, Origin.JOINED)
    sign_in_browser(site, request, response, user.id)
    return CourseView.of(course, Role.STUDENT)


def _course_with_code(site: Site, request: Request, code: str) -> Course:
    with limited_guess(site, request), site.db.read() as db:
        return course_to_join(db, code)


def _invitation(course: Course, site_url: str) -> Invitation:
    url = f"{site_url}/join/{course.join_code}"
    qr_code = segno.make(url, micro=False).svg_data_uri(light="white", omitsize=True)
    return Invitation(code=course.join_code, is_open=course.is_open, url=url, qr_code=qr_code)
