"""Storing a draft. A concept that was there before keeps its row, and so its id and its edits."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from chalkmark.concepts.drafting.draft import Draft, DraftConcept
from chalkmark.concepts.events import ConceptsMerged
from chalkmark.concepts.overlay import merges
from chalkmark.concepts.reading.sentences import key_of
from chalkmark.concepts.records import Explanation, Fragment, Link, Origin, Source
from chalkmark.concepts.tables import (
    MapState,
    StoredConcept,
    StoredFragment,
    StoredLink,
    StoredTopic,
)
from chalkmark.core.columns import new_id
from chalkmark.core.events import announce

_UNCONFIRMED_WEIGHT = 0.5


def stable_id(course_id: str, kind: str, key: str) -> str:
    return hashlib.sha256(f"{course_id}\0{kind}\0{key}".encode()).hexdigest()[:16]


def new_revision(db: Session, course_id: str) -> MapState:
    """Call before changing the map. It also makes other writers of this map wait."""
    state = db.get(MapState, course_id, with_for_update=True) or MapState(course_id=course_id)
    state.revision = new_id()
    db.add(state)
    db.flush()
    return state


def save(db: Session, course_id: str, draft: Draft, dbpedia: Mapping[str, str | None]) -> None:
    """`dbpedia` holds the names that were looked up, by key, with the resource if there is one."""
    _save_topics(db, course_id, draft)
    ids = _save_concepts(db, course_id, draft.concepts, dbpedia)
    built = (StoredLink.course_id == course_id) & (StoredLink.origin != Origin.TEACHER)
    db.execute(delete(StoredLink).where(built))
    db.execute(delete(StoredFragment).where(StoredFragment.course_id == course_id))
    links = [
        _stored(link)
        | {"course_id": course_id, "before": ids[link.before], "after": ids[link.after]}
        for link in draft.links
    ]
    fragments = [
        _stored(each) | {"course_id": course_id, "position": at, "concept_id": ids[each.concept_id]}
        for at, each in enumerate(draft.fragments)
    ]
    for table, rows in ((StoredLink, links), (StoredFragment, fragments)):
        if rows:
            db.execute(insert(table), rows)


def _stored(record: Explanation | Fragment | Link | Source) -> dict[str, Any]:
    """As `asdict`, whose deep copies would take longer than the database does."""
    values = {each.name: getattr(record, each.name) for each in fields(record)}
    return values | {"source": _stored(values["source"])} if values.get("source") else values


def _save_topics(db: Session, course_id: str, draft: Draft) -> None:
    stored = db.scalars(select(StoredTopic).where(StoredTopic.course_id == course_id))
    left = {row.id: row for row in stored}
    for position, topic in enumerate(draft.topics):
        topic_id = stable_id(course_id, "topic", topic.key)
        row = left.pop(topic_id, None) or StoredTopic(id=topic_id, course_id=course_id)
        row.position = position
        row.field_id = topic.field_key and stable_id(course_id, "field", topic.field_key)
        row.titles = [
            {"document_id": each.document_id, "title": each.title, "field": each.group_title}
            for each in topic.sections
        ]
        db.add(row)
    for row in left.values():
        row.position, row.titles = None, []


def _save_concepts(
    db: Session, course_id: str, concepts: Iterable[DraftConcept], dbpedia: Mapping[str, str | None]
) -> dict[str, str]:
    stored = db.scalars(select(StoredConcept).where(StoredConcept.course_id == course_id)).all()
    left = {row.key: row for row in sorted(stored, key=lambda row: row.key)}
    ids = {}
    for rank, concept in enumerate(concepts):
        key = concept.term.key
        keys = dict.fromkeys([*concept.term.names, *map(key_of, concept.term.abbreviations)])
        known = [left.pop(each) for each in keys if each in left]
        # An edited or living row is the one to keep; the others turn out to be the same concept.
        known.sort(
            key=lambda row: (
                bool(row.merged_into),
                row.deleted,
                not row.teachers_name,
                row.rank is None,
            )
        )
        row = known[0] if known else _new_concept(course_id, key)
        for same in known[1:]:
            _absorb(db, stored, same, row)
        _fill(row, rank, concept, dbpedia)
        db.add(row)
        ids[key] = row.id
    for row in left.values():
        _empty(row)
    return ids


def _new_concept(course_id: str, key: str) -> StoredConcept:
    return StoredConcept(id=stable_id(course_id, "concept", key), course_id=course_id, key=key)


def _fill(
    row: StoredConcept, rank: int, concept: DraftConcept, dbpedia: Mapping[str, str | None]
) -> None:
    term = concept.term
    row.name, row.rank, row.position = term.spellings[0], rank, concept.position
    row.dbpedia = dbpedia.get(term.key)
    unconfirmed = term.key in dbpedia and not row.dbpedia
    row.confidence = round(term.confidence * (_UNCONFIRMED_WEIGHT if unconfirmed else 1), 2)
    row.spellings = [
        {"name": each.name, "document_ids": list(each.document_ids)} for each in concept.spellings
    ]
    row.explanations = [
        _stored(each) | {"topic_id": stable_id(row.course_id, "topic", each.topic_id)}
        for each in concept.explanations
    ]


def _empty(row: StoredConcept) -> None:
    row.rank, row.spellings, row.explanations, row.confidence = None, [], [], 0.0


def _absorb(
    db: Session, stored: Iterable[StoredConcept], same: StoredConcept, kept: StoredConcept
) -> None:
    _empty(same)
    if not (same.merged_into or same.deleted) and merges(stored).get(kept.id) != same.id:
        same.merged_into = kept.id
        announce(db, ConceptsMerged(course_id=kept.course_id, kept_id=kept.id, merged_id=same.id))
