"""Opening an uploaded file in a process of its own, with limits on its memory and time.

A few kilobytes of PDF or XLSX can ask for gigabytes, inside libraries that abort when refused.
"""

import atexit
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, NamedTuple, TypeVar, cast

from chalkmark.core.errors import InvalidInputError, TooLargeError

logger = logging.getLogger(__name__)

T = TypeVar("T")
Progress = Callable[[int, int], None]

_IDLE_SECONDS = 30.0
# The buffers and stacks of a thread for each core would count against the limit on memory.
_FEW_THREADS = {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "2"}


class Allowance(NamedTuple):
    megabytes: int
    """Enforced on Linux only."""
    seconds: float
    """They start again at each report of progress."""


def confined(work: Callable[[], T], allowance: Allowance, progress: Progress | None = None) -> T:
    """`work` and its result are pickled. Whatever goes wrong is a `ChalkmarkError`."""
    with _places:
        child = _idle_child() or _Child()
        try:
            kind, value = child.ask(work, allowance, progress)
        except BaseException:
            child.stop()
            raise
        _rest(child)
    if kind == "refusal":
        raise value
    return cast(T, value)


class _Child:
    def __init__(self) -> None:
        self.owner = os.getpid()
        self.retirement = threading.Timer(_IDLE_SECONDS, _retire, [self])
        self.process = subprocess.Popen(  # noqa: S603 - our own module
            [sys.executable, "-P", "-c", f"from {__name__}.child import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _FEW_THREADS | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )

    def ask(
        self, work: Callable[[], object], allowance: Allowance, progress: Progress | None
    ) -> tuple[str, Any]:
        kind, value = self._exchange((allowance, work), allowance)
        while kind == "progress":
            if progress:
                progress(*value)
            kind, value = self._exchange(None, allowance)
        if kind == "fault":
            logger.error("Reading a file failed with %s:\n%s", *value)
            raise InvalidInputError(f"This file could not be read ({value[0]}). It may be corrupt.")
        return kind, value

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError, ValueError):
            self.process.communicate()

    def _exchange(self, request: object, allowance: Allowance) -> tuple[str, Any]:
        requests, replies = (cast(IO[bytes], p) for p in (self.process.stdin, self.process.stdout))
        is_late = threading.Event()

        def end() -> None:
            is_late.set()
            self.process.kill()

        timer = threading.Timer(allowance.seconds, end)
        timer.daemon = True
        timer.start()
        try:
            if request:
                pickle.dump(request, requests)
                requests.flush()
            return cast(tuple[str, Any], pickle.load(replies))  # noqa: S301 - from our own child
        except (EOFError, OSError, pickle.UnpicklingError):
            if is_late.is_set():
                cause = f"takes longer to read than the limit of {allowance.seconds:g} s"
            else:
                cause = f"is damaged, or needs over the limit of {allowance.megabytes:,} MB to read"
            raise TooLargeError(f"This file {cause}.") from None
        finally:
            timer.cancel()


_idle: list[_Child] = []
_idle_lock = threading.Lock()
_places = threading.Semaphore(max(2, min(4, os.cpu_count() or 2)))


def _idle_child() -> _Child | None:
    with _idle_lock:
        while _idle:
            child = _idle.pop()
            child.retirement.cancel()
            if child.owner == os.getpid() and child.process.poll() is None:
                return child
            if child.owner == os.getpid():
                child.stop()
    return None


def _rest(child: _Child) -> None:
    """It is kept for the next file of a series, and then gives its memory back."""
    with _idle_lock:
        child.retirement = threading.Timer(_IDLE_SECONDS, _retire, [child])
        child.retirement.daemon = True
        child.retirement.start()
        _idle.append(child)


def _retire(child: _Child) -> None:
    with _idle_lock:
        if child in _idle:
            _idle.remove(child)
            child.stop()


@atexit.register
def _stop_idle_children() -> None:
    while child := _idle_child():
        child.stop()
