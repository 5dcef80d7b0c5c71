from fastapi import APIRouter
from sqlalchemy.orm import Session

from chalkmark.core.web import CurrentSite, Schema
from chalkmark.courses import assignments
from chalkmark.courses.access import Member, Teacher
from chalkmark.courses.tables import Assignment
from chalkmark.dialogue.leaks.policy import (
    AnswerPolicy,
    own_policy,
    policy_for,
    set_assignment_policy,
    set_course_policy,
)

router = APIRouter(prefix="/courses/{course}", tags=["answer policy"])
_OF_ASSIGNMENT = "/assignments/{assignment_id}/answer-policy"


class AssignmentAnswerPolicy(Schema):
    """`own` applies if there is one, and otherwise `course`."""

    own: AnswerPolicy | None
    course: AnswerPolicy


@router.get("/answer-policy")
def read_answer_policy(member: Member, site: CurrentSite) -> AnswerPolicy:
    with site.db.read() as db:
        return policy_for(db, member.course_id)


@router.put("/answer-policy")
def change_answer_policy(body: AnswerPolicy, teacher: Teacher, site: CurrentSite) -> AnswerPolicy:
    with site.db.write() as db:
        set_course_policy(db, teacher.course_id, body)
    return body


@router.get(_OF_ASSIGNMENT)
def read_assignment_answer_policy(
    assignment_id: str, member: Member, site: CurrentSite
) -> AssignmentAnswerPolicy:
    with site.db.read() as db:
        return _view(db, assignments.get(db, member, assignment_id))


@router.put(_OF_ASSIGNMENT)
def change_assignment_answer_policy(
    assignment_id: str, body: AnswerPolicy, teacher: Teacher, site: CurrentSite
) -> AssignmentAnswerPolicy:
    with site.db.write() as db:
        assignment = assignments.get(db, teacher, assignment_id)
        set_assignment_policy(db, assignment.id, body)
        db.flush()
        return _view(db, assignment)


@router.delete(_OF_ASSIGNMENT, status_code=204)
def follow_course_answer_policy(assignment_id: str, teacher: Teacher, site: CurrentSite) -> None:
    with site.db.write() as db:
        set_assignment_policy(db, assignments.get(db, teacher, assignment_id).id, None)


def _view(db: Session, assignment: Assignment) -> AssignmentAnswerPolicy:
    return AssignmentAnswerPolicy(
        own=own_policy(db, assignment.id), course=policy_for(db, assignment.course_id)
    )
