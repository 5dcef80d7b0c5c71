"""One reader, a pool of extractors, one writer."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, as_completed, wait
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_pool(
    work: Callable[[Item], Result], items: Iterable[Item], workers: int
) -> Iterator[tuple[Item, Result]]:
    """Results as they come. No more than twice `workers` items are ever waiting, at work or
    finished but not yet taken, so memory does not grow with the input."""
    queue: dict[Future[Result], Item] = {}
    pool = ThreadPoolExecutor(workers, thread_name_prefix="extractor")
    try:
        for item in items:
            queue[pool.submit(work, item)] = item
            if len(queue) >= 2 * workers:
                for done in wait(queue, return_when=FIRST_COMPLETED).done:
                    yield queue.pop(done), done.result()
        for done in as_completed(queue):
            yield queue[done], done.result()
    finally:
        pool.shutdown(cancel_futures=True)
