from fastapi import APIRouter

from chalkmark.concepts.maps import course_map
from chalkmark.core.web import CurrentSite, Schema
from chalkmark.courses.access import Member
from chalkmark.learners.mastery import standings
from chalkmark.learners.records import Band, Learner
from chalkmark.learners.roadmap.plans import next_step
from chalkmark.practice.exercises.picking import on_offer
from chalkmark.practice.sessions.vocabulary import register

register()

router = APIRouter(prefix="/courses/{course}", tags=["practice"])


class PracticeConcept(Schema):
    id: str
    name: str
    topic: str
    band: Band


class NextLesson(Schema):
    concept_id: str
    name: str
    why: str


class PracticeOffer(Schema):
    concepts: list[PracticeConcept]
    next_lesson: NextLesson | None


@router.get("/practice")
def read_practice_offer(member: Member, site: CurrentSite) -> PracticeOffer:
    """The concepts that have exercises, in course order, and the lesson that is due."""
    offered, learner = set(on_offer(site, member.course_id)), Learner.of(member)
    with site.db.read() as db:
        seen = course_map(db, member.course_id, staff=False)
        known, step = standings(db, learner), next_step(db, learner, seen)
    concepts = [
        PracticeConcept(
            id=concept.id,
            name=concept.name,
            topic=topic.name if (topic := seen.topics.get(concept.topic_id or "")) else "",
            band=known[concept.id].band,
        )
        for concept in sorted(seen.concepts.values(), key=lambda concept: concept.position)
        if concept.id in offered
    ]
    lesson = step and NextLesson(
        concept_id=step.concept_id, name=seen.concepts[step.concept_id].name, why=step.why
    )
    return PracticeOffer(concepts=concepts, next_lesson=lesson)
