"""Adding files and folders from this machine's disk to a course, and waiting for the result."""

import filecmp
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from chalkmark.core.jobs.running import run_pending
from chalkmark.core.site import Site
from chalkmark.materials import library
from chalkmark.materials.indexing import catch_up, embedding_meanwhile
from chalkmark.materials.intake import Receipt, Release, Status, clean_name, receive, remove
from chalkmark.materials.readers import is_document, is_litter
from chalkmark.materials.tables import Document


@dataclass(frozen=True, slots=True)
class Outcome:
    file: str
    status: Status
    pages: int
    error: str | None
    empty_pages: list[int]
    scanned_pages: list[int]


@dataclass(frozen=True, slots=True)
class Ingested:
    """`job_errors` are from later work, such as building the map."""

    files: list[Outcome]
    job_errors: list[str]


def ingest(
    site: Site,
    course_id: str,
    paths: Sequence[Path],
    *,
    release: Release | None = None,
    keep_deleted: bool = False,
    notify: Callable[[str], None] = lambda message: None,
) -> Ingested:
    """Returns when everything that follows from the files has been built."""
    paths = [Path(os.path.normpath(path.absolute())) for path in paths]
    with site.db.read() as db:
        known = library.all_files(db, course_id)
    found = {file: name for path in paths for file, name in _files(path, notify)}
    receipts: list[Receipt] = []
    for file, name in _named_apart(found, known).items():
        try:
            with file.open("rb") as content:
                receipts += receive(site, course_id, name, content, release, str(file))
        except OSError as error:
            receipts.append(Receipt(name, "failed", error=f"{error.strerror or error}."))
    received = {receipt.document_id for receipt in receipts}
    for document in [] if keep_deleted else known:
        if document.id not in received and _was_deleted(document, paths):
            remove(site, document.id)
            notify(f"Removed {document.name}, which is no longer in its folder.")
    with site.db.write() as db:
        catch_up(db, course_id)
    with embedding_meanwhile(site, course_id):
        errors = run_pending(site, course_id)
    with site.db.read() as db:
        documents = {document.id: document for document in library.all_files(db, course_id)}
    return Ingested([_outcome(r, documents.get(r.document_id or "")) for r in receipts], errors)


def _files(path: Path, notify: Callable[[str], None]) -> Iterator[tuple[Path, str]]:
    if not path.is_dir():
        yield path, path.name
        return
    names = (file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file())
    listed = sorted((name for name in names if not is_litter(name)), key=library.natural_order)
    yield from ((path / name, name) for name in listed if is_document(name))
    if others := [name for name in listed if not is_document(name)]:
        more = f" and {len(others) - 3} more" if len(others) > 3 else ""
        notify(f"Skipped, as not in a supported format: {', '.join(others[:3])}{more}.")


def _named_apart(found: dict[Path, str], known: list[Document]) -> dict[Path, str]:
    """A file keeps the name that it had. Different files of one name gain their folders' names."""
    had = {Path(d.source): d.name for d in known if d.source}
    taken = {d.name: Path(d.source) for d in known if d.source}
    uses = Counter(found.values())
    named: dict[Path, str] = {}
    for file, short in found.items():
        if file in had and file.suffix.lower() != ".zip":
            named[file] = had[file]
            continue
        depths = range(len(Path(short).parts) + (uses[short] > 1), len(file.parts) + 1)
        names = [clean_name("/".join(file.parts[-depth:])) for depth in depths]
        named[file] = next((n for n in names if not _differs(taken.get(n), file)), names[-1])
        taken[named[file]] = file
    return named


def _differs(other: Path | None, file: Path) -> bool:
    """Whether `other` is still there and is another file, not this one moved or copied."""
    try:
        return other is not None and not filecmp.cmp(other, file, shallow=False)
    except OSError:
        return False


def _was_deleted(document: Document, paths: list[Path]) -> bool:
    if document.source is None:
        return False
    source = Path(document.source)
    return any(path in source.parents and path.is_dir() for path in paths) and not source.exists()


def _outcome(receipt: Receipt, document: Document | None) -> Outcome:
    error = receipt.error or (document.error if document else "It was deleted while being read.")
    if document and document.incoming_key and not error:
        error = "It has not been read yet. Run the command again."
    if error or document is None:
        return Outcome(receipt.file, "failed", 0, error, [], [])
    pages = document.pages, None, document.empty_pages, document.scanned_pages
    return Outcome(receipt.file, receipt.status, *pages)
