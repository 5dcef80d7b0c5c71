"""A member's own runs. Replies go to the run's conversation."""

from fastapi import APIRouter
from sqlalchemy.orm import Session

from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member, Staff
from chalkmark.dialogue.routines import library, runs
from chalkmark.dialogue.routines.schemas import NewRun, RoutineSource, RunSummary, RunView
from chalkmark.dialogue.routines.tables import RoutineVersion, Run
from chalkmark.dialogue.runner import Runner
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import Learner

router = APIRouter()


@router.get("/runs")
def list_runs(member: Member, site: CurrentSite) -> list[RunSummary]:
    """The latest twenty."""
    with site.db.read() as db:
        return list(map(RunSummary.model_validate, runs.recent_runs(db, member)))


@router.post("/runs", status_code=201)
def start_run(body: NewRun, member: Member, site: CurrentSite) -> RunView:
    """Returns at once. The tutor's opening is the first turn of the run's conversation."""
    with site.db.write() as db:
        version = library.current_version(db, member.course_id, body.routine)
        inputs = runs.learner_inputs(library.runnable(version.source), body.inputs)
        lock_record(db, Learner.of(member))  # A double click then finds the first one's.
        if body.resume and (earlier := runs.run_to_resume(db, member, body.routine, inputs)):
            return _view(db, earlier)
        site.part(Runner).check_room()
        turn = runs.start_run(db, member, version, inputs)
        view = _view(db, db.get_one(Run, turn.conversation_id))
    site.part(Runner).start(turn)
    return view


@router.post("/routine-trials", status_code=201)
def try_routine(body: RoutineSource, member: Staff, site: CurrentSite) -> RunView:
    """Run a source without saving it. It leaves no record, and replaces the caller's last trial."""
    library.runnable(body.source)
    site.part(Runner).check_room()
    with site.db.write() as db:
        version = library.unsaved_version(db, member.course_id, "trial", body.source)
        turn = runs.start_run(db, member, version, {}, is_trial=True)
        view = _view(db, db.get_one(Run, turn.conversation_id))
    site.part(Runner).start(turn)
    return view


@router.get("/runs/{run_id}")
def read_run(run_id: str, member: Member, site: CurrentSite) -> RunView:
    with site.db.read() as db:
        return _view(db, runs.own_run(db, member, run_id))


def _view(db: Session, run: Run) -> RunView:
    source = db.get_one(RoutineVersion, run.version_id).source
    return RunView(
        **dict(RunSummary.model_validate(run)),
        step=run.step,
        stage=run.stage,
        stages=library.parsed(source).draft.stages,
        choices=run.choices,
        inputs={name: str(value) for name, value in run.inputs.items()},
    )
