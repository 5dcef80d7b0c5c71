"""Putting documents into a course."""

import io

from chalkmark.core.jobs.running import run_pending
from chalkmark.materials import library
from chalkmark.materials.events import FilesReceived
from chalkmark.materials.intake import Release, receive
from chalkmark.materials.reading import read_waiting_files


def add_material(site, course_id, name, content, *, staff_only=False, release_at=None, build=True):
    """Add text or bytes as a file, and return its passages.

    With `build=False` it is only read, which is enough for keyword search: no model is loaded.
    """
    data = io.BytesIO(content.encode() if isinstance(content, str) else content)
    [receipt] = receive(site, course_id, name, data, Release(staff_only, release_at))
    assert receipt.error is None
    if build:
        assert run_pending(site, course_id) == []
    else:
        read_waiting_files(site, FilesReceived(course_id=course_id))
    with site.db.read() as db:
        assert library.document(db, course_id, receipt.document_id, staff=True).error is None
        return library.passages(db, receipt.document_id)
