import errno
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from chalkmark.core.columns import now
from chalkmark.core.events import announce
from chalkmark.core.jobs import schedules
from chalkmark.core.jobs.handlers import BackgroundWork, Handler, Schedule
from chalkmark.core.jobs.running import RETRY_DELAYS, run_pending
from chalkmark.core.jobs.status import unnoticed_since
from chalkmark.core.jobs.worker import work
from chalkmark.core.tables import Job, PendingEvent
from tests.core.noting_worker import Noted
from tests.support.commands import site_environment
from tests.support.waiting import until


def handle(site, run, **options):
    site.background_work = BackgroundWork([Handler("test.note", Noted, run, **options)], [])


def note(site, *texts, course_id="c", **options):
    with site.db.write() as db:
        for text in texts:
            announce(db, Noted(course_id=course_id, text=text), **options)


def test_handlers_run_once_in_order_and_only_for_what_was_committed(site):
    seen = []
    handle(site, lambda _, event: seen.append(event.text))

    def fail_after_announcing():
        with site.db.write() as db:
            announce(db, Noted(course_id="c", text="rolled back"))
            db.flush()
            raise KeyError

    with pytest.raises(KeyError):
        fail_after_announcing()
    note(site, "first", "second")
    note(site, "tomorrow", due_at=now() + timedelta(days=1))
    assert run_pending(site) == run_pending(site) == []
    assert seen == ["first", "second"]


def test_a_burst_collapses_to_its_latest_event_in_each_course(site):
    seen = []
    handle(site, lambda _, event: seen.append(event.text), latest_per=lambda event: event.course_id)
    note(site, "a1", "a2", "a3", course_id="a")
    note(site, "b1", course_id="b")
    run_pending(site, "b")
    run_pending(site)
    assert seen == ["b1", "a3"]


def test_a_failing_job_is_retried_then_given_up_without_stopping_others(site):
    seen, abandoned = [], []

    def run(_, event):
        seen.append(1 / int(event.text))

    handle(site, run, on_giving_up=lambda _, event: abandoned.append(event.text))
    note(site, "0", "1")
    for _ in range(len(RETRY_DELAYS) + 1):
        assert not abandoned
        assert run_pending(site) == ["test.note: ZeroDivisionError: division by zero"]
        with site.db.write() as db:
            db.execute(update(Job).where(Job.due_at.is_not(None)).values(due_at=now()))
    assert (seen, abandoned, run_pending(site)) == ([1], ["0"], [])


@pytest.mark.sqlite
def test_a_job_waits_for_room_on_the_disk_however_long_that_takes(site):
    faults = [OSError(errno.ENOSPC, "No space left")] * (len(RETRY_DELAYS) + 2)

    def run(*_):
        if faults:
            raise faults.pop()

    handle(site, run)
    note(site, "a")
    while run_pending(site):
        with site.db.write() as db:
            db.execute(update(Job).where(Job.due_at.is_not(None)).values(due_at=now()))
    with site.db.read() as db:
        assert (faults, db.scalar(select(Job.id))) == ([], None)


def test_a_job_that_this_version_cannot_run_is_kept_and_holds_up_no_other(site):
    seen = []
    handle(site, lambda _, event: seen.append(event.text))
    with site.db.write() as db:
        db.add(Job(handler="test.unknown", key="unknown", payload={}))
    note(site, "known")
    assert (run_pending(site), seen) == ([], ["known"])
    with site.db.read() as db:
        assert db.scalars(select(Job.handler)).all() == ["test.unknown"]


def test_a_killed_workers_job_is_finished_by_the_next_worker(site, tmp_path):
    log = tmp_path / "log"
    log.touch()
    note(site, str(log))

    def worker(**environment):
        command = [sys.executable, "-m", "tests.core.noting_worker"]
        return subprocess.Popen(command, env=site_environment(site) | environment)

    def jobs_are_done():
        with site.db.read() as db:
            return not db.scalar(select(Job.id))

    for environment, is_far_enough in (({"STALL": "1"}, log.read_text), ({}, jobs_are_done)):
        with worker(**environment) as process:
            try:
                until(is_far_enough)
            finally:
                process.kill()
    assert log.read_text().split() == ["started", "started", "finished"]


def test_two_workers_share_a_backlog_and_run_each_job_once(site):
    seen, stop = [], threading.Event()
    handle(site, lambda _, event: seen.append(int(event.text)))
    note(site, *map(str, range(100)))
    with ThreadPoolExecutor() as pool:
        workers = [pool.submit(work, site, stop) for _ in range(2)]
        try:
            until(lambda: len(set(seen)) == 100)
        finally:
            stop.set()
    assert [worker.result() for worker in workers] == [None, None]
    assert sorted(seen) == list(range(100))


def test_a_schedule_fires_once_however_many_look_and_however_long_nobody_did(site):
    fired = []
    nightly = Schedule("test.nightly", "50 2 * * *", fired.append)
    site.background_work = BackgroundWork([schedules.HANDLER], [nightly])

    def times_fired_by(day, hour, minute):
        at = datetime(2030, 1, day, hour, minute, tzinfo=UTC)

        def look(_):
            schedules.announce_due(site, at)
            run_pending(site)

        with ThreadPoolExecutor(3) as pool:
            list(pool.map(look, range(3)))
        return len(fired)

    moments = [(1, 2, 49), (1, 2, 50), (1, 2, 49), (1, 2, 51), (9, 12, 0), (10, 2, 0)]
    assert [times_fired_by(*moment) for moment in moments] == [0, 1, 1, 1, 2, 2]


@pytest.mark.sqlite
def test_every_schedule_falls_due_within_a_week_and_runs_on_an_empty_site(site):
    schedules.announce_due(site, now() - timedelta(weeks=1))
    schedules.announce_due(site, now())
    with site.db.read() as db:
        announced = {payload["name"] for payload in db.scalars(select(PendingEvent.payload))}
    assert announced == {schedule.name for schedule in site.background_work.schedules}
    assert run_pending(site) == []


def test_a_backlog_is_not_taken_for_a_stall_while_a_worker_lives(site):
    long_ago, lately = now() - timedelta(hours=1), now()
    note(site, "waiting", due_at=long_ago)
    with site.db.read() as db:
        assert unnoticed_since(db) == long_ago
    schedules.announce_due(site, lately)
    with site.db.read() as db:
        assert unnoticed_since(db) == lately


def test_a_lock_excludes_others_until_it_is_let_go(site):
    hold = site.locks.hold
    with hold("a"), hold("a", wait=False) as same, hold("b", wait=False) as other:
        assert (same, other) == (False, True)
    with hold("a", wait=False) as taken:
        assert taken


@pytest.mark.sqlite
def test_contending_threads_take_turns_and_leave_no_lock_file(site):
    holders = []

    def take_turn(_):
        with site.locks.hold("a"):
            holders.append(1)
            time.sleep(0.001)
            return len(holders) * holders.pop()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(take_turn, range(200))) == {1}
    assert not list((site.settings.home / "locks").iterdir())
