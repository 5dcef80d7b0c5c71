"""Which topics the class has reached."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.courses.tables import ScheduledTopic


def schedule_of(db: Session, course_id: str) -> dict[str, ScheduledTopic]:
    rows = db.scalars(select(ScheduledTopic).filter_by(course_id=course_id))
    return {row.topic_id: row for row in rows}


def schedule_topic(
    db: Session, course_id: str, topic_id: str, taught_from: datetime | None, *, excluded: bool
) -> None:
    db.merge(
        ScheduledTopic(
            course_id=course_id, topic_id=topic_id, taught_from=taught_from, excluded=excluded
        )
    )


def taught_topics(
    topic_ids: Sequence[str], schedule: Mapping[str, ScheduledTopic], at: datetime
) -> set[str]:
    """Of topics in course order, those taught by `at`.

    A topic with no date counts if the class has passed it: it comes before the first topic still
    to come or, when none is, before the last with a date. With no dates at all, every topic counts.
    """
    kept = [topic for topic in topic_ids if not (topic in schedule and schedule[topic].excluded)]
    dates = {
        index: date
        for index, topic in enumerate(kept)
        if topic in schedule and (date := schedule[topic].taught_from)
    }
    to_come = [index for index, date in dates.items() if date > at]
    reached = min(to_come) if to_come else max(dates, default=len(kept))
    return {
        topic
        for index, topic in enumerate(kept)
        if (dates[index] <= at if index in dates else index < reached)
    }
