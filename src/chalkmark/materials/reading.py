"""The job that turns waiting files into stored passages, one transaction a file."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import PurePosixPath

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from chalkmark.core.columns import new_id, now
from chalkmark.core.confinement import confined
from chalkmark.core.confinement.child import report_progress
from chalkmark.core.errors import ChalkmarkError, InvalidInputError, UnavailableError
from chalkmark.core.events import announce
from chalkmark.core.site import Site
from chalkmark.materials.blocks import Kind, Reading
from chalkmark.materials.events import FileRead, FilesReceived, MaterialsChanged
from chalkmark.materials.intake import discard
from chalkmark.materials.library import natural_order, stored_blocks
from chalkmark.materials.markup import plain
from chalkmark.materials.passages import Excerpt
from chalkmark.materials.readers import read_and_cut
from chalkmark.materials.readers.job import ReadingJob
from chalkmark.materials.tables import Document, StoredPassage

# A file that brings the process down would otherwise do so again at every start.
_MOST_ATTEMPTS = 6
# Only a PDF reports each page; any other book is one long step, and nobody is kept waiting by it.
_PATIENCE = 10


def read_waiting_files(site: Site, event: FilesReceived) -> None:
    waiting = Document.course_id == event.course_id, Document.incoming_key.is_not(None)
    with site.db.read() as db:
        documents = db.scalars(select(Document).where(*waiting)).all()
    for document in sorted(documents, key=lambda each: (each.attempts, natural_order(each.name))):
        _read_document(site, document)
    with site.db.write() as db:
        # Files that came meanwhile have a job of their own, which will get here.
        if not db.scalar(select(Document.id).where(*waiting).limit(1)):
            announce(db, MaterialsChanged(course_id=event.course_id))
            # This puts the embedding job, which takes longest, behind the others.
            announce(db, FileRead(course_id=event.course_id))


def _read_document(site: Site, waiting: Document) -> None:
    if not _note(site, waiting, attempts=waiting.attempts + 1):
        return
    excerpts: list[Excerpt] = []
    reading = error = None
    try:
        reading, excerpts = _read(site, waiting)
    except UnavailableError:
        _note(site, waiting, attempts=waiting.attempts)  # The file is not to blame.
        raise
    except ChalkmarkError as cause:
        error = str(cause)
    with site.db.write() as db:
        document = db.get(Document, waiting.id, with_for_update=True)
        if document is None or document.incoming_key != waiting.incoming_key:
            return
        unused = document.file_key if reading else document.incoming_key
        if reading:
            _replace_passages(db, document, excerpts)
            _describe(document, reading)
        document.incoming_key = document.incoming_digest = None
        document.error, document.attempts, document.progress = error, 0, 0
        announce(db, FileRead(course_id=document.course_id))
    discard(site, unused)


def _read(site: Site, waiting: Document) -> tuple[Reading, list[Excerpt]]:
    if waiting.attempts >= _MOST_ATTEMPTS:
        raise InvalidInputError("Reading this file was cut short every time. Add it again.")
    try:
        with site.files.open(waiting.incoming_key or "") as file:
            data = file.read()
    except FileNotFoundError as error:
        raise InvalidInputError("The stored copy of this file is missing. Add it again.") from error
    job = ReadingJob(site.settings.max_document_pages, report_progress)
    return confined(
        partial(read_and_cut, waiting.name, data, job),
        site.settings.reading_allowance(_PATIENCE),
        _reporter(site, waiting),
    )


def _reporter(site: Site, waiting: Document) -> Callable[[int, int], None]:
    last = time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last > 1:
            last = time.monotonic()
            if not _note(site, waiting, progress=done / total):
                raise InvalidInputError("The file was replaced or deleted while being read.")

    return report


def _note(site: Site, waiting: Document, **values: float) -> bool:
    """False if this version is no longer wanted."""
    same = Document.id == waiting.id, Document.incoming_key == waiting.incoming_key
    with site.db.write() as db:
        return bool(db.scalar(update(Document).where(*same).values(values).returning(Document.id)))


def _describe(document: Document, reading: Reading) -> None:
    document.file_key, document.digest = document.incoming_key, document.incoming_digest or ""
    document.title = _title(reading) or PurePosixPath(document.name).stem
    document.pages = reading.pages
    document.empty_pages, document.scanned_pages = reading.empty_pages, reading.scanned_pages
    document.embedded_with, document.revision, document.updated_at = None, new_id(), now()


def _title(reading: Reading) -> str:
    """The opening heading. A title slide often names the course first, and then the lecture."""
    first, *rest = reading.blocks[:2]
    if first.kind is not Kind.HEADING:
        return ""
    twin = [b for b in rest if b.boxes and (b.kind, b.level) == (first.kind, first.level)]
    return " · ".join(plain(block.text) for block in (first, *twin))[:200]


def passage_ids(document_id: str, excerpts: Iterable[Excerpt]) -> Iterator[str]:
    repeats = Counter[str]()
    for excerpt in excerpts:
        content = "\n".join([document_id, *excerpt.path, excerpt.text])
        repeats[content] += 1
        yield hashlib.sha256(f"{repeats[content]}\n{content}".encode()).hexdigest()[:24]


def _replace_passages(db: Session, document: Document, excerpts: list[Excerpt]) -> None:
    """A passage whose text is unchanged keeps its row, and so its vector and its citations."""
    stored = db.scalars(select(StoredPassage).where(StoredPassage.document_id == document.id))
    old = {row.id: row for row in stored}
    keys = passage_ids(document.id, excerpts)
    for position, (excerpt, key) in enumerate(zip(excerpts, keys, strict=True)):
        row = old.pop(key, None) or StoredPassage(id=key, document_id=document.id)
        row.position, row.page = position, excerpt.page
        row.path, row.blocks = list(excerpt.path), stored_blocks(excerpt)
        db.add(row)
    for row in old.values():
        db.delete(row)
