"""Making, following and inspecting a check."""

import asyncio
import time
from collections.abc import AsyncIterator

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from chalkmark.accounts.tables import User
from chalkmark.checks import judging, running
from chalkmark.checks.access import get_check
from chalkmark.checks.schemas import CheckOptions, CheckView, Inspection, NewCheck, Working
from chalkmark.checks.showing import view_of
from chalkmark.checks.tables import Check, CheckStatus
from chalkmark.checks.work import Work
from chalkmark.core.errors import BusyError, NotFoundError
from chalkmark.core.models import ModelRole, has_model
from chalkmark.core.site import Site
from chalkmark.core.turnstile import Turnstile
from chalkmark.core.web import CurrentSite, event_stream
from chalkmark.courses.access import Member, Staff, record_look
from chalkmark.courses.membership import Membership
from chalkmark.courses.writing import screen_writing
from chalkmark.dialogue.safety.screening import is_plain_concern
from chalkmark.marking.results import LinePreview

router = APIRouter()

_GLANCE_SECONDS = 0.25
_TAKE_OVER_SECONDS = 5.0


@router.get("/check-options")
def read_check_options(_: Member, site: CurrentSite) -> CheckOptions:
    return CheckOptions(has_model=has_model(site, ModelRole.REASONER))


@router.post("/checks/preview")
def preview_working(body: Working, _: Member, site: CurrentSite) -> list[LinePreview]:
    """How each line would be read. Nothing is judged or saved."""
    return list(judging.preview(site, body.working))


@router.post("/checks", status_code=201)
def create_check(body: NewCheck, member: Member, site: CurrentSite) -> CheckView:
    """Returns algebra's result. If the status is `running`, the check's `events` give the rest."""
    turnstile = site.part(Turnstile)
    texts = body.problem, body.working, body.reference
    try:
        turnstile.check_room()
    except BusyError:
        text = "\n".join(filter(None, texts))[: site.settings.max_message_characters]
        if is_plain_concern(site, text):  # A student at risk is never told to wait.
            screen_writing(site, member.course_id, member.user_id, "a check", *texts)
        raise
    screen_writing(site, member.course_id, member.user_id, "a check", *texts)
    reference = (body.reference or "").strip() or None
    work = Work(body.problem, body.working, body.subject, reference=reference, depth=body.depth)
    with turnstile.passed():
        return view_of(site, member, running.submit(site, member, work).id)


@router.get("/checks/{check_id}")
def read_check(check_id: str, member: Member, site: CurrentSite) -> CheckView:
    with site.db.read() as db:
        check = get_check(db, member, check_id, anyones=member.is_staff)
    record_look(site, member, "opened a check", check.user_id)
    running.carry_on(site, check)
    return view_of(site, member, check_id)


@router.get("/checks/{check_id}/events", response_class=StreamingResponse)
def follow_check(check_id: str, member: Member, site: CurrentSite) -> StreamingResponse:
    """Server-sent events, each holding the whole check so far, until it is no longer running."""
    return event_stream(_events(site, member, read_check(check_id, member, site)))


@router.post("/checks/{check_id}/cancel")
def cancel_check(check_id: str, member: Member, site: CurrentSite) -> CheckView:
    with site.db.write() as db:
        running.cancel(db, get_check(db, member, check_id, anyones=False))
    return read_check(check_id, member, site)


@router.get("/checks/{check_id}/inspection")
def inspect_check(check_id: str, staff: Staff, site: CurrentSite) -> Inspection:
    read_check(check_id, staff, site)
    with site.db.read() as db:
        check = get_check(db, staff, check_id, anyones=True)
        return Inspection(
            student=db.get_one(User, check.user_id).name,
            problem=check.posed,
            assessment=judging.assessment_of(check),
        )


async def _events(site: Site, member: Membership, view: CheckView) -> AsyncIterator[str]:
    """Read from the database, since another process may be the one that runs the check."""
    yield f"data: {view.model_dump_json()}\n\n"
    quiet_since = time.monotonic()
    while view.status is CheckStatus.RUNNING:
        await asyncio.sleep(_GLANCE_SECONDS)
        is_quiet = time.monotonic() - quiet_since > _TAKE_OVER_SECONDS
        if is_quiet or await run_in_threadpool(_has_moved_on, site, view):
            try:
                view = await run_in_threadpool(read_check, view.id, member, site)
            except NotFoundError:
                return
            quiet_since = time.monotonic()
            yield f"data: {view.model_dump_json()}\n\n"


def _has_moved_on(site: Site, view: CheckView) -> bool:
    with site.db.read() as db:
        check = db.get(Check, view.id)
        return check is None or judging.assessment_of(check).stages != view.stages
