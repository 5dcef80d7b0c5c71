"""Turning events into jobs and running them, in a worker or in a command that waits for them."""

import logging
from datetime import timedelta
from typing import Any

from sqlalchemy import delete, func, select, update

from chalkmark.core.columns import new_id, now
from chalkmark.core.jobs.handlers import Handler
from chalkmark.core.outages import is_outage
from chalkmark.core.site import Site
from chalkmark.core.tables import Job, PendingEvent

logger = logging.getLogger(__name__)

RETRY_DELAYS = tuple(timedelta(seconds=seconds) for seconds in (2, 15, 120, 900))
_EVENTS_AT_ONCE = 200
_IN_AN_OUTAGE = timedelta(seconds=30)


def fan_out(site: Site) -> None:
    """Replace each pending event by one job for each of its handlers."""
    with site.db.read() as db:
        waiting = db.scalar(select(func.count()).select_from(PendingEvent)) or 0
    for _ in range(0, waiting, _EVENTS_AT_ONCE):
        _fan_out_oldest(site)


def _fan_out_oldest(site: Site) -> None:
    handlers = site.background_work.handlers
    oldest = select(PendingEvent).order_by(PendingEvent.id).limit(_EVENTS_AT_ONCE)
    with site.db.write() as db:
        events = db.scalars(oldest.with_for_update()).all()
        jobs = (_job(h, each) for each in events for h in handlers if h.event.kind == each.kind)
        latest = {job.key: job for job in jobs}
        db.execute(delete(Job).where(Job.key.in_(latest)))
        db.add_all(latest.values())
        db.execute(delete(PendingEvent).where(PendingEvent.id.in_([each.id for each in events])))


def _job(handler: Handler[Any], pending: PendingEvent) -> Job:
    job_id = key = new_id()
    if handler.latest_per:
        key = f"{handler.name}:{handler.latest_per(handler.event.model_validate(pending.payload))}"
    job = Job(id=job_id, handler=handler.name, key=key, due_at=pending.due_at)
    job.payload, job.course_id = pending.payload, pending.payload.get("course_id")
    return job


def run_job(site: Site, job_id: str, *, wait: bool = True) -> str | None:
    """Run the job unless it is done or superseded. Returns the error, if it failed.

    Without `wait`, it is also passed over while someone else runs it, or another with its key.
    """
    if (job := _due_job(site, job_id)) is None:
        return None
    with site.locks.hold(f"job:{job.key}", wait=wait) as is_mine:
        if not is_mine or (job := _due_job(site, job_id)) is None:
            return None
        handler = site.background_work.handler(job.handler)
        event = handler.event.model_validate(job.payload)
        try:
            handler.run(site, event)
        except Exception as error:  # A fault in one job must not stop the others.
            logger.exception("Job %s failed", job.handler)
            cause = f"{job.handler}: {type(error).__name__}: {error}"
            if is_outage(error):
                _wait_out(site, job, cause)
            elif not _retry_later(site, job, cause) and handler.on_giving_up:
                handler.on_giving_up(site, event)
            return cause
        with site.db.write() as db:
            db.execute(delete(Job).where(Job.id == job_id))
    return None


def run_pending(site: Site, course_id: str | None = None) -> list[str]:
    """Run every due job, and those that they lead to, here and now. Returns the errors.

    Safe beside a worker: whoever takes a job's lock first runs it, and the other waits.
    """
    errors: dict[str, str] = {}
    is_known = Job.handler.in_([handler.name for handler in site.background_work.handlers])
    while True:
        fan_out(site)
        due = select(Job.id).where(Job.due_at <= now(), Job.id.not_in(errors), is_known)
        if course_id:
            due = due.where(Job.course_id == course_id)
        with site.db.read() as db:
            job_id = db.scalar(due.order_by(Job.id).limit(1))
        if job_id is None:
            return list(errors.values())
        if error := run_job(site, job_id):
            errors[job_id] = error


def _due_job(site: Site, job_id: str) -> Job | None:
    with site.db.read() as db:
        return db.scalar(select(Job).where(Job.id == job_id, Job.due_at <= now()))


def _wait_out(site: Site, job: Job, cause: str) -> None:
    """This uses up no attempt, since a disk can stay full for a weekend."""
    with site.db.write() as db:
        due_at = now() + _IN_AN_OUTAGE
        db.execute(update(Job).filter_by(id=job.id).values(error=cause, due_at=due_at))


def _retry_later(site: Site, job: Job, cause: str) -> bool:
    due_at = now() + RETRY_DELAYS[job.attempts] if job.attempts < len(RETRY_DELAYS) else None
    with site.db.write() as db:
        db.execute(
            update(Job)
            .where(Job.id == job.id)
            .values(attempts=job.attempts + 1, error=cause, due_at=due_at)
        )
    return due_at is not None
