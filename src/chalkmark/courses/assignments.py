"""Assignments and exams, and when each student's are due."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.core.errors import InvalidInputError, NotFoundError
from chalkmark.core.events import announce
from chalkmark.courses.events import AssignmentChanged
from chalkmark.courses.membership import Membership
from chalkmark.courses.tables import Assignment, Extension


@dataclass(frozen=True)
class Deadline:
    assignment: Assignment
    due_at: datetime


def listed(db: Session, course_id: str, *, staff: bool) -> list[Assignment]:
    """Soonest due first, and those with no date last."""
    query = select(Assignment).filter_by(course_id=course_id)
    if not staff:
        query = query.filter_by(published=True)
    return list(db.scalars(query.order_by(Assignment.due_at.asc().nulls_last(), Assignment.id)))


def get(db: Session, member: Membership, assignment_id: str) -> Assignment:
    found = db.get(Assignment, assignment_id)
    if found and found.course_id == member.course_id and (found.published or member.is_staff):
        return found
    raise NotFoundError("There is no such assignment.")


def save(db: Session, assignment: Assignment) -> Assignment:
    if assignment.opens_at and assignment.due_at and assignment.due_at < assignment.opens_at:
        raise InvalidInputError("An assignment cannot be due before it opens.")
    db.add(assignment)
    db.flush()
    announce(db, AssignmentChanged(course_id=assignment.course_id, assignment_id=assignment.id))
    return assignment


def remove(db: Session, assignment: Assignment) -> None:
    announce(db, AssignmentChanged(course_id=assignment.course_id, assignment_id=assignment.id))
    db.delete(assignment)


def extend(db: Session, assignment: Assignment, user_id: str, due_at: datetime | None) -> None:
    """Give one student a deadline of their own, or with None the class's again."""
    if due_at:
        db.merge(Extension(assignment_id=assignment.id, user_id=user_id, due_at=due_at))
    elif extension := db.get(Extension, (assignment.id, user_id)):
        db.delete(extension)


def extensions(db: Session, assignment: Assignment) -> dict[str, datetime]:
    """By student."""
    rows = db.scalars(select(Extension).filter_by(assignment_id=assignment.id))
    return {row.user_id: row.due_at for row in rows}


def deadlines(db: Session, course_id: str, user_id: str) -> list[Deadline]:
    """One student's deadlines, past and to come, in order."""
    extended = db.scalars(select(Extension).filter_by(user_id=user_id))
    own = {extension.assignment_id: extension.due_at for extension in extended}
    found = [
        Deadline(assignment, due_at)
        for assignment in listed(db, course_id, staff=False)
        if (due_at := own.get(assignment.id, assignment.due_at))
    ]
    return sorted(found, key=lambda deadline: deadline.due_at)
