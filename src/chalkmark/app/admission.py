"""Turning requests away when the node is full, so that those it has taken on still finish."""

import anyio.to_thread
from starlette.types import ASGIApp, Receive, Scope, Send

from chalkmark.app.errors import refusal
from chalkmark.core.errors import BusyError


class Admission:
    """Counts the threads at work rather than connections, which a slow upload holds for nothing."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app, self._prefix = app, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        # A stream of events belongs to work that has been taken on already. A message is turned
        # away by its own route, once it has been screened for safety.
        is_message = scope.get("method") == "POST" and path.endswith(("/conversations", "/turns"))
        if path.startswith(self._prefix) and not path.endswith("/events") and not is_message:
            threads = anyio.to_thread.current_default_thread_limiter().statistics()
            at_once = threads.borrowed_tokens + threads.tasks_waiting
            if at_once >= scope["app"].state.site.settings.max_requests_at_once:
                await refusal(BusyError())(scope, receive, send)
                return
        await self._app(scope, receive, send)
