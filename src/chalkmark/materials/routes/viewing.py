from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Header, Path, Query, Response
from fastapi.responses import StreamingResponse

from chalkmark.core.errors import NotFoundError
from chalkmark.core.settings import MEGABYTE
from chalkmark.core.site import Site
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.courses.membership import Membership
from chalkmark.materials import library, pictures
from chalkmark.materials.passages import Passage, section_starts
from chalkmark.materials.schemas import (
    ContentsEntry,
    Material,
    MaterialHit,
    MaterialPage,
    MaterialSearch,
    PassageView,
)
from chalkmark.materials.search import search
from chalkmark.materials.search.quotes import best_sentences
from chalkmark.materials.tables import Document

router = APIRouter(prefix="/courses/{course}")

PageNumber = Annotated[int, Path(ge=1, le=1_000_000)]
KnownVersion = Annotated[str | None, Header(alias="If-None-Match", include_in_schema=False)]


class Picture(Response):
    media_type = pictures.MEDIA_TYPE


@router.get("/search")
def search_materials(
    q: Annotated[str, Query(min_length=1, max_length=2000)], member: Member, site: CurrentSite
) -> MaterialSearch:
    found = search(site, member.course_id, q, staff=member.is_staff)
    hits = [
        MaterialHit(
            passage=PassageView.model_validate(hit.passage),
            quote=next((best.text for best in best_sentences(q, [hit], limit=1)), ""),
        )
        for hit in found.hits
    ]
    return MaterialSearch(covered=found.covered, hits=hits)


@router.get("/materials/{document_id}/contents")
def get_material_contents(
    document_id: str, member: Member, site: CurrentSite
) -> list[ContentsEntry]:
    document = _document(site, member, document_id)
    with site.db.read() as db:
        passages = library.passages(db, document.id)
    return [
        ContentsEntry(title=first.path[depth], depth=depth, page=first.page, passage_id=first.id)
        for first, depth in section_starts(passages)
    ]


@router.get("/materials/{document_id}/pages/{page}")
def get_material_page(
    document_id: str, page: PageNumber, member: Member, site: CurrentSite
) -> MaterialPage:
    document = _document(site, member, document_id)
    if page > document.pages:
        raise NotFoundError(f"This file has no page {page}.")
    with site.db.read() as db:
        passages = [PassageView.model_validate(p) for p in library.passages(db, document.id, page)]
    return MaterialPage(document=Material.for_students(document), number=page, passages=passages)


@router.get("/materials/{document_id}/pages/{page}/image", response_class=Picture)
def get_page_image(
    document_id: str,
    page: PageNumber,
    member: Member,
    site: CurrentSite,
    known: KnownVersion = None,
) -> Response:
    document = _document(site, member, document_id)
    return _picture(document, known, lambda: pictures.picture(site, document, page))


@router.get("/materials/{document_id}/file", response_class=StreamingResponse)
def download_material(document_id: str, member: Member, site: CurrentSite) -> StreamingResponse:
    """Always as a download, so that an uploaded web page never runs as one of this site's."""
    document = _document(site, member, document_id)
    if not document.file_key:
        raise NotFoundError("This file has not been read.")
    file = site.files.open(document.file_key)

    def chunks() -> Iterator[bytes]:
        with file:
            yield from iter(lambda: file.read(MEGABYTE), b"")

    name = quote(PurePosixPath(document.name).name, safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return StreamingResponse(chunks(), media_type="application/octet-stream", headers=headers)


@router.get("/passages/{passage_id}")
def get_passage(passage_id: str, member: Member, site: CurrentSite) -> PassageView:
    return PassageView.model_validate(_passage(site, member, passage_id))


@router.get("/passages/{passage_id}/image", response_class=Picture)
def get_passage_image(
    passage_id: str, member: Member, site: CurrentSite, known: KnownVersion = None
) -> Response:
    """The part of the page that the passage takes up."""
    passage = _passage(site, member, passage_id)
    document = _document(site, member, passage.document_id)
    page, boxes = passage.page, passage.boxes
    return _picture(document, known, lambda: pictures.picture(site, document, page, boxes))


def _document(site: Site, member: Membership, document_id: str) -> Document:
    with site.db.read() as db:
        return library.document(db, member.course_id, document_id, staff=member.is_staff)


def _passage(site: Site, member: Membership, passage_id: str) -> Passage:
    with site.db.read() as db:
        found = library.passages_by_id(db, member.course_id, [passage_id], staff=member.is_staff)
    if not found:
        raise NotFoundError("That passage is no longer among the course's materials.")
    return found[passage_id]


def _picture(document: Document, known: str | None, draw: Callable[[], bytes]) -> Response:
    # The browser asks each time, so a file that has since been hidden is not shown from its cache.
    headers = {"ETag": f'"{document.digest}"', "Cache-Control": "private, no-cache"}
    if known == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Picture(draw(), headers=headers)
