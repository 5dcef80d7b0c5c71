from enum import StrEnum

from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.core.columns import Table
from chalkmark.courses.tables import AssignmentId, CourseId


class AnswerMode(StrEnum):
    HINTS_ONLY = "hints_only"
    AFTER_ATTEMPTS = "after_attempts"
    OPEN = "open"


class CoursePolicy(Table):
    __tablename__ = "course_answer_policies"

    course_id: Mapped[CourseId] = mapped_column(primary_key=True)
    mode: Mapped[AnswerMode]
    attempts: Mapped[int]


class AssignmentPolicy(Table):
    """An assignment without one follows its course."""

    __tablename__ = "assignment_answer_policies"

    assignment_id: Mapped[AssignmentId] = mapped_column(primary_key=True)
    mode: Mapped[AnswerMode]
    attempts: Mapped[int]
