"""A student's own check: saved first, judged by algebra at once, and by a model in a thread.

Whoever holds a check's lock is running it, so any process can take over from one that died.
"""

import threading
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session, undefer

from chalkmark.checks import judging
from chalkmark.checks.chain.assessment import StageState
from chalkmark.checks.chain.bench import Bench
from chalkmark.checks.chain.stages import may_take_long, run_stages
from chalkmark.checks.events import CheckJudged, CheckOverdue
from chalkmark.checks.settings import CheckSettings
from chalkmark.checks.tables import Check, CheckStatus
from chalkmark.checks.work import Work
from chalkmark.core.columns import now
from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.events import announce
from chalkmark.core.models import Spender
from chalkmark.core.site import Site
from chalkmark.courses.membership import Membership
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import Learner

_GRACE_SECONDS = 30
_A_REPEAT_WITHIN = timedelta(seconds=10)


def submit(site: Site, member: Membership, work: Work) -> Check:
    """Returns when algebra has had its say. The check may then still be running."""
    if len(work.reference or "") > (most := site.settings.max_message_characters):
        raise TooLargeError(f"A reference solution may have at most {most:,} characters.")
    check = Check(
        course_id=member.course_id,
        user_id=member.user_id,
        problem=work.problem,
        working=work.working,
        chosen_subject=work.subject,
        depth=work.depth,
        reference=work.reference,
        status=CheckStatus.RUNNING,
    )
    with site.db.write() as db:
        lock_record(db, Learner.of(member))
        check = _just_sent(db, member, work) or check
        db.add(check)
    try:
        carry_on(site, check)
    except (InvalidInputError, TooLargeError):
        # Refused, so it stays in the student's editor and not in their history.
        with site.db.write() as db:
            db.execute(delete(Check).filter_by(id=check.id))
        raise
    return check


def carry_on(site: Site, check: Check) -> None:
    """Sees to it that the check has a result, and that its other stages are under way."""
    if check.result is None:
        work = _work_of(check)
        bench = Bench(site, work, judging.begin(site, work), _spender(check), lambda: False)
        if not may_take_long(bench):
            run_stages(bench)
        _save(site, check.id, bench, first=True)
        if not bench.found.waiting:
            return
    if check.status is CheckStatus.RUNNING:
        site.part(CheckRunner).start(check.id)


def cancel(db: Session, check: Check) -> None:
    """What the stages have found so far stands."""
    db.refresh(check, with_for_update=True)
    if check.status is CheckStatus.RUNNING and check.result:
        found = judging.assessment_of(check)
        for stage in found.waiting:
            stage.state, stage.note = StageState.SKIPPED, "Cancelled."
        judging.keep(check, found)
        check.status = CheckStatus.CANCELLED
        announce(db, CheckJudged(course_id=check.course_id, check_id=check.id))


class CheckRunner:
    """This process's running checks. There is one for a site: `site.part(CheckRunner)`."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._threads: dict[str, threading.Thread] = {}
        self._closing = threading.Event()
        site.cleanup.callback(self._interrupt_all)

    def start(self, check_id: str) -> None:
        thread = threading.Thread(
            target=self._run, args=(check_id,), name="chalkmark-check", daemon=True
        )
        if self._threads.setdefault(check_id, thread) is thread:
            thread.start()

    def _run(self, check_id: str) -> None:
        try:
            with self._site.locks.hold(f"check:{check_id}", wait=False) as is_mine:
                if is_mine:
                    self._run_stages(check_id)
        finally:
            del self._threads[check_id]

    def _run_stages(self, check_id: str) -> None:
        site = self._site
        with site.db.read() as db:
            check = db.get(Check, check_id, options=[undefer(Check.assessment)])
        if check is None or check.status is not CheckStatus.RUNNING:
            return

        def is_cancelled() -> bool:
            with site.db.read() as db:
                status = db.scalar(select(Check.status).filter_by(id=check_id))
            return self._closing.is_set() or status is not CheckStatus.RUNNING

        def save() -> None:
            # A stage that a shutdown cut short is left waiting, for the next process.
            if not self._closing.is_set():
                _save(site, check_id, bench, first=False)

        found = judging.assessment_of(check)
        bench = Bench(site, _work_of(check), found, _spender(check), is_cancelled)
        run_stages(bench, after_each=save)
        save()

    def _interrupt_all(self) -> None:
        self._closing.set()
        for thread in list(self._threads.values()):
            thread.join(timeout=10)


def _just_sent(db: Session, member: Membership, work: Work) -> Check | None:
    """The same work from a double click, a resend or a second tab, which is no second try."""
    own = select(Check).filter_by(course_id=member.course_id, user_id=member.user_id)
    last = db.scalar(own.filter_by(handed_in=False).order_by(Check.id.desc()).limit(1))
    if last is None or _work_of(last) != work or last.status is CheckStatus.CANCELLED:
        return None
    is_recent = now() - last.created_at < _A_REPEAT_WITHIN
    return last if is_recent or last.status is CheckStatus.RUNNING else None


def _save(site: Site, check_id: str, bench: Bench, *, first: bool) -> None:
    with site.db.write() as db:
        check = db.get(Check, check_id, with_for_update=True)
        if not check or not (
            check.result is None if first else check.status is CheckStatus.RUNNING
        ):
            return
        judging.keep(check, bench.found)
        check.status = CheckStatus.RUNNING if bench.found.waiting else CheckStatus.DONE
        if not bench.found.waiting:
            announce(db, CheckJudged(course_id=check.course_id, check_id=check_id))
        elif first:
            seconds = site.feature_settings(CheckSettings).check_seconds + _GRACE_SECONDS
            announce(db, CheckOverdue(check_id=check_id), due_at=now() + timedelta(seconds=seconds))


def _work_of(check: Check) -> Work:
    return Work(
        check.problem,
        check.working,
        check.chosen_subject,
        reference=check.reference,
        depth=check.depth,
    )


def _spender(check: Check) -> Spender:
    return Spender(check.course_id, check.user_id)
