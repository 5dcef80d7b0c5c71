"""When the tutor may give an answer away."""

from pydantic import Field
from sqlalchemy.orm import Session

from chalkmark.core.web import Schema
from chalkmark.dialogue.leaks.tables import AnswerMode, AssignmentPolicy, CoursePolicy


class AnswerPolicy(Schema):
    mode: AnswerMode
    attempts: int = Field(3, ge=1, le=20, description="Counts only for `after_attempts`.")

    def allows_solution(self, attempts_made: int) -> bool:
        if self.mode is AnswerMode.AFTER_ATTEMPTS:
            return attempts_made >= self.attempts
        return self.mode is AnswerMode.OPEN


def policy_for(db: Session, course_id: str, assignment_id: str | None = None) -> AnswerPolicy:
    """The assignment's own, else the course's, else hints only."""
    if assignment_id and (own := own_policy(db, assignment_id)):
        return own
    row = db.get(CoursePolicy, course_id)
    return AnswerPolicy.model_validate(row) if row else AnswerPolicy(mode=AnswerMode.HINTS_ONLY)


def own_policy(db: Session, assignment_id: str) -> AnswerPolicy | None:
    row = db.get(AssignmentPolicy, assignment_id)
    return AnswerPolicy.model_validate(row) if row else None


def set_course_policy(db: Session, course_id: str, policy: AnswerPolicy) -> None:
    db.merge(CoursePolicy(course_id=course_id, **policy.model_dump()))


def set_assignment_policy(db: Session, assignment_id: str, policy: AnswerPolicy | None) -> None:
    """With None, the assignment follows its course again."""
    if policy:
        db.merge(AssignmentPolicy(assignment_id=assignment_id, **policy.model_dump()))
    elif row := db.get(AssignmentPolicy, assignment_id):
        db.delete(row)
