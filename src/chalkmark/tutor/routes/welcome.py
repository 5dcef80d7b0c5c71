"""What the tutor's page needs before the first message."""

from fastapi import APIRouter, BackgroundTasks

from chalkmark.concepts.maps import course_map
from chalkmark.core.models import ModelRole, has_model, warm_up
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.materials import library
from chalkmark.tutor.schemas import TutorView

router = APIRouter(tags=["tutor"])

_SUGGESTIONS = 4


@router.get("/courses/{course}/tutor")
def read_tutor(member: Member, site: CurrentSite, afterwards: BackgroundTasks) -> TutorView:
    with site.db.read() as db:
        has_materials = bool(library.visible_ids(db, member.course_id, staff=False))
        concepts = course_map(db, member.course_id, staff=False).concepts.values()
    defined = [concept.name for concept in concepts if concept.definition]
    # The first reply would wait seconds for this, and the student is still typing.
    afterwards.add_task(warm_up, site, ModelRole.TUTOR)
    return TutorView(
        has_model=has_model(site, ModelRole.TUTOR),
        has_materials=has_materials,
        suggestions=[f"Explain “{name}”" for name in defined[:_SUGGESTIONS]],
        max_message_characters=site.settings.max_message_characters,
    )
