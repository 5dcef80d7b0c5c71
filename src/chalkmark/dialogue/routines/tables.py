from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from chalkmark.accounts.tables import OwnerId
from chalkmark.core.columns import CreatedAt, Id, Json, Table, now
from chalkmark.courses.tables import CourseId


class RoutineVersion(Table):
    """A routine's source, which never changes, so that a run can keep to it."""

    __tablename__ = "routine_versions"
    __table_args__ = (UniqueConstraint("course_id", "name", "number"),)

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    name: Mapped[str]
    number: Mapped[int | None]
    """None for a copy of what was run without being saved: a built-in routine, a file, a trial."""
    source: Mapped[str]
    created_at: Mapped[CreatedAt]


class CourseRoutine(Table):
    __tablename__ = "course_routines"
    __table_args__ = (UniqueConstraint("course_id", "name"),)

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    name: Mapped[str]
    version_id: Mapped[str] = mapped_column(ForeignKey("routine_versions.id", ondelete="CASCADE"))
    version: Mapped[RoutineVersion] = relationship(lazy="selectin")
    is_open: Mapped[bool] = mapped_column(default=False)
    """Whether students can run it. An open one takes the place of a built-in one of its name."""


class Run(Table):
    """The log of one learner's way through a routine. Its id is that of its conversation."""

    __tablename__ = "routine_runs"
    __table_args__ = (Index(None, "course_id", "name"),)

    id: Mapped[str] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True
    )
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    version_id: Mapped[str] = mapped_column(
        ForeignKey("routine_versions.id", ondelete="CASCADE"), index=True
    )
    name: Mapped[str]
    title: Mapped[str]
    inputs: Mapped[Json]
    is_trial: Mapped[bool] = mapped_column(default=False)
    """A member of staff trying a routine out, which leaves no record."""
    step: Mapped[str] = mapped_column(default="")
    stage: Mapped[str] = mapped_column(default="")
    choices: Mapped[list[str]] = mapped_column(default=list)
    attempts: Mapped[int] = mapped_column(default=0)
    hints: Mapped[int] = mapped_column(default=0)
    score: Mapped[int] = mapped_column(default=0)
    seconds: Mapped[float] = mapped_column(default=0.0)
    """Time spent, with long pauses left out."""
    outcome: Mapped[str | None]
    """None until the run ends."""
    created_at: Mapped[CreatedAt]
    updated_at: Mapped[datetime] = mapped_column(default=now)
