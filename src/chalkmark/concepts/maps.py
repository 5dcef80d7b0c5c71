"""Reading a course's map. Other features start here."""

import threading
from collections import OrderedDict
from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.overlay import assemble
from chalkmark.concepts.records import Fragment, FragmentKind, Source
from chalkmark.concepts.tables import (
    MapState,
    StoredConcept,
    StoredFragment,
    StoredLink,
    StoredTopic,
)
from chalkmark.materials import library

_REMEMBERED_MAPS = 16
# A revision is random, so it names one state of one course in any database.
_remembered: OrderedDict[tuple[str, frozenset[str]], CourseMap] = OrderedDict()
_remembering = threading.Lock()


def course_map(db: Session, course_id: str, *, staff: bool) -> CourseMap:
    """The map as it is now. Unless `staff`, nothing in it comes from a hidden file."""
    revision = db.scalar(select(MapState.revision).where(MapState.course_id == course_id))
    visible = frozenset(library.visible_ids(db, course_id, staff=staff))
    if not revision:
        return CourseMap(course_id, {}, {}, {}, (), {}, visible)
    with _remembering:
        if (revision, visible) in _remembered:
            _remembered.move_to_end((revision, visible))
            return _remembered[revision, visible]
    found = _load(db, course_id, visible)
    with _remembering:
        _remembered[revision, visible] = found
        if len(_remembered) > _REMEMBERED_MAPS:
            _remembered.popitem(last=False)
    return found


def fragments(
    db: Session,
    seen: CourseMap,
    concept_id: str | None = None,
    kinds: Collection[FragmentKind] = tuple(FragmentKind),
) -> list[Fragment]:
    """In course order, the fragments of one concept or of all, for the viewer of `seen`."""
    query = (
        select(StoredFragment)
        .where(StoredFragment.course_id == seen.course_id, StoredFragment.kind.in_(kinds))
        .order_by(StoredFragment.position)
    )
    if concept_id is not None:
        wanted = seen.concept(concept_id).id
        parts = [part for part, whole in seen.merged.items() if whole == wanted]
        query = query.where(StoredFragment.concept_id.in_([wanted, *parts]))
    found = (
        Fragment(current, row.kind, Source(**row.source))
        for row in db.scalars(query)
        if row.source["document_id"] in seen.document_ids
        if (current := seen.resolve(row.concept_id))
    )
    return list(dict.fromkeys(found))


def _load(db: Session, course_id: str, visible: frozenset[str]) -> CourseMap:
    concepts = select(StoredConcept).where(StoredConcept.course_id == course_id)
    topics = select(StoredTopic).where(
        StoredTopic.course_id == course_id, StoredTopic.position.is_not(None)
    )
    links = select(StoredLink).where(StoredLink.course_id == course_id)
    return assemble(
        course_id,
        db.scalars(concepts.order_by(StoredConcept.key)).all(),
        db.scalars(topics.order_by(StoredTopic.position)).all(),
        db.scalars(links.order_by(StoredLink.before, StoredLink.after)).all(),
        visible,
    )
