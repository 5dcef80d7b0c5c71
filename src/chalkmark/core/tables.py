from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.core.columns import CreatedAt, Id, Json, Table, now


class StoredOption(Table):
    __tablename__ = "options"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[Json]


class PendingEvent(Table):
    """An event that has not yet been turned into one job for each of its handlers."""

    __tablename__ = "pending_events"

    id: Mapped[Id]
    kind: Mapped[str]
    payload: Mapped[Json]
    due_at: Mapped[datetime]


class Job(Table):
    """One handler's work on one event. The row goes when the work is done."""

    __tablename__ = "jobs"

    id: Mapped[Id]
    handler: Mapped[str]
    key: Mapped[str] = mapped_column(index=True)
    course_id: Mapped[str | None] = mapped_column(index=True)
    payload: Mapped[Json]
    created_at: Mapped[CreatedAt]
    due_at: Mapped[datetime | None] = mapped_column(default=now, index=True)
    """None once the job has been given up."""
    attempts: Mapped[int] = mapped_column(default=0)
    error: Mapped[str | None]
