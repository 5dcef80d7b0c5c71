"""What a student has said about themselves, and how they have been getting on."""

from collections.abc import Mapping, Sequence

from sqlalchemy.orm import Session

from chalkmark.core.events import announce
from chalkmark.learners.events import RecordChanged
from chalkmark.learners.locking import lock_record
from chalkmark.learners.memory.store import remember
from chalkmark.learners.records import Learner
from chalkmark.learners.tables import Author, MemoryKind, Profile

_LATEST_SHARE = 0.3


def profile_of(db: Session, learner: Learner) -> Profile:
    """Their profile, or a blank one that is not stored."""
    return db.get(Profile, (learner.course_id, learner.user_id)) or Profile(
        **learner.ids,
        goals="",
        intake_done=False,
        interactions=0,
        confusion=0.0,
        narrative="",
        narrative_by=Author.FACTS,
    )


def profile_to_change(db: Session, learner: Learner) -> Profile:
    lock_record(db, learner)
    profile = profile_of(db, learner)
    db.add(profile)
    return profile


def note_interaction(db: Session, learner: Learner, confusion: float | None = None) -> None:
    profile = profile_to_change(db, learner)
    profile.interactions += 1
    if confusion is not None:
        profile.confusion += _LATEST_SHARE * (confusion - profile.confusion)
    announce(db, RecordChanged(**learner.ids))


def note_run(
    db: Session,
    learner: Learner,
    *,
    key: str,
    summary: str,
    concept_ids: Sequence[str] = (),
    confusion: float = 0.0,
) -> None:
    """A routine has ended. `confusion` is the share of it that the student found hard."""
    if remember(
        db,
        learner,
        MemoryKind.INSIGHT,
        summary,
        key=f"run:{key}",
        concept_ids=concept_ids,
        outcome=1 - confusion,
    ):
        note_interaction(db, learner, confusion)


def change_profile(db: Session, learner: Learner, changes: Mapping[str, object]) -> None:
    """The student's own edit. A note that the tutor made from the old answers is written anew."""
    profile = profile_to_change(db, learner)
    profile.intake_done = True
    for name, value in changes.items():
        setattr(profile, name, value)
    if "narrative" in changes:
        profile.narrative_by = Author.STUDENT if profile.narrative else Author.FACTS
    elif changes and profile.narrative_by is Author.MODEL:
        profile.narrative = ""
    announce(db, RecordChanged(**learner.ids))


def clear_profile(db: Session, learner: Learner) -> None:
    profile = profile_to_change(db, learner)
    profile.goals = profile.narrative = ""
    profile.level = profile.difficulty = profile.style = None
    profile.interactions, profile.confusion = 0, 0.0
    profile.narrative_by = Author.FACTS
