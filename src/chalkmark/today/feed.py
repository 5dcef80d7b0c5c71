"""Deadlines and card reviews as an iCalendar feed, at an address that only its owner knows."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from chalkmark.accounts.tables import User
from chalkmark.core.columns import now
from chalkmark.core.errors import NotFoundError
from chalkmark.courses.assignments import deadlines
from chalkmark.courses.membership import Membership, find_membership
from chalkmark.courses.tables import AssignmentKind, Course
from chalkmark.learners.cards.deck import deck
from chalkmark.learners.cards.reviewing import due_cards
from chalkmark.learners.days import Clock
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import Learner
from chalkmark.today.tables import CalendarFeed

_REVIEWS_AHEAD = timedelta(days=30)
_SAT_ON_THE_DAY = (AssignmentKind.EXAM, AssignmentKind.QUIZ)


def open_feed(db: Session, learner: Learner, zone: ZoneInfo) -> str:
    """Returns the new feed's token. Any earlier one stops working."""
    close_feed(db, learner)
    token = secrets.token_urlsafe(32)
    db.add(CalendarFeed(**learner.ids, token_hash=_hashed(token), zone=zone.key))
    return token


def close_feed(db: Session, learner: Learner) -> None:
    lock_record(db, learner)
    db.execute(delete(CalendarFeed).filter_by(**learner.ids))


def render_feed(db: Session, token: str, site_url: str) -> bytes:
    member, clock = _reader(db, token)
    learner, pages = Learner.of(member), f"{site_url}/c/{member.course.slug}"
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Chalkmark//Today//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", member.course.title)
    for deadline in deadlines(db, **learner.ids):
        work = deadline.assignment
        title = work.title if work.kind in _SAT_ON_THE_DAY else f"Due: {work.title}"
        calendar.add_component(_event(work.id, title, deadline.due_at, f"{pages}/today", clock))
    for day, count in _reviews(db, learner, clock):
        title = f"{member.course.title}: {count} card{'s' * (count > 1)} to review"
        uid = f"cards-{learner.course_id}-{day}"
        calendar.add_component(_event(uid, title, day, f"{pages}/cards", clock))
    return bytes(calendar.to_ical())


def _reader(db: Session, token: str) -> tuple[Membership, Clock]:
    query = select(CalendarFeed, Course, User).select_from(CalendarFeed).join(Course).join(User)
    for feed, course, user in db.execute(query.where(CalendarFeed.token_hash == _hashed(token))):
        if not user.is_disabled and (member := find_membership(db, course, user)):
            return member, Clock(now(), ZoneInfo(feed.zone))
    raise NotFoundError("This calendar's address has been withdrawn.")


def _reviews(db: Session, learner: Learner, clock: Clock) -> Iterator[tuple[date, int]]:
    if today := len(due_cards(db, learner, clock)):
        yield clock.today, today
    later = Counter(
        clock.day_of(card.due_at)
        for card in deck(db, learner)
        if card.schedule and clock.day_end <= card.due_at < clock.day_end + _REVIEWS_AHEAD
    )
    yield from sorted(later.items())


def _event(uid: str, title: str, start: date | datetime, url: str, clock: Clock) -> icalendar.Event:
    event = icalendar.Event()
    event.add("uid", f"{uid}@chalkmark")
    event.add("dtstamp", clock.now)
    event.add("dtstart", start)
    event.add("summary", title)
    event.add("url", url)
    event.add("transp", "TRANSPARENT")
    return event


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
