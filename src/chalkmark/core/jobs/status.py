"""What an admin sees of the jobs, and does about one that has failed."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from chalkmark.core.columns import now
from chalkmark.core.errors import NotFoundError
from chalkmark.core.jobs.schedules import Timetable
from chalkmark.core.tables import Job, PendingEvent


@dataclass(frozen=True)
class Backlog:
    handler: str
    due: int
    """Running, or waiting for a worker."""
    later: int
    failed: int
    """Given up."""


def backlogs(db: Session) -> list[Backlog]:
    query = select(
        Job.handler,
        func.count().filter(Job.due_at <= now()),
        func.count().filter(Job.due_at > now()),
        func.count().filter(Job.due_at.is_(None)),
    )
    return [Backlog(*row) for row in db.execute(query.group_by(Job.handler).order_by(Job.handler))]


def unnoticed_since(db: Session) -> datetime | None:
    """Since when work has been due with no sign of a worker. One shows itself every 10 s."""
    jobs = select(func.min(Job.due_at)).where(Job.due_at <= now())
    events = select(func.min(PendingEvent.due_at)).where(PendingEvent.due_at <= now())
    oldest = min(filter(None, [db.scalar(jobs), db.scalar(events)]), default=None)
    return oldest and max(oldest, Timetable.load(db).read_at or oldest)


def failed_job(db: Session, job_id: str) -> Job:
    if job := db.scalar(select(Job).filter_by(id=job_id).where(Job.error.is_not(None))):
        return job
    raise NotFoundError("There is no such job. It may have succeeded since.")
