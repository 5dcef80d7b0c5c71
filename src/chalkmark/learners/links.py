"""Stored links from problems, error codes and assignments to concepts, which teachers correct."""

import hashlib
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.events import announce
from chalkmark.core.site import Site
from chalkmark.courses.tables import Course
from chalkmark.learners.events import LinkChanged
from chalkmark.learners.linker import link_error, link_list, link_text
from chalkmark.learners.records import Linked
from chalkmark.learners.tables import ItemLink, LinkKind

__all__ = [
    "LinkKind",
    "chosen",
    "concepts_for",
    "correct_link",
    "drop_link",
    "find_link",
    "linked_concepts",
    "relink_unsure",
    "text_key",
]

_LONGEST_LABEL = 2000
_LINKERS = {LinkKind.PROBLEM: link_text, LinkKind.ERROR: link_error, LinkKind.ASSIGNMENT: link_list}


def text_key(text: str) -> str:
    """The same for a problem however it is spaced or capitalised."""
    bare = "".join(unicodedata.normalize("NFC", text).casefold().split()).rstrip(".?")
    return hashlib.sha256(bare.encode(errors="replace")).hexdigest()[:24]


def find_link(db: Session, course_id: str, kind: LinkKind, key: str) -> ItemLink | None:
    return db.scalar(select(ItemLink).filter_by(course_id=course_id, kind=kind, key=key))


def chosen(link: ItemLink) -> list[str]:
    """The concepts that evidence is written against: a teacher's, or else the sure ones."""
    sure = [each["concept_id"] for each in link.candidates if Linked(**each).sure]
    return sure if link.corrected or link.kind is not LinkKind.PROBLEM else sure[:1]


def linked_concepts(db: Session, course_id: str, kind: LinkKind, key: str) -> list[str]:
    if (link := find_link(db, course_id, kind, key)) is None:
        return []
    seen = course_map(db, course_id, staff=True)
    return list(dict.fromkeys(filter(None, map(seen.resolve, chosen(link)))))


def concepts_for(
    site: Site,
    course_id: str,
    kind: LinkKind,
    text: str,
    key: str | None = None,
    *,
    author_id: str | None = None,
) -> list[str]:
    """The item's concepts, linking it first if it is new or reworded. None of them if unsure."""
    label = text[:_LONGEST_LABEL]
    with site.db.read() as db:
        link = find_link(db, course_id, kind, key or text_key(text))
        if link and (link.corrected or key is None or link.label == label):
            return linked_concepts(db, course_id, kind, link.key)
    key = key or text_key(text)
    candidates = _LINKERS[kind](site, course_id, label)
    with site.db.write() as db:
        link = _link_to_change(db, course_id, kind, key, author_id)
        if link and not link.corrected:
            link.label = label
            _set(db, link, candidates)
        return linked_concepts(db, course_id, kind, key)


def correct_link(
    db: Session, course_id: str, kind: LinkKind, key: str, concept_ids: Sequence[str], label: str
) -> None:
    """A teacher's word, which stands until they change it. No concepts means no evidence."""
    seen = course_map(db, course_id, staff=True)
    current = dict.fromkeys(seen.concept(concept_id).id for concept_id in concept_ids)
    if link := _link_to_change(db, course_id, kind, key, None):
        link.label = label[:_LONGEST_LABEL]
        _set(db, link, [Linked(concept_id, 1.0) for concept_id in current], corrected=True)


def drop_link(db: Session, course_id: str, kind: LinkKind, key: str) -> None:
    db.execute(delete(ItemLink).filter_by(course_id=course_id, kind=kind, key=key))


def relink_unsure(site: Site, course_id: str) -> None:
    """After the map has changed, try again with the items that have no concept on it."""
    with site.db.read() as db:
        seen = course_map(db, course_id, staff=True)
        links = db.scalars(select(ItemLink).filter_by(course_id=course_id, corrected=False)).all()
    for stale in links:
        if not any(map(seen.resolve, chosen(stale))):
            candidates = _LINKERS[stale.kind](site, course_id, stale.label)
            with site.db.write() as db:
                link = db.get(ItemLink, stale.id, with_for_update=True)
                if link and not link.corrected:
                    _set(db, link, candidates)


def _link_to_change(
    db: Session, course_id: str, kind: LinkKind, key: str, author_id: str | None
) -> ItemLink | None:
    # The course's row stands in for a link that may not exist yet.
    if not db.scalar(select(Course.id).filter_by(id=course_id).with_for_update(key_share=True)):
        return None
    return find_link(db, course_id, kind, key) or ItemLink(
        course_id=course_id, kind=kind, key=key, author_id=author_id, candidates=[]
    )


def _set(db: Session, link: ItemLink, found: Sequence[Linked], *, corrected: bool = False) -> None:
    is_new, before = link not in db, chosen(link)
    link.candidates, link.corrected = [asdict(each) for each in found], corrected
    db.add(link)
    if chosen(link) != before and (corrected or not is_new):
        announce(db, LinkChanged(course_id=link.course_id, link_kind=link.kind, key=link.key))
