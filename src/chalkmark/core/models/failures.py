"""Why a model did not answer, in words that an admin can act on."""

import time
from email.utils import parsedate_to_datetime

_ADVICE = {
    401: "The provider refused the key",
    403: "The provider does not allow this key to use the model",
    404: "The provider has no such model, or the address is wrong",
    429: "The provider is limiting requests, or the account's quota is spent",
}


class ProviderError(Exception):
    """`transient`: trying again may work. `outage`: other calls would fail too."""

    def __init__(
        self,
        reason: str,
        *,
        transient: bool = False,
        outage: bool = True,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(reason)
        self.transient = transient
        self.outage = outage
        self.retry_after = retry_after


def refusal(status: int, body: object, retry_after: str | None) -> ProviderError:
    advice = _ADVICE.get(
        status, "The provider failed" if status >= 500 else "The provider refused the request"
    )
    detail = _message_in(body)[:300]
    return ProviderError(
        f"{advice} (HTTP {status}{': ' if detail else ''}{detail}).",
        transient=status in (408, 409, 429) or status >= 500,
        outage=status not in (400, 413, 422),
        retry_after=seconds_to_wait(retry_after, time.time()),
    )


def seconds_to_wait(header: str | None, now: float) -> float | None:
    """Retry-After is either a number of seconds or a date. More than an hour is not believed."""
    if not header:
        return None
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(header).timestamp() - now
        except (ValueError, OverflowError):
            return None
    return min(max(0.0, seconds), 3600.0)


def _message_in(body: object) -> str:
    if isinstance(body, dict):
        return _message_in(body.get("error") or body.get("message"))
    return " ".join(body.split()) if isinstance(body, str) else ""
