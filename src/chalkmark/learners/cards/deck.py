"""A student's cards."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Source
from chalkmark.core.columns import Json
from chalkmark.core.errors import NotFoundError
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import Card, CardOrigin
from chalkmark.materials import library

_QUOTE_THE_COURSE = (CardOrigin.DEFINITION, CardOrigin.MODEL)


@dataclass(frozen=True)
class Face:
    """What a card shows, in Markdown."""

    front: str
    back: str
    concept_id: str | None = None
    source: Source | None = None


def own_face(seen: CourseMap, front: str, back: str, concept_id: str | None) -> Face:
    """A card that quotes no page links to the one that explains its concept."""
    if concept_id is None:
        return Face(front, back)
    concept = seen.concept(concept_id)
    explained = next((each.source for each in concept.explanations), None)
    return Face(front, back, concept.id, concept.definition or explained)


def put_card(db: Session, learner: Learner, origin: CardOrigin, key: str, face: Face) -> Card:
    """Add a card, or update the one with this key unless the student has made it their own."""
    card = db.scalar(select(Card).filter_by(**learner.ids, key=key))
    card = card or Card(**learner.ids, origin=origin, key=key)
    if not card.discarded and card.origin is origin:
        _show(card, face)
        db.add(card)
        db.flush()
    return card


def edit(card: Card, face: Face) -> None:
    quoted = card.source if card.origin in _QUOTE_THE_COURSE else None
    _show(card, face)
    # A quotation keeps its page, and so still goes out of sight if that file is hidden.
    card.source, card.origin = (quoted, card.origin) if quoted else (card.source, CardOrigin.OWN)


def remove_card(db: Session, learner: Learner, key: str) -> None:
    db.execute(delete(Card).filter_by(**learner.ids, key=key))


def discard(card: Card) -> None:
    card.front, card.back, card.source, card.discarded = "", "", None, True


def deck(db: Session, learner: Learner) -> list[Card]:
    """Oldest first, less those that quote a file which students may no longer see."""
    visible = library.visible_ids(db, learner.course_id, staff=False)
    cards = db.scalars(select(Card).filter_by(**learner.ids, discarded=False).order_by(Card.id))
    return [card for card in cards if _may_show(card, visible)]


def visible_page(card: Card, visible: Collection[str]) -> Json | None:
    return card.source if card.source and card.source["document_id"] in visible else None


def get_card(db: Session, learner: Learner, card_id: str) -> Card:
    card = db.scalar(select(Card).filter_by(**learner.ids, id=card_id, discarded=False))
    visible = library.visible_ids(db, learner.course_id, staff=False)
    if card and _may_show(card, visible):
        return card
    raise NotFoundError("There is no such card.")


def _show(card: Card, face: Face) -> None:
    card.front, card.back, card.concept_id = face.front, face.back, face.concept_id
    card.source = _reference(face.source) if face.source else None


def _may_show(card: Card, visible: Collection[str]) -> bool:
    return card.origin not in _QUOTE_THE_COURSE or visible_page(card, visible) is not None


def _reference(source: Source) -> Json:
    return {
        "document_id": source.document_id,
        "file": source.file,
        "page": source.page,
        "passage_id": source.passage_id,
    }
