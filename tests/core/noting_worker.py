"""A real worker, to be killed, whose one job notes its progress in a file."""

import os
import threading
from pathlib import Path

from chalkmark.core.events import Event
from chalkmark.core.jobs.handlers import BackgroundWork, Handler
from chalkmark.core.jobs.worker import work
from chalkmark.wiring import open_site


class Noted(Event, frozen=True):
    kind = "test.noted"

    course_id: str
    text: str


def note_progress(_site, event):
    with Path(event.text).open("a") as log:
        print("started", file=log, flush=True)
        if os.environ.get("STALL"):
            threading.Event().wait()
        print("finished", file=log)


if __name__ == "__main__":
    with open_site() as site:
        site.background_work = BackgroundWork([Handler("test.note", Noted, note_progress)], [])
        work(site, threading.Event())
