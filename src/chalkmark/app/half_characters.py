"""JSON can hold half of a character, such as a cut emoji, which no reply or file can then hold."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# An escaped backslash and a whole pair are matched only to be passed over.
_HALF = re.compile(
    rb"\\\\|\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}"
    rb"|(\\ud[89a-f][\da-f]{2}|\xed[\xa0-\xbf][\x80-\xbf])",
    re.IGNORECASE,
)


class WholeCharacters:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_mended() -> Message:
            message, pieces = await receive(), []
            while message["type"] == "http.request":
                pieces.append(message.get("body", b""))
                if not message.get("more_body"):
                    return {**message, "body": _HALF.sub(_replacement, b"".join(pieces))}
                message = await receive()
            return message

        kind = Headers(scope=scope).get("content-type", "") if scope["type"] == "http" else ""
        is_json = re.match(r"application/[\w.+-]*json", kind, re.IGNORECASE)
        await self._app(scope, receive_mended if is_json else receive, send)


def _replacement(found: re.Match[bytes]) -> bytes:
    return rb"\ufffd" if found[1] else found[0]
