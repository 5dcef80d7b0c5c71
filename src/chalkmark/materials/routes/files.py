from typing import Annotated

from fastapi import APIRouter, Form, UploadFile

from chalkmark.core.events import announce
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member, Staff
from chalkmark.materials import intake, library
from chalkmark.materials.events import MaterialsChanged
from chalkmark.materials.indexing import being_embedded
from chalkmark.materials.schemas import Material, MaterialChange, ReleaseTime, UploadReceipt

router = APIRouter(prefix="/courses/{course}/materials")


@router.get("")
def list_materials(member: Member, site: CurrentSite) -> list[Material]:
    with site.db.read() as db:
        if not member.is_staff:
            released = library.documents(db, member.course_id, staff=False)
            return [Material.for_students(document) for document in released]
        busy = being_embedded(db, member.course_id)
        files = library.all_files(db, member.course_id)
        return [Material.for_staff(file, busy=file.id in busy) for file in files]


@router.post("", status_code=202)
def upload_materials(
    files: list[UploadFile],
    member: Staff,
    site: CurrentSite,
    staff_only: Annotated[bool, Form()] = False,
    release_at: Annotated[ReleaseTime | None, Form()] = None,
) -> list[UploadReceipt]:
    """Returns before the files are read. A file's name may have folders in it."""
    release = intake.Release(staff_only, release_at)
    return [
        UploadReceipt.model_validate(receipt)
        for file in files
        for receipt in intake.receive(
            site, member.course_id, file.filename or "", file.file, release
        )
    ]


@router.patch("/{document_id}")
def change_material(
    document_id: str, change: MaterialChange, member: Staff, site: CurrentSite
) -> Material:
    with site.db.write() as db:
        document = library.document(db, member.course_id, document_id, staff=True)
        if change.staff_only not in (None, document.staff_only):
            document.staff_only = bool(change.staff_only)
            announce(db, MaterialsChanged(course_id=member.course_id))
        if "release_at" in change.model_fields_set:
            document.release_at = change.release_at
    return Material.for_staff(document, busy=False)


@router.delete("/{document_id}", status_code=204)
def delete_material(document_id: str, member: Staff, site: CurrentSite) -> None:
    with site.db.read() as db:
        document = library.document(db, member.course_id, document_id, staff=True)
    intake.remove(site, document.id)
