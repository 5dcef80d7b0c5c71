"""Everything on the Today page."""

from datetime import timedelta

from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.courses.assignments import deadlines
from chalkmark.courses.membership import Membership
from chalkmark.dialogue.routines.runs import unfinished_runs
from chalkmark.learners.cards import reviewing
from chalkmark.learners.cards.deck import deck
from chalkmark.learners.days import Clock
from chalkmark.learners.links import LinkKind, linked_concepts
from chalkmark.learners.mistakes import open_mistakes
from chalkmark.learners.profile import profile_of
from chalkmark.learners.records import Learner
from chalkmark.learners.roadmap import plans
from chalkmark.learners.roadmap.planner import Planner
from chalkmark.learners.schemas.cards import CardPage
from chalkmark.learners.schemas.concepts import ConceptStanding, NamedConcept
from chalkmark.learners.schemas.roadmaps import RoadmapView
from chalkmark.practice.homework.sets import set_ids
from chalkmark.today import progress
from chalkmark.today.schemas import (
    CardsToday,
    DeadlineView,
    MistakeToRetry,
    NextUp,
    RunToResume,
    TodayView,
)

_MOST_DEADLINES = 5
_MOST_RUNS = 3
_GIVEN_UP_AFTER = timedelta(days=7)


def overview(db: Session, member: Membership, clock: Clock) -> TodayView:
    learner = Learner.of(member)
    seen = course_map(db, learner.course_id, staff=False)
    planner, path = plans.planner_for(db, learner, seen), plans.active(db, learner)
    return TodayView(
        next=_next_up(db, learner, planner),
        unfinished=[
            RunToResume.model_validate(run)
            for run in unfinished_runs(db, member)[:_MOST_RUNS]
            if run.updated_at > clock.now - _GIVEN_UP_AFTER
        ],
        cards=CardsToday(
            due=len(reviewing.due_cards(db, learner, clock)),
            reviewed=reviewing.reviewed_today(db, learner, clock),
            in_deck=len(deck(db, learner)),
        ),
        deadlines=_deadlines(db, learner, planner, clock),
        mistakes=[
            MistakeToRetry(
                key=mistake.key,
                problem=mistake.problem,
                title=mistake.title,
                concept=NamedConcept.of(seen, mistake.concept_id),
                retry_path=mistake.retry_path,
                at=mistake.at,
            )
            for mistake in open_mistakes(db, learner)
        ],
        path=RoadmapView.of(path, planner) if path else None,
        has_proposal=plans.pending(db, learner) is not None,
        progress=progress.by_day(db, learner, planner, clock),
        topics=progress.by_topic(planner),
        intake_done=profile_of(db, learner).intake_done,
    )


def _next_up(db: Session, learner: Learner, planner: Planner) -> NextUp | None:
    if (step := plans.next_step(db, learner, planner.seen)) is None:
        return None
    concept = planner.seen.concepts[step.concept_id]
    topic, source = planner.seen.topics.get(concept.topic_id or ""), concept.definition
    return NextUp(
        concept=ConceptStanding.of(concept, planner.known[concept.id]),
        why=step.why,
        topic=topic.name if topic else None,
        definition=source.text if source and not source.garbled else None,
        page=CardPage.model_validate(source) if source else None,
    )


def _deadlines(db: Session, learner: Learner, planner: Planner, clock: Clock) -> list[DeadlineView]:
    coming = [each for each in deadlines(db, **learner.ids) if each.due_at >= clock.now]
    problem_sets = set_ids(db, learner.course_id)
    views = []
    for deadline in coming[:_MOST_DEADLINES]:
        assignment = deadline.assignment
        linked = linked_concepts(db, learner.course_id, LinkKind.ASSIGNMENT, assignment.id)
        views.append(
            DeadlineView(
                assignment_id=assignment.id,
                title=assignment.title,
                kind=assignment.kind,
                due_at=deadline.due_at,
                is_problem_set=assignment.id in problem_sets,
                concepts=[
                    ConceptStanding.of(planner.seen.concepts[each], planner.known[each])
                    for each in linked
                    if each in planner.seen.concepts
                ],
            )
        )
    return views
