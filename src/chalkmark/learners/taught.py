"""The part of the map that the class has reached."""

from datetime import datetime

from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept
from chalkmark.core.columns import now
from chalkmark.courses.schedule import schedule_of, taught_topics

TRUSTED = 0.5


def is_trusted(concept: Concept) -> bool:
    """A doubtful concept that the course never defines may be no more than a turn of phrase."""
    return concept.confidence >= TRUSTED or concept.definition is not None


def taught_concepts(db: Session, seen: CourseMap, at: datetime | None = None) -> list[Concept]:
    """Most important first. A teacher's own concept that is in no topic always counts."""
    topics = taught_topics(list(seen.topics), schedule_of(db, seen.course_id), at or now())
    return [
        concept
        for concept in seen.concepts.values()
        if is_trusted(concept) and (concept.topic_id in topics or not concept.topic_id)
    ]
