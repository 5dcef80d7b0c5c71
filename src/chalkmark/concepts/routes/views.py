from fastapi import APIRouter, Response

from chalkmark.concepts import exports
from chalkmark.concepts.maps import course_map, fragments
from chalkmark.concepts.schemas import ConceptDetail, MapConcept, MapStatus, WholeMap
from chalkmark.concepts.tables import MapState
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member, Staff

router = APIRouter()


@router.get("")
def read_map(site: CurrentSite, member: Member) -> WholeMap:
    with site.db.read() as db:
        seen = course_map(db, member.course_id, staff=member.is_staff)
    parts = {"concepts": seen.concepts, "topics": seen.topics, "fields": seen.fields}
    lists = {name: list(part.values()) for name, part in parts.items()}
    return WholeMap.model_validate({**lists, "links": seen.links})


@router.get("/status")
def read_map_status(site: CurrentSite, member: Staff) -> MapStatus:
    with site.db.read() as db:
        return MapStatus.model_validate(db.get(MapState, member.course_id) or {})


@router.get("/concepts/{concept_id}")
def read_concept(site: CurrentSite, member: Member, concept_id: str) -> ConceptDetail:
    with site.db.read() as db:
        seen = course_map(db, member.course_id, staff=member.is_staff)
        concept = seen.concept(concept_id)
        explained_by = fragments(db, seen, concept.id)
    return ConceptDetail.model_validate(
        {
            **MapConcept.model_validate(concept).model_dump(),
            "definition": concept.definition,
            "pages": [explanation.source for explanation in concept.explanations],
            "links": [link for link in seen.links if concept.id in (link.before, link.after)],
            "fragments": explained_by,
            "edited": concept.edited,
            "dbpedia": concept.dbpedia,
        }
    )


@router.get("/export", response_class=Response)
def export_map(
    site: CurrentSite,
    member: Member,
    format: exports.Format = exports.Format.JSON,  # noqa: A002
) -> Response:
    with site.db.read() as db:
        seen = course_map(db, member.course_id, staff=member.is_staff)
        explained_by = fragments(db, seen)
    return Response(
        exports.export(seen, explained_by, format),
        media_type=exports.MEDIA_TYPES[format],
        headers={"Content-Disposition": f'attachment; filename="course-map.{format}"'},
    )
