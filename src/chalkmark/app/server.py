"""Running the app and its worker in one process."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import anyio.to_thread
import uvicorn
from fastapi import FastAPI

from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.site import Site

logger = logging.getLogger(__name__)

# A streamed reply holds a thread while it waits for the model.
_REQUEST_THREADS = 200


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything slow, so that a taken port is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise ChalkmarkError(
            f"Cannot listen on {host} port {port}: {error.strerror or error}. Try --port."
        ) from error
    # Connections inherit this; without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        # No access log: addresses hold join codes and what students searched for.
        super().__init__(
            uvicorn.Config(
                app, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=5
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        anyio.to_thread.current_default_thread_limiter().total_tokens = _REQUEST_THREADS
        await super().startup(sockets)


@contextmanager
def background_worker(site: Site) -> Iterator[None]:
    stop = threading.Event()

    def keep_working() -> None:
        from chalkmark.core.jobs.worker import work  # DBOS takes seconds; pages need not wait.

        while not stop.is_set():
            try:
                work(site, stop)
            except Exception:  # Serving pages while no job runs would be a silent failure.
                logger.exception("The worker stopped, and restarts in 10 s")
                stop.wait(10)

    thread = threading.Thread(target=keep_working, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(timeout=15)
