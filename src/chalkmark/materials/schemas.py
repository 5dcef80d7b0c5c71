from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field

from chalkmark.core.columns import now
from chalkmark.core.embeddings import Source
from chalkmark.core.web import Schema
from chalkmark.materials.intake import Status
from chalkmark.materials.pictures import has_pictures
from chalkmark.materials.tables import Document

ReleaseTime = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), le=datetime(3000, 1, 1, tzinfo=UTC))
]
State = Literal["waiting", "reading", "embedding", "ready", "failed"]


class Material(Schema):
    """A file that can be opened has `pages`, whatever has become of a newer version."""

    id: str
    name: str
    title: str
    pages: int
    has_pictures: bool
    updated_at: datetime
    staff_only: bool
    release_at: datetime | None
    released: bool
    state: State = "ready"
    progress: float = 1
    error: str | None = None
    empty_pages: list[int] = Field(default_factory=list)
    scanned_pages: list[int] = Field(default_factory=list)

    @classmethod
    def for_students(cls, document: Document) -> Self:
        due = document.release_at is None or document.release_at <= now()
        return cls(
            id=document.id,
            name=document.name,
            title=document.title,
            pages=document.pages,
            has_pictures=has_pictures(document),
            updated_at=document.updated_at,
            staff_only=document.staff_only,
            release_at=document.release_at,
            released=due and not document.staff_only,
        )

    @classmethod
    def for_staff(cls, document: Document, *, busy: bool) -> Self:
        """`busy` is whether the document's vectors are being made."""
        material = cls.for_students(document)
        material.progress, material.error = document.progress, document.error
        material.empty_pages, material.scanned_pages = document.empty_pages, document.scanned_pages
        if document.incoming_key:
            material.state = "reading" if document.attempts else "waiting"
        elif document.error:
            material.state = "failed"
        elif busy:
            material.state = "embedding"
        return material


class UploadReceipt(Schema):
    file: str
    status: Status
    document_id: str | None
    error: str | None


class MaterialChange(Schema):
    """A field that is left out stays as it is."""

    staff_only: bool | None = None
    release_at: ReleaseTime | None = None


class PageBox(Schema):
    """As fractions of the page, from its top left."""

    left: float
    top: float
    right: float
    bottom: float


class PassageView(Schema):
    """`text` is Markdown. Only a PDF's passages have `boxes`, one for each row of text."""

    id: str
    document_id: str
    file: str
    page: int
    path: list[str]
    text: str
    garbled: bool
    boxes: list[PageBox]


class MaterialPage(Schema):
    document: Material
    number: int
    passages: list[PassageView]


class ContentsEntry(Schema):
    """`title` is Markdown, and `depth` counts from 0."""

    title: str
    depth: int
    page: int
    passage_id: str


class MaterialHit(Schema):
    passage: PassageView
    quote: str
    """The passage's most telling sentence, as Markdown."""


class MaterialSearch(Schema):
    covered: bool
    hits: list[MaterialHit]


class EmbeddingChoice(Schema):
    source: Source
    model: str = Field("", max_length=200)
    url: str = Field("", max_length=2000)
    key: str | None = Field(None, max_length=4000, pattern=r"^[ -~]*$")
    """Left out, the stored key is kept, provided that the address is the same."""


class EmbeddingStatus(Schema):
    source: Source
    model: str
    url: str
    has_key: bool
    default_model: str
    files: int
    files_embedded: int
