"""Who is told of a course's incidents, and who may read one."""

from sqlalchemy import ColumnElement, Select, and_, exists, false, or_, select
from sqlalchemy.orm import QueryableAttribute, Session, aliased

from chalkmark.accounts.tables import User
from chalkmark.accounts.users import find_user
from chalkmark.core.errors import InvalidInputError, NotFoundError
from chalkmark.courses.tables import Course, Enrolment, Role
from chalkmark.dialogue.safety.tables import Incident, SafetyContact


def contacts(db: Session, course_id: str, *, escalated: bool = False) -> list[User]:
    """The admins stand in where there is nobody, and join in once an incident has escalated."""
    active = select(User).where(~User.is_disabled).order_by(User.name)
    named = User.id.in_(_named_for(course_id))
    found = list(db.scalars(active.where(named)))
    if found and not escalated:
        return found
    return list(db.scalars(active.where(named | User.is_admin)))


def readable_by(user: User) -> ColumnElement[bool]:
    """The condition on `Incident` that mirrors `contacts`. Nobody reads one about themselves."""
    named = _named_for(Incident.course_id)
    unattended = Incident.escalated_at.is_not(None) | ~exists(named)
    return and_(
        Incident.user_id != user.id,
        exists(named.filter_by(id=user.id)) | (unattended if user.is_admin else false()),
    )


def is_contact(db: Session, user: User) -> bool:
    anywhere = select(Course.id).where(exists(_named_for(Course.id).filter_by(id=user.id)))
    return user.is_admin or db.scalar(anywhere.limit(1)) is not None


def added_contacts(db: Session, course_id: str | None) -> list[User]:
    added = select(User).join(SafetyContact).where(SafetyContact.course_id == course_id)
    return list(db.scalars(added.order_by(User.name)))


def add_contact(db: Session, course_id: str | None, login: str) -> None:
    if (user := find_user(db, login)) is None:
        raise NotFoundError(f"No account is called “{login}”. A site admin can make one.")
    studying = select(Enrolment).filter_by(user_id=user.id, role=Role.STUDENT)
    if db.scalar(studying.filter_by(course_id=course_id) if course_id else studying):
        raise InvalidInputError(f"{user.name} is a student, so cannot be a safety contact.")
    if user not in added_contacts(db, course_id):
        db.add(SafetyContact(course_id=course_id, user_id=user.id))


def remove_contact(db: Session, course_id: str | None, user_id: str) -> None:
    contact = db.scalar(select(SafetyContact).filter_by(course_id=course_id, user_id=user_id))
    if contact is None:
        raise NotFoundError("That person is not a safety contact here.")
    db.delete(contact)


def _named_for(course_id: str | QueryableAttribute[str]) -> Select[str]:
    person = aliased(User)
    teaches = exists().where(
        Enrolment.user_id == person.id,
        Enrolment.course_id == course_id,
        Enrolment.role == Role.TEACHER,
    )
    was_added = exists().where(
        SafetyContact.user_id == person.id,
        or_(SafetyContact.course_id.is_(None), SafetyContact.course_id == course_id),
    )
    conditions = teaches.correlate_except(Enrolment) | was_added.correlate_except(SafetyContact)
    return select(person.id).where(~person.is_disabled, conditions)
