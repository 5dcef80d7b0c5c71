"""The confined process, which does one piece of work after another until its pipe closes."""

import faulthandler
import io
import os
import pickle
import signal
import sys
import traceback
from functools import cache
from typing import IO, cast

from chalkmark.core.errors import ChalkmarkError

_GRACE_SECONDS = 5.0
_seconds = 0.0


def report_progress(done: int, total: int) -> None:
    """For confined work to call."""
    _send("progress", (done, total))
    _wind_up()


def serve() -> None:
    # A signal to the whole group would otherwise make a good file look like a bad one.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    _replies()
    os.dup2(2, 1)  # What a library prints must not be taken for a reply.
    requests = cast(io.BufferedReader, sys.stdin.buffer)
    while requests.peek(1):
        _send(*_perform(requests))
        faulthandler.cancel_dump_traceback_later()


def _perform(requests: IO[bytes]) -> tuple[str, object]:
    global _seconds
    try:
        (megabytes, _seconds), work = pickle.load(requests)  # noqa: S301 - sent by our own parent
        _wind_up()
        _limit_memory(megabytes)
        return "result", work()
    except ChalkmarkError as error:
        return "refusal", error
    except MemoryError:
        os._exit(1)
    except Exception as error:  # noqa: BLE001 - the parent logs it, and refuses the file
        return "fault", (type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def _wind_up() -> None:
    """If the parent dies before it can kill us, this ends the work even inside C code."""
    faulthandler.dump_traceback_later(_seconds + _GRACE_SECONDS, exit=True)


def _limit_memory(megabytes: int) -> None:
    if sys.platform == "linux":
        import resource

        wanted, ceiling = megabytes * 2**20, resource.getrlimit(resource.RLIMIT_DATA)[1]
        most = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (most, ceiling))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


@cache
def _replies() -> IO[bytes]:
    return os.fdopen(os.dup(1), "wb")


def _send(kind: str, value: object) -> None:
    pickle.dump((kind, value), _replies())
    _replies().flush()
