from typing import Annotated

import fsrs
from fastapi import APIRouter, Query, Response
from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import new_id
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.learners.access import Me, MyClock
from chalkmark.learners.cards import deck, making, reviewing
from chalkmark.learners.cards.anki import anki_file
from chalkmark.learners.days import Clock
from chalkmark.learners.records import Learner
from chalkmark.learners.schemas.cards import CardQueue, CardRating, CardSides, CardsWanted, CardView
from chalkmark.learners.tables import Card, CardOrigin

router = APIRouter(prefix="/cards")

Reviewed = Annotated[
    int | None, Query(description="The queue's `reviewed`. If that has changed, the answer is 409.")
]


@router.get("")
def list_cards(me: Me, site: CurrentSite) -> list[CardView]:
    with site.db.read() as db:
        seen = _map(db, me)
        return [CardView.of(card, seen) for card in deck.deck(db, me)]


@router.post("", status_code=201)
def write_card(body: CardSides, me: Me, site: CurrentSite) -> CardView:
    with site.db.write() as db:
        seen = _map(db, me)
        face = deck.own_face(seen, body.front, body.back, body.concept_id)
        return CardView.of(deck.put_card(db, me, CardOrigin.OWN, f"own:{new_id()}", face), seen)


@router.post("/from-course")
def add_cards_from_course(body: CardsWanted, me: Me, site: CurrentSite) -> list[CardView]:
    """Returns the cards that are new to the deck."""
    if body.concept_id:
        added = making.add_for_concept(site, me, body.concept_id)
    else:
        with site.db.write() as db:
            added = making.add_next_definitions(db, me)
    with site.db.read() as db:
        seen = _map(db, me)
    return [CardView.of(card, seen) for card in added]


@router.get("/anki", response_class=Response)
def export_to_anki(member: Member, me: Me, site: CurrentSite) -> Response:
    with site.db.read() as db:
        text = anki_file(member.course.title, deck.deck(db, me), _map(db, me))
    download = {"Content-Disposition": 'attachment; filename="cards-for-anki.txt"'}
    return Response(text, media_type="text/plain", headers=download)


@router.get("/queue")
def read_queue(me: Me, clock: MyClock, site: CurrentSite) -> CardQueue:
    with site.db.read() as db:
        return _queue(db, me, clock)


@router.post("/undo")
def undo_review(me: Me, clock: MyClock, site: CurrentSite, reviewed: Reviewed = None) -> CardQueue:
    with site.db.write() as db:
        reviewing.refuse_if_stale(db, me, clock, reviewed)
        return _queue(db, me, clock, first=reviewing.undo(db, me, clock))


@router.post("/{card_id}/reviews")
def review_card(
    card_id: str,
    body: CardRating,
    me: Me,
    clock: MyClock,
    site: CurrentSite,
    reviewed: Reviewed = None,
) -> CardQueue:
    with site.db.write() as db:
        reviewing.refuse_if_stale(db, me, clock, reviewed)
        reviewing.review(db, me, card_id, fsrs.Rating(body.rating), clock)
    return read_queue(me, clock, site)


@router.put("/{card_id}")
def change_card(card_id: str, body: CardSides, me: Me, site: CurrentSite) -> CardView:
    with site.db.write() as db:
        card, seen = deck.get_card(db, me, card_id), _map(db, me)
        deck.edit(card, deck.own_face(seen, body.front, body.back, body.concept_id))
        return CardView.of(card, seen)


@router.delete("/{card_id}", status_code=204)
def delete_card(card_id: str, me: Me, site: CurrentSite) -> None:
    with site.db.write() as db:
        deck.discard(deck.get_card(db, me, card_id))


def _map(db: Session, me: Learner) -> CourseMap:
    return course_map(db, me.course_id, staff=False)


def _queue(db: Session, me: Learner, clock: Clock, first: Card | None = None) -> CardQueue:
    due = reviewing.due_cards(db, me, clock)
    card = first if first in due else next(iter(due), None)
    return CardQueue(
        card=CardView.of(card, _map(db, me)) if card else None,
        waits=[wait.total_seconds() for wait in reviewing.waits(card, clock.now)] if card else [],
        left=len(due),
        reviewed=reviewing.reviewed_today(db, me, clock),
    )
