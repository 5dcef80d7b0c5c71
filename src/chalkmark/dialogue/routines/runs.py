"""Starting runs and finding them."""

import secrets

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from chalkmark.core.errors import InvalidInputError, NotFoundError
from chalkmark.courses.membership import Membership
from chalkmark.dialogue.conversations import open_conversation
from chalkmark.dialogue.routines.language.mistakes import did_you_mean
from chalkmark.dialogue.routines.language.routine import Routine, typed
from chalkmark.dialogue.routines.library import runnable, title_of
from chalkmark.dialogue.routines.state import State, Values
from chalkmark.dialogue.routines.tables import RoutineVersion, Run
from chalkmark.dialogue.tables import Conversation, Turn

KIND = "routine"


def learner_inputs(routine: Routine, given: dict[str, str]) -> Values:
    """A learner may give these, but not a counter or a budget."""
    for name in given.keys() - routine.learner_inputs.keys():
        advice = did_you_mean(name, routine.learner_inputs, "inputs")
        raise InvalidInputError(f"This routine has no input called “{name}”. {advice}")
    return {name: typed(value.strip()) for name, value in given.items() if value.strip()}


def start_run(
    db: Session,
    member: Membership,
    version: RoutineVersion,
    inputs: Values,
    *,
    is_trial: bool = False,
) -> Turn:
    """Run the turn once `db` has committed. `inputs` may also set counters and budgets."""
    if is_trial:
        earlier_trials = _own(member, is_trial=True).with_only_columns(Run.id)
        db.execute(delete(Conversation).where(Conversation.id.in_(earlier_trials)))
    earlier = _own(member, name=version.name).with_only_columns(func.count(Run.id))
    state = State(
        version_id=version.id,
        seed=secrets.randbits(31),
        earlier_runs=0 if is_trial else db.scalar(earlier) or 0,
        values=inputs,
    )
    title = title_of(version.name, runnable(version.source))
    turn = open_conversation(db, member, KIND, title, state)
    run = Run(
        id=turn.conversation_id,
        course_id=member.course_id,
        user_id=member.user_id,
        version_id=version.id,
        name=version.name,
        title=title,
        inputs=inputs,
        is_trial=is_trial,
    )
    db.add(run)
    db.flush()
    return turn


def own_run(db: Session, member: Membership, run_id: str) -> Run:
    if run := db.scalar(_own(member, id=run_id)):
        return run
    raise NotFoundError("There is no such run.")


def recent_runs(db: Session, member: Membership, limit: int = 20) -> list[Run]:
    query = _own(member, is_trial=False).order_by(Run.updated_at.desc())
    return list(db.scalars(query.limit(limit)))


def unfinished_runs(db: Session, member: Membership) -> list[Run]:
    query = _own(member, is_trial=False, outcome=None)
    return list(db.scalars(query.order_by(Run.updated_at.desc())))


def run_to_resume(db: Session, member: Membership, name: str, inputs: Values) -> Run | None:
    alike = (run for run in unfinished_runs(db, member) if (run.name, run.inputs) == (name, inputs))
    return next(alike, None)


def _own(member: Membership, **more: object) -> Select[Run]:
    return select(Run).filter_by(course_id=member.course_id, user_id=member.user_id, **more)
