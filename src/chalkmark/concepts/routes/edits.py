from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts import editing
from chalkmark.concepts.events import BuildWanted
from chalkmark.concepts.maps import course_map
from chalkmark.concepts.records import Relation
from chalkmark.concepts.schemas import (
    ConceptChange,
    ConceptMerge,
    ConceptName,
    CycleRefusal,
    NewConcept,
    NewLink,
    RemovedConcept,
    TopicChange,
)
from chalkmark.concepts.tables import StoredConcept
from chalkmark.core.events import announce
from chalkmark.core.site import Site
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Teacher

router = APIRouter()

_MAY_CLOSE_CYCLE: dict[int | str, dict[str, Any]] = {409: {"model": CycleRefusal}}


@router.post("/builds", status_code=202)
def build_map(site: CurrentSite, member: Teacher) -> None:
    """Catch up with a newly set model, or repeat what a model failed to answer."""
    with site.db.write() as db:
        announce(db, BuildWanted(course_id=member.course_id))


@router.post("/concepts", status_code=201)
def add_concept(site: CurrentSite, member: Teacher, body: NewConcept) -> ConceptName:
    with site.db.write() as db:
        concept_id = editing.add_concept(db, member.course_id, body.name, body.topic_id)
    return ConceptName(id=concept_id, name=body.name)


@router.patch("/concepts/{concept_id}", status_code=204)
def change_concept(
    site: CurrentSite, member: Teacher, concept_id: str, body: ConceptChange
) -> None:
    with site.db.write() as db:
        if body.name is not None:
            editing.rename(db, member.course_id, concept_id, body.name)
        if body.topic_id is not None:
            editing.move(db, member.course_id, concept_id, body.topic_id)


@router.delete("/concepts/{concept_id}", status_code=204)
def delete_concept(site: CurrentSite, member: Teacher, concept_id: str) -> None:
    with site.db.write() as db:
        editing.delete(db, member.course_id, concept_id)


@router.post("/concepts/{concept_id}/merge", status_code=204, responses=_MAY_CLOSE_CYCLE)
def merge_concept(
    site: CurrentSite, member: Teacher, concept_id: str, body: ConceptMerge
) -> Response:
    return _unless_cycle(
        site, lambda db: editing.merge(db, member.course_id, concept_id, body.into, body.overrule)
    )


@router.post("/concepts/{concept_id}/restore", status_code=204, responses=_MAY_CLOSE_CYCLE)
def restore_concept(site: CurrentSite, member: Teacher, concept_id: str) -> Response:
    return _unless_cycle(site, lambda db: editing.restore(db, member.course_id, concept_id))


@router.get("/removed")
def list_removed_concepts(site: CurrentSite, member: Teacher) -> list[RemovedConcept]:
    """Concepts that were deleted or merged away, and can be restored."""
    query = select(StoredConcept).where(
        StoredConcept.course_id == member.course_id,
        StoredConcept.deleted | StoredConcept.merged_into.is_not(None),
        StoredConcept.added_by_teacher | StoredConcept.rank.is_not(None),
    )
    with site.db.read() as db:
        seen = course_map(db, member.course_id, staff=True)
        return [
            RemovedConcept.model_validate(
                {
                    "id": row.id,
                    "name": row.teachers_name or row.name,
                    "merged_into": seen.concepts.get(seen.merged.get(row.id, "")),
                }
            )
            for row in db.scalars(query.order_by(StoredConcept.key))
        ]


@router.patch("/topics/{topic_id}", status_code=204)
def rename_topic(site: CurrentSite, member: Teacher, topic_id: str, body: TopicChange) -> None:
    with site.db.write() as db:
        editing.rename_topic(db, member.course_id, topic_id, body.name)


@router.post("/links", status_code=204, responses=_MAY_CLOSE_CYCLE)
def link_concepts(site: CurrentSite, member: Teacher, body: NewLink) -> Response:
    return _unless_cycle(site, lambda db: editing.link(db, member.course_id, **body.model_dump()))


@router.delete("/links/{before}/{after}", status_code=204)
def unlink_concepts(
    site: CurrentSite,
    member: Teacher,
    before: str,
    after: str,
    relation: Relation = Relation.PREREQUISITE,
) -> None:
    with site.db.write() as db:
        editing.unlink(db, member.course_id, relation, before, after)


def _unless_cycle(site: Site, edit: Callable[[Session], None]) -> Response:
    try:
        with site.db.write() as db:
            edit(db)
    except editing.CycleError as error:
        cycle = [ConceptName(id=concept_id, name=name) for concept_id, name in error.cycle]
        refusal = CycleRefusal(detail=str(error), cycle=cycle, can_overrule=error.can_overrule)
        return JSONResponse(refusal.model_dump(), error.status)
    return Response(status_code=204)
