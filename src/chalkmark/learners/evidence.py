"""Adding to a student's evidence, and taking from it."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select, union
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import now
from chalkmark.core.errors import ConflictError, NotFoundError
from chalkmark.core.events import announce
from chalkmark.learners.events import RecordChanged
from chalkmark.learners.locking import lock_record
from chalkmark.learners.mastery import recompute
from chalkmark.learners.profile import note_interaction
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from chalkmark.learners.tables import Evidence, UnlinkedWork, Work

_WORTH = {
    EvidenceSource.CHECK: 1.0,
    EvidenceSource.EXERCISE: 1.0,
    # One mark covers several concepts, and cannot say which of them lost the points.
    EvidenceSource.GRADE: 0.7,
    # Students rate their own recall.
    EvidenceSource.CARD: 0.3,
    EvidenceSource.CHAT: 0.2,
}
_LONGEST_LABEL = 500
_TABLES = (Evidence, UnlinkedWork)
_AS_OBSERVED = ("source", "key", "hints", "bloom", "code", "item_id", "difficulty")
_ABOUT_THE_WORK = set(UnlinkedWork.__table__.columns.keys()) - {"id"}


def weight_of(observation: Observation) -> float:
    """Hints take away from a success. A failure in spite of them counts in full."""
    unaided_share = 1 / (1 + observation.hints)
    help_factor = 1 - observation.outcome * (1 - unaided_share)
    return _WORTH[observation.source] * observation.weight * help_factor


def record(db: Session, learner: Learner, observation: Observation) -> None:
    """Add the observation, in place of any earlier one with its key, and update mastery."""
    if not (0 <= observation.outcome <= 1 and 0 < observation.weight <= 1):
        raise ValueError("An outcome and a weight lie between 0 and 1.")
    if not lock_record(db, learner):
        return
    rows = _under_key(db, learner, observation.key)
    earlier = next(iter(rows), None)
    if earlier is None and observation.source is EvidenceSource.CHECK:
        note_interaction(db, learner)
    same_result = earlier if earlier and earlier.outcome == observation.outcome else None
    facts = {name: getattr(observation, name) for name in _AS_OBSERVED} | {
        "outcome": float(observation.outcome),
        "weight": weight_of(observation),
        "label": observation.label[:_LONGEST_LABEL],
        "at": observation.at or (earlier.at if earlier else now()),
        "dispute": same_result and same_result.dispute,
        "upheld": same_result and same_result.upheld,
    }
    _file(db, learner, rows, facts, observation.concept_ids)


def withdraw(db: Session, learner: Learner, key: str) -> None:
    lock_record(db, learner)
    rows = _under_key(db, learner, key)
    for row in rows:
        db.delete(row)
    _settle(db, learner, rows)


def move_item(db: Session, course_id: str, item_id: str, concept_ids: Sequence[str]) -> None:
    """Put everyone's work on one problem under other concepts, or under none."""
    works = (
        select(table.user_id, table.key)
        .filter_by(course_id=course_id, item_id=item_id)
        # A check with a diagnosed error goes by that error's link as well, and is recorded again.
        .where(table.code.is_(None) | (table.source != EvidenceSource.CHECK))
        for table in _TABLES
    )
    for user_id, key in sorted(db.execute(union(*works))):
        learner = Learner(course_id, user_id)
        if lock_record(db, learner) and (rows := _under_key(db, learner, key)):
            facts = {name: getattr(rows[0], name) for name in _ABOUT_THE_WORK}
            _file(db, learner, rows, facts, concept_ids)


def dispute(db: Session, learner: Learner, evidence_id: str, reason: str | None) -> None:
    """Set work aside, under all its concepts, until staff rule. With no reason, let it count."""
    lock_record(db, learner)
    row = db.scalar(select(Evidence).filter_by(**learner.ids, id=evidence_id))
    if row is None:
        raise NotFoundError("There is no such evidence in your record.")
    if row.upheld:
        raise ConflictError("Your teacher has looked at this already, and decided that it counts.")
    _set_dispute(db, row, reason, upheld=None)


def rule_on_dispute(db: Session, course_id: str, evidence_id: str, *, counts: bool) -> None:
    row = db.scalar(select(Evidence).filter_by(course_id=course_id, id=evidence_id))
    if row is None or row.dispute is None:
        raise NotFoundError("There is no such dispute.")
    _set_dispute(db, row, row.dispute, upheld=counts)


def _set_dispute(db: Session, work: Work, reason: str | None, *, upheld: bool | None) -> None:
    learner = Learner(work.course_id, work.user_id)
    lock_record(db, learner)
    rows = _under_key(db, learner, work.key)
    for row in rows:
        row.dispute, row.upheld = reason, upheld
    _settle(db, learner, rows)


def _under_key(db: Session, learner: Learner, key: str) -> list[Work]:
    queries = (select(table).filter_by(**learner.ids, key=key) for table in _TABLES)
    return [row for query in queries for row in db.scalars(query)]


def _file(
    db: Session,
    learner: Learner,
    earlier: Sequence[Work],
    facts: Mapping[str, object],
    concept_ids: Sequence[str],
) -> None:
    """One row under each concept. A row that stays keeps its id, and so its place in the order."""
    seen = course_map(db, learner.course_id, staff=True)
    spare = {row.concept_id if isinstance(row, Evidence) else None: row for row in earlier}
    rows = [
        spare.pop(concept_id, Evidence(**learner.ids, concept_id=concept_id))
        for concept_id in sorted(set(filter(seen.resolve, concept_ids)))
    ] or [spare.pop(None, UnlinkedWork(**learner.ids))]
    for row in spare.values():
        db.delete(row)
    for row in rows:
        for name, value in facts.items():
            setattr(row, name, value)
    db.add_all(rows)
    _settle(db, learner, [*earlier, *rows])


def _settle(db: Session, learner: Learner, rows: Sequence[Work]) -> None:
    if concept_ids := {row.concept_id for row in rows if isinstance(row, Evidence)}:
        db.flush()
        recompute(db, learner, concept_ids)
        announce(db, RecordChanged(**learner.ids))
