"""A deadline for the work in hand, which every long loop checks. Each thread has its own."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from chalkmark.maths.errors import MathsError

_deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)
_uncounted: ContextVar[float] = ContextVar("uncounted", default=0.0)


class OutOfTimeError(MathsError):
    """Not an `UndecidedError`, so that nothing moves on to another method."""


def _now() -> float:
    return time.monotonic() - _uncounted.get()


@contextmanager
def allow(seconds: float) -> Iterator[None]:
    token = _deadline.set(min(_deadline.get(), _now() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def remaining() -> float:
    return _deadline.get() - _now()


def tick() -> None:
    if remaining() < 0:
        raise OutOfTimeError("This took too long to work out.")


@contextmanager
def paused() -> Iterator[None]:
    """For loading a library, or the first caller would get a different verdict from the second."""
    start = time.monotonic()
    try:
        yield
    finally:
        _uncounted.set(_uncounted.get() + time.monotonic() - start)
