import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from chalkmark.core.columns import now
from chalkmark.core.events import announce
from chalkmark.core.jobs.handlers import BackgroundWork, Handler
from chalkmark.core.jobs.running import RETRY_DELAYS, run_pending
from chalkmark.core.tables import Job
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
