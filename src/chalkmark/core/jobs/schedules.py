"""Schedules become jobs, once for the whole site however many workers it has."""

from datetime import datetime

from cronsim import CronSim

from chalkmark.core.events import Event, announce
from chalkmark.core.jobs.handlers import Handler, Queue
from chalkmark.core.options import Options
from chalkmark.core.site import Site


class Timetable(Options):
    stored_as = "timetable"

    read_at: datetime | None = None
    """When a worker last looked, which also shows that one is alive."""


class ScheduleDue(Event, frozen=True):
    kind = "core.schedule_due"

    name: str


def announce_due(site: Site, at: datetime) -> None:
    """A schedule that fell due while no worker ran is made up, once."""
    with site.locks.hold("timetable"), site.db.write() as db:
        since = Timetable.load(db).read_at or at
        for schedule in site.background_work.schedules:
            if next(CronSim(schedule.cron, since)) <= at:
                announce(db, ScheduleDue(name=schedule.name))
        Timetable(read_at=max(since, at)).save(db)  # Another node's clock may be ahead.


def _run(site: Site, due: ScheduleDue) -> None:
    for schedule in site.background_work.schedules:
        if schedule.name == due.name:
            schedule.run(site)


HANDLER = Handler("core.run_schedule", ScheduleDue, _run, Queue.SCHEDULES, lambda due: due.name)
