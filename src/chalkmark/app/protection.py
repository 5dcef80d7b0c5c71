"""What guards every request: a cap on its size, and headers that confine the response."""

from fastapi import Request
from sqlalchemy.exc import OperationalError
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chalkmark.app.body_limits import ANYONES_MB, largest_body_mb
from chalkmark.core.settings import MEGABYTE
from chalkmark.core.site import Site
from chalkmark.lms.lti.platforms import framing_origins

_POLICY = "Content-Security-Policy"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Protection:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        declared, received = int(Headers(scope=scope).get("content-length", 0)), 0
        limit_mb: int | None = None

        async def refuse_beyond_limit(size: int) -> None:
            nonlocal limit_mb
            if size > ANYONES_MB * MEGABYTE:
                limit_mb = limit_mb or await largest_body_mb(Request(scope))
                if size > limit_mb * MEGABYTE:
                    cause = f"The request is larger than the limit of {limit_mb:,} MB."
                    raise HTTPException(413, cause)

        async def receive_within_limit() -> Message:
            nonlocal received
            await refuse_beyond_limit(declared)
            message = await receive()
            received += len(message.get("body", b""))
            await refuse_beyond_limit(received)
            return message

        async def send_confined(message: Message) -> None:
            if message["type"] == "http.response.start":
                outgoing = MutableHeaders(scope=message)
                if _POLICY not in outgoing:
                    is_page = outgoing.get("content-type", "").startswith("text/html")
                    site = scope["app"].state.site
                    platforms = await run_in_threadpool(_platforms, site) if is_page else []
                    outgoing[_POLICY] = _policy(platforms)
                for name, value in _HEADERS.items():
                    outgoing.setdefault(name, value)
            await send(message)

        await self._app(scope, receive_within_limit, send_confined)


def _platforms(site: Site) -> list[str]:
    try:
        with site.db.read() as db:
            return framing_origins(db)
    except OperationalError:
        return []  # The page still loads, and says that the database is not answering.


def _policy(platforms: list[str]) -> str:
    """A registered LMS may show our pages in a frame, and be sent the links chosen for it."""
    origins = " ".join(platforms)
    ancestors = origins or "'none'"
    # KaTeX lays mathematics out with style attributes.
    return (
        "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        f"form-action 'self' {origins}; frame-ancestors {ancestors}"
    )
