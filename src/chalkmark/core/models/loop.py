"""One private event loop, so that blocking callers share connections and their calls overlap."""

import asyncio
import queue
import threading
from collections.abc import Awaitable, Callable, Generator
from functools import cache
from typing import TypeVar

Result = TypeVar("Result")

TICK_SECONDS = 0.2
_starting = threading.Lock()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="chalkmark-models", daemon=True).start()
    return loop


def relay(
    work: Callable[[Callable[[str], None]], Awaitable[Result]],
) -> Generator[str, None, Result]:
    """Run `work(emit)` on the loop, yielding what it emits, and "" on each silent tick.

    Closing the generator cancels the work.
    """
    pieces: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    async def run() -> Result:
        return await work(pieces.put)

    with _starting:
        loop = _loop()
    future = asyncio.run_coroutine_threadsafe(run(), loop)
    future.add_done_callback(lambda _: pieces.put(None))
    try:
        while True:
            try:
                piece = pieces.get(timeout=TICK_SECONDS)
            except queue.Empty:
                piece = ""
            if piece is None:
                return future.result()
            yield piece
    finally:
        future.cancel()
