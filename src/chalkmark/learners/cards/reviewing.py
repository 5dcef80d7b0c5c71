"""Which cards are due, and what a rating does to one."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, cast

import fsrs
from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from chalkmark.core.errors import ConflictError
from chalkmark.learners.cards.deck import deck, get_card
from chalkmark.learners.days import Clock
from chalkmark.learners.evidence import record, withdraw
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import Bloom, EvidenceSource, Learner, Observation
from chalkmark.learners.tables import Card, CardOrigin, CardReview

NEW_CARDS_A_DAY = 20
_OUTCOMES = {
    fsrs.Rating.Again: 0.0,
    fsrs.Rating.Hard: 0.7,
    fsrs.Rating.Good: 1.0,
    fsrs.Rating.Easy: 1.0,
}
# Without fuzz, the interval shown on a button is the interval given.
_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)


def due_cards(db: Session, learner: Learner, clock: Clock) -> list[Card]:
    """Today's cards in order: those overdue, new ones, then those that come round later today."""
    cards = deck(db, learner)
    begun = _reviews_today(learner, clock).where(CardReview.schedule_before.is_(None))
    room = max(0, NEW_CARDS_A_DAY - (db.scalar(begun) or 0))
    new = [card for card in cards if card.schedule is None]
    new.sort(key=lambda card: card.origin is not CardOrigin.MISTAKE)
    old = sorted(
        (card for card in cards if card.schedule and card.due_at < clock.day_end),
        key=lambda card: card.due_at,
    )
    overdue = sum(card.due_at <= clock.now for card in old)
    return [*old[:overdue], *new[:room], *old[overdue:]]


def reviewed_today(db: Session, learner: Learner, clock: Clock) -> int:
    return db.scalar(_reviews_today(learner, clock)) or 0


def waits(card: Card, at: datetime) -> Sequence[timedelta]:
    """How long each rating, from Again to Easy, would put the card away."""
    return [_after(card, rating, at).due - at for rating in fsrs.Rating]


def refuse_if_stale(db: Session, learner: Learner, clock: Clock, reviewed: int | None) -> None:
    """`reviewed` is the count that the caller last saw."""
    lock_record(db, learner)
    if reviewed not in (None, reviewed_today(db, learner, clock)):
        raise ConflictError("Your cards have moved on, perhaps in another tab. Carry on from here.")


def review(db: Session, learner: Learner, card_id: str, rating: fsrs.Rating, clock: Clock) -> None:
    lock_record(db, learner)
    card = get_card(db, learner, card_id)
    if card.schedule and card.due_at >= clock.day_end:
        raise ConflictError("You have finished with that card for today.")
    seen_today = db.scalar(_reviews_today(learner, clock).where(Card.id == card.id))
    entry = CardReview(card_id=card.id, rating=rating, at=clock.now)
    entry.schedule_before, entry.due_before = card.schedule, card.due_at
    scheduled = _after(card, rating, clock.now)
    card.schedule, card.due_at = dict(scheduled.to_dict()), scheduled.due
    db.add(entry)
    db.flush()
    # Recalling an answer that was read minutes ago shows nothing.
    if card.concept_id and not seen_today:
        observation = Observation(
            source=EvidenceSource.CARD,
            key=f"card:{entry.id}",
            concept_ids=[card.concept_id],
            outcome=_OUTCOMES[rating],
            bloom=Bloom.REMEMBER,
            label=card.front.partition("\n")[0],
            at=clock.now,
        )
        record(db, learner, observation)


def undo(db: Session, learner: Learner, clock: Clock) -> Card:
    """Take back today's latest review, with its evidence."""
    lock_record(db, learner)
    latest = _reviews_today(learner, clock).with_only_columns(CardReview, Card)
    found = db.execute(latest.order_by(CardReview.id.desc()).limit(1)).first()
    if found is None:
        raise ConflictError("There is no review to undo today.")
    entry, card = found
    card.schedule, card.due_at = entry.schedule_before, entry.due_before
    withdraw(db, learner, f"card:{entry.id}")
    db.delete(entry)
    return card


def _reviews_today(learner: Learner, clock: Clock) -> Select[int]:
    return (
        select(func.count())
        .select_from(CardReview)
        .join(Card)
        .filter_by(**learner.ids)
        .where(CardReview.at >= clock.day_start)
    )


def _after(card: Card, rating: fsrs.Rating, at: datetime) -> fsrs.Card:
    state = fsrs.Card.from_dict(cast(Any, card.schedule)) if card.schedule else fsrs.Card(card_id=0)
    return _SCHEDULER.review_card(state, rating, at.astimezone(UTC))[0]
