"""Keeping a worker running beside the server, in a thread or in a process of its own."""

import logging
import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from chalkmark.core.jobs.worker import work
from chalkmark.core.logs import start_logging
from chalkmark.core.processes import become_background_process, share_the_interpreter
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.wiring import open_site

logger = logging.getLogger(__name__)

_SECONDS_TO_RESTART = 10
_SECONDS_TO_FINISH = 15


def background_worker(site: Site) -> AbstractContextManager[None]:
    return _kept_running(partial(work, site))


def worker_process(settings: Settings) -> AbstractContextManager[None]:
    """Python's threads share one core, so in a thread a textbook would hold up every student."""
    return _kept_running(partial(_watch_a_process, settings))


@contextmanager
def _kept_running(run: Callable[[threading.Event], None]) -> Iterator[None]:
    stop = threading.Event()

    def keep_running() -> None:
        while not stop.is_set():
            try:
                run(stop)
            except Exception:  # Serving pages while no job runs would be a silent failure.
                logger.exception("The worker stopped, and restarts in %d s", _SECONDS_TO_RESTART)
                stop.wait(_SECONDS_TO_RESTART)

    thread = threading.Thread(target=keep_running, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(_SECONDS_TO_FINISH + 1)


def _watch_a_process(settings: Settings, stop: threading.Event) -> None:
    process = multiprocessing.get_context("spawn").Process(target=_be_a_worker, args=(settings,))
    process.start()
    while not stop.wait(0.2):
        if not process.is_alive():
            raise ChildProcessError(f"Its process ended with code {process.exitcode}.")
    process.terminate()
    process.join(_SECONDS_TO_FINISH)
    process.kill()


def _be_a_worker(settings: Settings) -> None:
    become_background_process()
    share_the_interpreter()
    start_logging(settings)
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    with open_site(settings) as site:
        work(site, stop)
