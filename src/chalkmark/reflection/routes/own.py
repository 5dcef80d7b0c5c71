"""A member's own reflections. Replies go to the reflection's conversation."""

from fastapi import APIRouter

from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member
from chalkmark.dialogue.routines import library, runs
from chalkmark.dialogue.runner import Runner
from chalkmark.learners.access import MyClock
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import Learner
from chalkmark.reflection import student
from chalkmark.reflection.codes import ROUTINE
from chalkmark.reflection.schemas import OwnReflections, ReflectionView

router = APIRouter(prefix="/reflections")


@router.get("")
def list_reflections(member: Member, site: CurrentSite, clock: MyClock) -> OwnReflections:
    with site.db.read() as db:
        return student.own_reflections(db, member, clock)


@router.post("", status_code=201)
def start_reflection(member: Member, site: CurrentSite, clock: MyClock) -> ReflectionView:
    """Gives the paused one, if the team has not met since."""
    with site.db.write() as db:
        lock_record(db, Learner.of(member))  # A double click then finds the first one's.
        if paused := student.paused_run(db, member, clock):
            return student.view(db, member, paused.id)
        site.part(Runner).check_room()
        version = library.current_version(db, member.course_id, ROUTINE)
        turn = runs.start_run(db, member, version, {})
        view = student.view(db, member, turn.conversation_id)
    site.part(Runner).start(turn)
    return view


@router.get("/{reflection_id}")
def read_reflection(reflection_id: str, member: Member, site: CurrentSite) -> ReflectionView:
    with site.db.read() as db:
        return student.view(db, member, reflection_id)
