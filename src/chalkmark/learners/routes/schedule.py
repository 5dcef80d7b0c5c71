from fastapi import APIRouter

from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import now
from chalkmark.core.errors import NotFoundError
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Staff, Teacher
from chalkmark.courses.schedule import schedule_of, schedule_topic, taught_topics
from chalkmark.learners.schemas.calendar import TopicOnSchedule, TopicTiming

router = APIRouter(prefix="/schedule")


@router.get("")
def read_schedule(staff: Staff, site: CurrentSite) -> list[TopicOnSchedule]:
    """The map's topics in course order, and whether each counts as taught now."""
    with site.db.read() as db:
        topics = course_map(db, staff.course_id, staff=True).topics
        schedule = schedule_of(db, staff.course_id)
    taught = taught_topics(list(topics), schedule, now())
    return [
        TopicOnSchedule(
            id=topic.id,
            name=topic.name,
            taught=topic.id in taught,
            **dict(TopicTiming.model_validate(schedule.get(topic.id, {}))),
        )
        for topic in topics.values()
    ]


@router.put("/{topic_id}", status_code=204)
def set_topic_timing(topic_id: str, body: TopicTiming, teacher: Teacher, site: CurrentSite) -> None:
    with site.db.write() as db:
        if topic_id not in course_map(db, teacher.course_id, staff=True).topics:
            raise NotFoundError("There is no such topic on the map.")
        schedule_topic(db, teacher.course_id, topic_id, body.taught_from, excluded=body.excluded)
