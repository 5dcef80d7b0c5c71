"""Keeping slow work out of the way of people who are waiting."""

import multiprocessing
import os
import signal
import sys
import threading

_NICENESS = 5
"""Marking's limits are on the clock, so a process that was starved would leave work undecided."""


def share_the_interpreter() -> None:
    """After each query a thread waits this long for a busy one, perhaps holding the database."""
    sys.setswitchinterval(0.001)


def become_background_process() -> None:
    """Call first thing in the child. It leaves Ctrl+C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))  # Its parent may be one too.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def cores_to_fill() -> int:
    """A background process leaves one to the server, for which a lower priority is not enough."""
    cores = os.cpu_count() or 1
    return max(1, cores - 1) if multiprocessing.parent_process() else cores


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
