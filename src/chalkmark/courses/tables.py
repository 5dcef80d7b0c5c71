from enum import StrEnum
from typing import Annotated

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from chalkmark.accounts.tables import OwnerId, User
from chalkmark.core.columns import CreatedAt, Id, Table

CourseId = Annotated[str, mapped_column(ForeignKey("courses.id", ondelete="CASCADE"), index=True)]


class Role(StrEnum):
    STUDENT = "student"
    ASSISTANT = "assistant"
    TEACHER = "teacher"


class Origin(StrEnum):
    """How someone came to be in a course."""

    JOINED = "joined"
    """By their own act."""
    CREATED = "created"
    """The course's staff made the account."""
    ADDED = "added"
    """The course's staff enrolled an account that already existed."""


class Course(Table):
    __tablename__ = "courses"

    id: Mapped[Id]
    slug: Mapped[str] = mapped_column(unique=True)
    title: Mapped[str]
    join_code: Mapped[str] = mapped_column(unique=True)
    is_open: Mapped[bool] = mapped_column(default=True)
    """Whether the join code works."""
    created_at: Mapped[CreatedAt]


class Enrolment(Table):
    __tablename__ = "enrolments"
    __table_args__ = (UniqueConstraint("course_id", "user_id"),)

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    role: Mapped[Role]
    origin: Mapped[Origin]
    student_number: Mapped[str | None]
    """The school's own id for the student, from a roster."""
    created_at: Mapped[CreatedAt]

    user: Mapped[User] = relationship(lazy="joined", innerjoin=True)
