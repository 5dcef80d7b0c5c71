from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.core.columns import CreatedAt, Id, Json, Table, new_id, now
from chalkmark.courses.tables import CourseId


class Document(Table):
    """A file of a course. A new version waits in `incoming_*`, and replaces it only once read."""

    __tablename__ = "documents"
    __table_args__ = (UniqueConstraint("course_id", "name"),)

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    name: Mapped[str]
    source: Mapped[str | None]
    """Where `chalkmark ingest` found it."""
    staff_only: Mapped[bool] = mapped_column(default=False)
    release_at: Mapped[datetime | None]
    created_at: Mapped[CreatedAt]
    updated_at: Mapped[datetime] = mapped_column(default=now)

    title: Mapped[str] = mapped_column(default="")
    digest: Mapped[str] = mapped_column(default="")
    """Of the version that can be read; empty until there is one."""
    file_key: Mapped[str | None]
    pages: Mapped[int] = mapped_column(default=0)
    empty_pages: Mapped[list[int]] = mapped_column(default=list)
    scanned_pages: Mapped[list[int]] = mapped_column(default=list)
    embedded_with: Mapped[str | None]
    """The model that has embedded all of it."""
    revision: Mapped[str] = mapped_column(default=new_id)
    """Changes with anything that search keeps in memory."""

    incoming_digest: Mapped[str | None]
    incoming_key: Mapped[str | None]
    attempts: Mapped[int] = mapped_column(default=0)
    progress: Mapped[float] = mapped_column(default=0.0)
    """Of reading, and then of embedding, from 0 to 1."""
    error: Mapped[str | None]


class _Embedded:
    embedded_with: Mapped[str | None]
    vector: Mapped[bytes | None] = mapped_column(deferred=True)


class StoredPassage(_Embedded, Table):
    __tablename__ = "passages"

    id: Mapped[str] = mapped_column(primary_key=True)
    document_id: Mapped[str] = mapped_column(
        ForeignKey("documents.id", ondelete="CASCADE"), index=True
    )
    position: Mapped[int]
    page: Mapped[int]
    path: Mapped[list[str]]
    blocks: Mapped[list[Json]]


class SearchText(_Embedded, Table):
    """Other words by which a passage can be found. They are never shown or cited."""

    __tablename__ = "search_texts"

    id: Mapped[Id]
    passage_id: Mapped[str] = mapped_column(
        ForeignKey("passages.id", ondelete="CASCADE"), index=True
    )
    text: Mapped[str]
