"""A course's routines, and the staff's view of how they went."""

from fastapi import APIRouter
from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.accounts.tables import User
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member, Staff, Teacher, record_look
from chalkmark.courses.sections import in_view
from chalkmark.dialogue.routines import library
from chalkmark.dialogue.routines.drawing import review_of
from chalkmark.dialogue.routines.extensions import extensions
from chalkmark.dialogue.routines.schemas import (
    LoggedRun,
    RoutineChange,
    RoutineReview,
    RoutineSource,
    RoutineSummary,
    RoutineVersionView,
    RoutineView,
    RunSummary,
)
from chalkmark.dialogue.routines.tables import CourseRoutine, RoutineVersion, Run

router = APIRouter()

_RUNS_LISTED = 500


@router.get("/routines")
def list_routines(member: Member, site: CurrentSite) -> list[RoutineSummary]:
    """Students get only those that they can run."""
    with site.db.read() as db:
        rows = library.saved_routines(db, member.course_id).values()
        saved = {row.name: row for row in rows if row.is_open or member.is_staff}
        names = dict.fromkeys([*extensions.built_in, *saved])
        return [_summary(name, saved.get(name)) for name in names]


@router.get("/routines/{name}")
def read_routine(name: str, member: Staff, site: CurrentSite) -> RoutineView:
    with site.db.read() as db:
        return _view(db, member.course_id, name)


@router.put("/routines/{name}")
def save_routine(name: str, body: RoutineChange, member: Teacher, site: CurrentSite) -> RoutineView:
    """A changed source becomes a new version. Runs that are under way keep theirs."""
    library.runnable(body.source)
    with site.db.write() as db:
        library.save_routine(
            db, member.course_id, name, body.source, is_open=body.is_open, based_on=body.based_on
        )
        return _view(db, member.course_id, name)


@router.delete("/routines/{name}", status_code=204)
def remove_routine(name: str, member: Teacher, site: CurrentSite) -> None:
    with site.db.write() as db:
        library.remove_routine(db, member.course_id, name)


@router.post("/routine-reviews")
def review_routine(body: RoutineSource, _member: Staff) -> RoutineReview:
    """The mistakes and the flow of a source. Nothing is saved."""
    return review_of(library.parsed(body.source))


@router.get("/routines/{name}/runs")
def list_logged_runs(name: str, member: Staff, site: CurrentSite) -> list[LoggedRun]:
    """The latest 500."""
    query = (
        select(Run, User.name, RoutineVersion.number)
        .where(Run.course_id == member.course_id, Run.name == name, ~Run.is_trial)
        .where(in_view(member, Run.user_id))
        .join(User, User.id == Run.user_id)
        .join(RoutineVersion, RoutineVersion.id == Run.version_id)
        .order_by(Run.updated_at.desc())
        .limit(_RUNS_LISTED)
    )
    record_look(site, member, "opened a routine's runs")
    with site.db.read() as db:
        if not library.saved_versions(db, member.course_id, name):
            library.built_in_source(name)
        return [
            LoggedRun(**dict(RunSummary.model_validate(run)), student=student, version=number)
            for run, student, number in db.execute(query)
        ]


def _source(name: str, saved: CourseRoutine | None) -> str:
    return saved.version.source if saved else library.built_in_source(name)


def _summary(name: str, saved: CourseRoutine | None) -> RoutineSummary:
    routine = library.parsed(_source(name, saved)).draft
    return RoutineSummary(
        name=name,
        title=library.title_of(name, routine),
        description=routine.description or next(iter(routine.goals), ""),
        built_in=name in extensions.built_in,
        version=saved.version.number if saved else None,
        is_open=saved.is_open if saved else True,
    )


def _view(db: Session, course_id: str, name: str) -> RoutineView:
    saved = library.saved_routines(db, course_id).get(name)
    versions = library.saved_versions(db, course_id, name)
    return RoutineView(
        **dict(_summary(name, saved)),
        source=_source(name, saved),
        versions=list(map(RoutineVersionView.model_validate, versions)),
    )
