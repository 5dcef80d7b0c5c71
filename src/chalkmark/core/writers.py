"""Who writes to SQLite next.

It allows one writer at a time, and one that finds it taken sleeps and tries again. A worker with a
backlog would win nearly every time, and keep students waiting for seconds.
"""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PATIENCE_SECONDS = 0.5
"""Jobs go on, slowly, however busy the site is."""
_GLANCE_SECONDS = 0.005

_thread = threading.local()


def give_way_in_this_thread() -> None:
    _thread.gives_way = True


class Writers:
    """Whoever is being waited for holds a shared lock on the database's folder, as a sign."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._one_writer = threading.RLock()
        self._one_giving_way = threading.RLock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        if getattr(_thread, "gives_way", False):
            with self._one_giving_way:
                self._wait_for_a_lull()
                with self._one_writer:
                    yield
        else:
            with _sign(self._folder, alone=False), self._one_writer:
                yield

    def _wait_for_a_lull(self) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with _sign(self._folder, alone=True) as is_alone:
                if is_alone:
                    return
            time.sleep(_GLANCE_SECONDS)


@contextmanager
def _sign(folder: Path, *, alone: bool) -> Iterator[bool]:
    """Yields whether it was put up. It never waits, and nothing but fairness depends on it."""
    if sys.platform == "win32":
        yield True
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            is_up = True
        except OSError as error:
            is_up = not isinstance(error, BlockingIOError)  # Some file systems have no locks.
        yield is_up
    finally:
        os.close(descriptor)
