"""A course's routines: those that its teachers saved, and the built-in ones."""

import re
from functools import lru_cache

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from chalkmark.core.errors import ConflictError, InvalidInputError, NotFoundError
from chalkmark.courses.tables import Course
from chalkmark.dialogue.routines.extensions import extensions
from chalkmark.dialogue.routines.language.parsing import Parsed, parse
from chalkmark.dialogue.routines.language.routine import Routine
from chalkmark.dialogue.routines.tables import CourseRoutine, RoutineVersion


@lru_cache(maxsize=128)
def parsed(source: str) -> Parsed:
    return parse(source, extensions.vocabulary)


def runnable(source: str) -> Routine:
    result = parsed(source)
    if not result.is_valid:
        listed = "\n".join(f"Line {each.line}: {each.message}" for each in result.errors)
        raise InvalidInputError(f"This routine has mistakes.\n{listed}")
    return result.draft


def title_of(name: str, routine: Routine) -> str:
    words = re.sub(r"[-_]", " ", routine.name or name.partition(".")[0])
    return routine.title or words[:1].upper() + words[1:]


def saved_routines(db: Session, course_id: str) -> dict[str, CourseRoutine]:
    query = select(CourseRoutine).filter_by(course_id=course_id).order_by(CourseRoutine.name)
    return {row.name: row for row in db.scalars(query)}


def built_in_source(name: str) -> str:
    if name not in extensions.built_in:
        raise NotFoundError(f"There is no routine called “{name}”.")
    return extensions.built_in[name].read_text(encoding="utf-8")


def current_version(db: Session, course_id: str, name: str) -> RoutineVersion:
    """What a student who starts `name` now gets. It may write."""
    saved = saved_routines(db, course_id).get(name)
    if saved and saved.is_open:
        return saved.version
    return unsaved_version(db, course_id, name, built_in_source(name))


def unsaved_version(db: Session, course_id: str, name: str, source: str) -> RoutineVersion:
    runnable(source)
    same = {"course_id": course_id, "name": name, "number": None, "source": source}
    version = db.scalar(select(RoutineVersion).filter_by(**same).limit(1)) or RoutineVersion(**same)
    db.add(version)
    db.flush()
    return version


def saved_versions(db: Session, course_id: str, name: str) -> list[RoutineVersion]:
    query = select(RoutineVersion).filter_by(course_id=course_id, name=name)
    numbered = query.where(RoutineVersion.number.is_not(None))
    return list(db.scalars(numbered.order_by(RoutineVersion.number.desc())))


def save_routine(
    db: Session, course_id: str, name: str, source: str, *, is_open: bool, based_on: int | None
) -> CourseRoutine:
    """`based_on` is the version that was edited, so that nobody overwrites a colleague unawares."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", name):
        raise InvalidInputError("A routine's name is up to 64 small letters, digits and hyphens.")
    runnable(source)
    db.get(Course, course_id, with_for_update={"key_share": True})
    row = saved_routines(db, course_id).get(name)
    if row is None and based_on:
        raise NotFoundError(f"“{name}” was removed meanwhile. Copy your text into a new routine.")
    if row and row.version.source != source and row.version.number != based_on:
        raise ConflictError(
            f"“{name}” was saved meanwhile, as version {row.version.number}. "
            "Copy your text, then open that version."
            if based_on
            else f"There is already a routine called “{name}”."
        )
    if row is None or row.version.source != source:
        latest = select(func.max(RoutineVersion.number)).filter_by(course_id=course_id, name=name)
        number = (db.scalar(latest) or 0) + 1
        row = row or CourseRoutine(course_id=course_id, name=name)
        row.version = RoutineVersion(course_id=course_id, name=name, number=number, source=source)
    row.is_open = is_open
    db.add(row)
    db.flush()
    return row


def remove_routine(db: Session, course_id: str, name: str) -> None:
    """Its versions stay, for the runs that are under way."""
    if (row := saved_routines(db, course_id).get(name)) is None:
        raise NotFoundError(f"There is no saved routine called “{name}”.")
    db.delete(row)
