"""A deadline for the work in hand, which every long loop checks. Each thread has its own."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from chalkmark.maths.errors import MathsError

_deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)


class OutOfTimeError(MathsError):
    """Not an `UndecidedError`, so that nothing moves on to another method."""


@contextmanager
def allow(seconds: float) -> Iterator[None]:
    token = _deadline.set(min(_deadline.get(), time.monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def remaining() -> float:
    return _deadline.get() - time.monotonic()


def tick() -> None:
    if remaining() < 0:
        raise OutOfTimeError("This took too long to work out.")


@contextmanager
def paused() -> Iterator[None]:
    """Time spent inside does not count against the innermost deadline."""
    start = time.monotonic()
    try:
        yield
    finally:
        _deadline.set(_deadline.get() + time.monotonic() - start)
