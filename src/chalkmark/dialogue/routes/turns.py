"""Following, stopping and retrying a reply."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import anyio
from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from chalkmark.core.site import Site
from chalkmark.core.web import CurrentSite, event_stream
from chalkmark.courses.access import Member
from chalkmark.dialogue import conversations
from chalkmark.dialogue.runner import Runner
from chalkmark.dialogue.schemas import TurnView
from chalkmark.dialogue.tables import Status, Turn

router = APIRouter(prefix="/turns/{turn_id}")

_QUERY_SECONDS = 0.4
_QUERY_SECONDS_IF_HERE = 3


@router.get("/events", response_class=StreamingResponse)
def follow_turn(turn_id: str, member: Member, site: CurrentSite) -> StreamingResponse:
    """Server-sent events, each holding the whole turn so far, until it is no longer running."""
    with site.db.read() as db:
        turn = TurnView.of(conversations.own_turn(db, member, turn_id))
    return event_stream(_events(site, turn))


@router.post("/stop")
def stop_turn(turn_id: str, member: Member, site: CurrentSite) -> TurnView:
    with site.db.write() as db:
        turn = conversations.own_turn(db, member, turn_id)
        conversations.stop(db, turn)
        return TurnView.of(turn)


@router.post("/retry")
def retry_turn(turn_id: str, member: Member, site: CurrentSite) -> TurnView:
    with site.db.write() as db:
        turn = conversations.own_turn(db, member, turn_id)
        if reopened := conversations.reopen(db, turn):
            site.part(Runner).check_room()
    if reopened:
        site.part(Runner).start(turn)
    return TurnView.of(turn)


async def _events(site: Site, turn: TurnView) -> AsyncIterator[str]:
    """Read from the database, since another process may be the one that runs the turn."""
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def wake() -> None:
        with suppress(RuntimeError):  # The server has just stopped.
            loop.call_soon_threadsafe(changed.set)

    yield f"data: {turn.model_dump_json()}\n\n"
    with site.part(Runner).watching(turn.id, turn.attempt, wake) as is_here:
        changed.set()  # It may have moved on before the watch began.
        while turn.status is Status.RUNNING:
            with anyio.move_on_after(_QUERY_SECONDS_IF_HERE if is_here else _QUERY_SECONDS):
                await changed.wait()
            changed.clear()
            if (latest := await run_in_threadpool(_reload, site, turn.id)) is None:
                return
            # An empty comment keeps a proxy from closing a quiet connection.
            yield ":\n\n" if latest == turn else f"data: {latest.model_dump_json()}\n\n"
            turn = latest


def _reload(site: Site, turn_id: str) -> TurnView | None:
    with site.db.read() as db:
        turn = db.get(Turn, turn_id)
        return TurnView.of(turn) if turn else None
