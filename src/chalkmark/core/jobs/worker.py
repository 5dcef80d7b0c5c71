"""The long-running worker, which hands due jobs to a few threads for each queue.

A job's row stays until it is done and its lock goes with whoever held it, so there is nothing to
recover: what a dead worker left is simply due.
"""

import logging
import threading
import time
from datetime import timedelta
from queue import SimpleQueue

from sqlalchemy import select

from chalkmark.core.columns import now
from chalkmark.core.errors import UnavailableError
from chalkmark.core.jobs.handlers import Queue
from chalkmark.core.jobs.running import fan_out, run_job
from chalkmark.core.jobs.schedules import announce_due
from chalkmark.core.outages import DATABASE_FAULTS, cause_of
from chalkmark.core.site import Site
from chalkmark.core.tables import Job
from chalkmark.core.writers import give_way_in_this_thread

logger = logging.getLogger(__name__)

_THREADS = {
    Queue.URGENT: 2,
    Queue.QUICK: 4,
    Queue.READING: 1,
    Queue.HEAVY: 1,
    Queue.REMOTE: 3,
    Queue.BATCHES: 1,
    Queue.SCHEDULES: 3,
}
_LONGEST_LINE = 32
_POLL_SECONDS = 0.2
_SECONDS_AFTER_A_FAULT = 5
_SECONDS_TO_FINISH = 5
_BETWEEN_TIMETABLES = timedelta(seconds=10)


def work(site: Site, stop: threading.Event) -> None:
    """Run the site's jobs and schedules until `stop` is set."""
    crews = [_Crew(site, queue) for queue in Queue]
    try:
        with site.locks.showing_life():  # By this, `restore` knows a running site.
            _hand_out(site, crews, stop)
    finally:
        deadline = time.monotonic() + _SECONDS_TO_FINISH
        for crew in crews:
            crew.dismiss()
        for thread in (thread for crew in crews for thread in crew.threads):
            thread.join(max(0, deadline - time.monotonic()))


class _Crew:
    """The threads of one queue. A backlog stays in the table, where a job can be superseded."""

    def __init__(self, site: Site, queue: Queue) -> None:
        self.handlers = {each.name for each in site.background_work.handlers if each.queue is queue}
        self._dismissed = threading.Event()
        self._site = site
        self._line: SimpleQueue[str | None] = SimpleQueue()
        self._taken: set[str] = set()
        self.threads = [
            threading.Thread(target=self._work, args=(queue,), name=f"jobs-{queue}", daemon=True)
            for _ in range(_THREADS[queue])
        ]
        for thread in self.threads:
            thread.start()

    def top_up(self) -> None:
        taken = self._taken.copy()
        due = select(Job.id).where(
            Job.due_at <= now(), Job.handler.in_(self.handlers), Job.id.not_in(taken)
        )
        with self._site.db.read() as db:
            ids = db.scalars(due.order_by(Job.id).limit(_LONGEST_LINE - len(taken))).all()
        self._taken.update(ids)
        for job_id in ids:
            self._line.put(job_id)

    def dismiss(self) -> None:
        self._dismissed.set()
        for _ in self.threads:
            self._line.put(None)

    def _work(self, queue: Queue) -> None:
        if queue is not Queue.URGENT:
            give_way_in_this_thread()
        while (job_id := self._line.get()) and not self._dismissed.is_set():
            try:
                run_job(self._site, job_id, wait=False)
            except Exception:  # Such as the database's absence. The job is still due.
                logger.exception("A job could not be run")
                self._dismissed.wait(_SECONDS_AFTER_A_FAULT)
            self._taken.remove(job_id)


def _hand_out(site: Site, crews: list[_Crew], stop: threading.Event) -> None:
    timetable_due = now()
    while not stop.wait(_POLL_SECONDS):
        try:
            if now() >= timetable_due:
                announce_due(site, now())
                timetable_due = now() + _BETWEEN_TIMETABLES
            fan_out(site)
            with site.db.read() as db:
                due = set(db.scalars(select(Job.handler).where(Job.due_at <= now()).distinct()))
            for crew in crews:
                if crew.handlers & due:
                    crew.top_up()
        except (*DATABASE_FAULTS, UnavailableError, OSError) as error:
            logger.error("Jobs are waiting for the database: %s", cause_of(error))
            stop.wait(_SECONDS_AFTER_A_FAULT)
