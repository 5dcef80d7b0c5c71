"""A student's own reflections."""

from datetime import timedelta

from sqlalchemy.orm import Session

from chalkmark.core.errors import NotFoundError
from chalkmark.courses.membership import Membership
from chalkmark.dialogue.routines import library, runs
from chalkmark.dialogue.routines.tables import RoutineVersion, Run
from chalkmark.learners.days import Clock
from chalkmark.reflection.codes import LAST_TIME, ROUTINE, Theme
from chalkmark.reflection.history import reflections
from chalkmark.reflection.schemas import OwnReflections, OwnTeam, ReflectionSummary, ReflectionView
from chalkmark.reflection.tables import Reflection
from chalkmark.reflection.teams import team_of
from chalkmark.reflection.weeks import last_meeting

_LONGEST_PAUSE = timedelta(days=5)


def own_reflections(db: Session, member: Membership, clock: Clock) -> OwnReflections:
    team = team_of(db, member.course_id, member.user_id)
    own = reflections(db, member.course_id, user_id=member.user_id)
    met = last_meeting(team.days, clock.today) if team else None
    is_done = met and any(run.outcome and clock.day_of(each.created_at) >= met for each, run in own)
    paused = paused_run(db, member, clock)
    return OwnReflections(
        team=OwnTeam(
            name=team.full_name,
            meeting_days=team.days,
            short_form=team.whole.short_form,
            shared_devices=team.whole.shared_devices,
        )
        if team
        else None,
        due_for=None if is_done else met,
        paused_id=paused.id if paused else None,
        reflections=[summary(reflection, run) for reflection, run in own],
    )


def paused_run(db: Session, member: Membership, clock: Clock) -> Run | None:
    """A reflection is about one meeting, so it waits only until the next."""
    run = runs.run_to_resume(db, member, ROUTINE, {})
    if run is None or clock.now - run.created_at > _LONGEST_PAUSE:
        return None
    team = team_of(db, member.course_id, member.user_id)
    met = last_meeting(team.days, clock.today) if team else None
    return None if met and clock.day_of(run.created_at) < met else run


def summary(reflection: Reflection, run: Run) -> ReflectionSummary:
    return ReflectionSummary(
        id=run.id,
        created_at=reflection.created_at,
        outcome=run.outcome,
        action_item=reflection.action_item,
        follow_through=reflection.follow_through,
    )


def view(db: Session, member: Membership, run_id: str) -> ReflectionView:
    """Its stages leave out what this reflection will not ask, so it has none until it opens."""
    run = runs.own_run(db, member, run_id)
    if run.name != ROUTINE:
        raise NotFoundError("There is no such reflection.")
    stages = []
    if reflection := db.get(Reflection, run.id):
        left_out = {LAST_TIME, *Theme} - set(reflection.agenda)
        written = library.parsed(db.get_one(RoutineVersion, run.version_id).source).draft.stages
        stages = [each for each in written if each.lower().replace(" ", "_") not in left_out]
    return ReflectionView(
        id=run.id, created_at=run.created_at, outcome=run.outcome, stage=run.stage, stages=stages
    )
