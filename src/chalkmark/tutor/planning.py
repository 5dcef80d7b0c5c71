"""What chat takes from the learner record: plans, gaps and the next thing to learn."""

from collections.abc import Collection

from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept
from chalkmark.core.site import Site
from chalkmark.courses.assignments import listed
from chalkmark.dialogue.tables import Conversation, Turn
from chalkmark.learners.mastery import standings
from chalkmark.learners.records import Learner
from chalkmark.learners.roadmap import plans
from chalkmark.learners.roadmap.planner import gaps
from chalkmark.learners.tables import Roadmap
from chalkmark.materials.wording import terms
from chalkmark.tutor.signals import Act, Move, Named, Plan, State

# "For my exam" names no topic unless the calendar has such an exam.
_OCCASIONS = set(terms("exam final midterm test quiz course class week today tomorrow next"))


def propose_plan(site: Site, learner: Learner, seen: CourseMap, goal: str) -> Plan:
    """Raises `InvalidInputError`, with a sentence for the student, if there is nothing to plan."""
    words = set(terms(goal))
    with site.db.read() as db:
        assignments = listed(db, learner.course_id, staff=False)
    titled = [each for each in assignments if words and words <= set(terms(each.title))]
    if titled and not seen.named(goal):
        return _plan(plans.propose(site, learner, assignment_id=titled[0].id), seen)
    return _plan(plans.propose(site, learner, "" if words <= _OCCASIONS else goal), seen)


def plan_on_offer(
    site: Site, learner: Learner, seen: CourseMap, plan_id: str | None
) -> Plan | None:
    """None once another has replaced it. One that is active counts, so that a retry is harmless."""
    with site.db.read() as db:
        current = (plans.pending(db, learner), plans.active(db, learner))
    return next((_plan(each, seen) for each in current if each and each.id == plan_id), None)


def settle_plan(db: Session, turn: Turn, _state: State, move: Move) -> None:
    if move.plan_id is None:
        return
    conversation = db.get_one(Conversation, turn.conversation_id)
    learner = Learner(conversation.course_id, conversation.user_id)
    pending = plans.pending(db, learner)
    if pending and pending.id == move.plan_id:
        (plans.confirm if move.act is Act.ADOPT else plans.decline)(db, learner, pending.id)


def next_concept(site: Site, learner: Learner, seen: CourseMap) -> Concept | None:
    with site.db.read() as db:
        step = plans.next_step(db, learner, seen)
    return seen.concept(step.concept_id) if step else None


def gap_beneath(
    site: Site, learner: Learner, seen: CourseMap, concept: Concept, raised: Collection[str]
) -> Concept | None:
    """The weakest prerequisite by the student's record. With no evidence there is none."""
    with site.db.read() as db:
        weak = gaps(seen, standings(db, learner), concept.id)
    return next((each for each in weak if each.id not in raised), None)


def _plan(roadmap: Roadmap, seen: CourseMap) -> Plan:
    steps = [
        (Named(id=current, name=seen.concepts[current].name), step.why)
        for step in roadmap.path
        if (current := seen.resolve(step.concept_id))
    ]
    return Plan(id=roadmap.id, steps=tuple(steps))
