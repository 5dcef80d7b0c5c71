"""Slows guessing of passwords and codes. Only failures count, so a class can share an address."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from chalkmark.core.errors import ChalkmarkError, TooManyRequestsError
from chalkmark.core.site import Site

_PER_TARGET = parse("10 per 5 minutes")
_PER_ADDRESS = parse("600 per 5 minutes")


def _limiter(_site: Site) -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(MemoryStorage())


@contextmanager
def limited_guess(site: Site, request: Request, target: str | None = None) -> Iterator[None]:
    """Count a refusal inside the block as a wrong guess, at `target` if it has one."""
    limiter = site.part(_limiter)
    address = request.client.host if request.client else ""
    counters = [(_PER_ADDRESS, address)] + (
        [(_PER_TARGET, f"{address} {target}")] if target else []
    )
    for limit, key in counters:
        if not limiter.test(limit, key):
            seconds = math.ceil(limiter.get_window_stats(limit, key).reset_time - time.time())
            wait = f"{max(1, math.ceil(seconds / 60))} min"
            raise TooManyRequestsError(f"Too many wrong tries. Try again in {wait}.", seconds)
    try:
        yield
    except ChalkmarkError:
        for limit, key in counters:
            limiter.hit(limit, key)
        raise
