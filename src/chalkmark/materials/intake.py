"""Taking files in, and removing them. Reading is left to a job, so that this returns at once."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Literal

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from chalkmark.core.columns import new_id
from chalkmark.core.errors import ChalkmarkError, InvalidInputError, TooLargeError
from chalkmark.core.events import announce
from chalkmark.core.settings import MEGABYTE
from chalkmark.core.site import Site
from chalkmark.materials.archives import Archive
from chalkmark.materials.events import FilesReceived, MaterialsChanged
from chalkmark.materials.readers import format_of, is_document, suffix_of
from chalkmark.materials.tables import Document

Status = Literal["added", "updated", "unchanged", "failed"]

_LONGEST_NAME = 500


@dataclass(frozen=True, slots=True)
class Release:
    """What to hide from students. It only ever adds to a file's restrictions."""

    staff_only: bool = False
    at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Receipt:
    """`status` is what the file will have been if reading it succeeds."""

    file: str
    status: Status
    document_id: str | None = None
    error: str | None = None


def receive(
    site: Site,
    course_id: str,
    name: str,
    content: IO[bytes],
    release: Release | None = None,
    source: str | None = None,
) -> Iterator[Receipt]:
    """One receipt for a document, or one for each document in a zip."""
    name, release = clean_name(name), release or Release()
    try:
        if suffix_of(name) == ".zip":
            yield from _receive_archive(site, course_id, name, content, release, source)
        else:
            yield _receive_document(site, course_id, name, content, release, source)
    except ChalkmarkError as error:
        yield Receipt(name, "failed", error=str(error))


def remove(site: Site, document_id: str) -> None:
    with site.db.write() as db:
        document = db.get(Document, document_id, with_for_update=True)
        if document is None:
            return
        db.delete(document)
        announce(db, MaterialsChanged(course_id=document.course_id))
    discard(site, document.file_key, document.incoming_key)


def discard(site: Site, *keys: str | None) -> None:
    for key in filter(None, keys):
        site.files.delete(key)


def clean_name(name: str) -> str:
    """A relative path with forward slashes, spelt the same whichever system it came from."""
    name = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
    parts = re.split(r"[/\\]", re.sub(r"[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]", "", name))
    return "/".join(part.strip() for part in parts if part.strip(". ")) or "untitled"


def _receive_document(
    site: Site, course_id: str, name: str, content: IO[bytes], release: Release, source: str | None
) -> Receipt:
    format_of(name)
    if len(name) > _LONGEST_NAME:
        raise InvalidInputError(f"The name is over the limit of {_LONGEST_NAME} characters.")
    digest = _digest(content, site.settings.max_document_mb)
    with site.locks.hold(f"materials:intake:{course_id}"):
        with site.db.read() as db:
            known = _named(db, course_id, name)
        key = None
        if known is None or digest not in (known.digest, known.incoming_digest):
            key = f"courses/{course_id}/documents/{new_id()}"
            content.seek(0)
            site.files.put(key, content)
        with site.db.write() as db:
            document = _named(db, course_id, name) or _new(db, course_id, name, digest)
            db.add(document)
            # A path that is not valid Unicode cannot be stored, so its deletion goes unnoticed.
            document.source = None if re.search(r"[\ud800-\udfff]", source or "") else source
            document.staff_only = document.staff_only or release.staff_only
            document.release_at = release.at or document.release_at
            status: Status = "updated" if document.digest else "added"
            superseded = None
            if key or digest == document.digest:
                superseded = document.incoming_key
                document.incoming_key, document.incoming_digest = key, key and digest
                document.error, document.attempts = None, 0
            if document.incoming_key:
                document.progress = 0
                announce(db, FilesReceived(course_id=course_id))
    discard(site, superseded)
    return Receipt(name, "unchanged" if digest == document.digest else status, document.id)


def _receive_archive(
    site: Site, course_id: str, name: str, content: IO[bytes], release: Release, source: str | None
) -> Iterator[Receipt]:
    """A new version of a zip replaces the old one, so what it no longer holds is removed."""
    with Archive(content, site.settings.max_archive_mb) as archive:
        members = [member for member in archive.members if is_document(member.name)]
        if not members:
            raise InvalidInputError("This zip holds no documents in a supported format.")
        seen = set()
        for member in members:
            inner = clean_name(f"{name}/{member.name}")
            try:
                if inner in seen:
                    raise InvalidInputError("The zip holds two files of this name.")
                seen.add(inner)
                with archive.open(member) as file:
                    receipt = _receive_document(site, course_id, inner, file, release, source)
            except ChalkmarkError as error:
                receipt = Receipt(inner, "failed", error=str(error))
            yield receipt
    inside = Document.course_id == course_id, Document.name.startswith(f"{name}/", autoescape=True)
    with site.db.read() as db:
        earlier = db.scalars(select(Document).where(*inside)).all()
    for document in earlier:
        if document.name not in seen and document.name.startswith(f"{name}/"):
            remove(site, document.id)


def _named(db: Session, course_id: str, name: str) -> Document | None:
    query = select(Document).where(Document.course_id == course_id, Document.name == name)
    return db.scalar(query.with_for_update())


def _new(db: Session, course_id: str, name: str, digest: str) -> Document:
    """A hidden file that has been renamed, moved or zipped is hidden still."""
    same = or_(Document.digest == digest, Document.incoming_digest == digest)
    twins = db.scalars(select(Document).where(Document.course_id == course_id, same)).all()
    return Document(
        course_id=course_id,
        name=name,
        staff_only=any(twin.staff_only for twin in twins),
        release_at=max((twin.release_at for twin in twins if twin.release_at), default=None),
    )


def _digest(content: IO[bytes], most_megabytes: int) -> str:
    digest, size = hashlib.sha256(), 0
    while chunk := content.read(MEGABYTE):
        digest.update(chunk)
        size += len(chunk)
        if size > most_megabytes * MEGABYTE:
            raise TooLargeError(
                f"This file is too large: over the limit of {most_megabytes} MB. "
                "Split it into parts."
            )
    return digest.hexdigest()
