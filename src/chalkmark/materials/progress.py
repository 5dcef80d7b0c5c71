"""Telling someone at a terminal how far a course's files have got."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from chalkmark.core.site import Site
from chalkmark.materials import library
from chalkmark.materials.indexing import being_embedded

_SECONDS_BETWEEN_LOOKS = 3


@contextmanager
def reporting(site: Site, course_id: str, notify: Callable[[str], None]) -> Iterator[None]:
    """It watches the database, because the work may be a server's rather than this process's."""
    finished = threading.Event()

    def watch() -> None:
        said = ""
        while not finished.wait(_SECONDS_BETWEEN_LOOKS):
            if (stage := _stage(site, course_id)) != said:
                notify(said := stage)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


def _stage(site: Site, course_id: str) -> str:
    with site.db.read() as db:
        files, busy = library.all_files(db, course_id), being_embedded(db, course_id)
    unread = [file for file in files if file.incoming_key]
    unembedded = [file for file in files if file.id in busy]
    for doing, left in (("Reading", unread), ("Embedding", unembedded)):
        if left:
            share = 1 - sum(1 - file.progress for file in left) / len(files)
            return f"{doing}: {int(share * 20) * 5}%"
    return "Building what depends on the files."
