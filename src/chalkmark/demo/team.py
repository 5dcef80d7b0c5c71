"""The sample project team and its last few weeks. Each reflection is run through the routine."""

from datetime import datetime, timedelta
from pathlib import Path

import yaml
from sqlalchemy import update

from chalkmark.core.columns import now
from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.models import ModelRole, model_name
from chalkmark.core.site import Site
from chalkmark.courses.membership import Membership, enrolments
from chalkmark.courses.tables import Role
from chalkmark.dialogue.conversations import save_message
from chalkmark.dialogue.routines import library, runs
from chalkmark.dialogue.routines.tables import Run
from chalkmark.dialogue.runner import Runner
from chalkmark.dialogue.tables import Conversation, Status, Turn
from chalkmark.reflection.codes import ROUTINE
from chalkmark.reflection.schemas import TeamChange
from chalkmark.reflection.tables import Reflection, Team
from chalkmark.reflection.teams import save_team
from chalkmark.wiring import feature_modules

_REFLECTIONS = Path(__file__).parent / "reflections.yaml"


def form_team(site: Site, student: Membership) -> None:
    """It meets today, so the sample student has a reflection due."""
    with site.db.write() as db:
        members = {
            each.user.name: Membership(student.course, each.user, each.role)
            for each in enrolments(db, student.course_id)
            if each.role is Role.STUDENT
        }
        change = TeamChange(
            name="Rocket car project",
            member_ids=[each.user_id for each in members.values()],
            meeting_days=[now().astimezone().weekday()],
        )
        save_team(db, Team(course_id=student.course_id), change)
    # A language model would be called hundreds of times before the demo could open.
    if any(model_name(site, role) for role in (ModelRole.TUTOR, ModelRole.CLASSIFIER)):
        return
    list(feature_modules("routes"))  # Features add their routines along with their routes.
    for each in yaml.safe_load(_REFLECTIONS.read_text("utf-8")):
        run_id = _reflect(site, members[each["student"]], each["replies"])
        _backdate(site, run_id, now() - timedelta(weeks=each["weeks_ago"]))


def _reflect(site: Site, member: Membership, replies: dict[str, str]) -> str:
    """`replies` are by step, or by stage and step. Any other question is skipped."""
    with site.db.write() as db:
        version = library.current_version(db, member.course_id, ROUTINE)
        turn = runs.start_run(db, member, version, {})
    while True:
        site.part(Runner).run(turn)
        with site.db.read() as db:
            run = db.get_one(Run, turn.conversation_id)
            conversation = db.get_one(Conversation, run.id)
            if db.get_one(Turn, turn.id).status is not Status.DONE:
                raise ChalkmarkError("A sample reflection could not be run.")
        if run.outcome:
            return run.id
        reply = replies.pop(f"{run.stage} {run.step}", None) or replies.pop(run.step, "Skip")
        turn, _ = save_message(site, member, conversation, reply, None)


def _backdate(site: Site, run_id: str, then: datetime) -> None:
    with site.db.write() as db:
        db.get_one(Reflection, run_id).created_at = then
        for row in (db.get_one(Run, run_id), db.get_one(Conversation, run_id)):
            row.created_at = row.updated_at = then
        db.execute(update(Turn).filter_by(conversation_id=run_id).values(created_at=then))
