"""Adding to a student's evidence, and taking from it."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.columns import now
from chalkmark.core.errors import ConflictError, NotFoundError
from chalkmark.core.events import announce
from chalkmark.learners.events import RecordChanged
from chalkmark.learners.locking import lock_record
from chalkmark.learners.mastery import recompute
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from chalkmark.learners.tables import Evidence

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
_ABOUT_THE_WORK = set(Evidence.__table__.columns.keys()) - {"id", "concept_id"}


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
    seen = course_map(db, learner.course_id, staff=True)
    wanted = {concept_id for concept_id in observation.concept_ids if seen.resolve(concept_id)}
    earlier = {row.concept_id: row for row in _under_key(db, learner, observation.key)}
    first_at = next((row.at for row in earlier.values()), now())
    for concept_id in earlier.keys() - wanted:
        db.delete(earlier[concept_id])
    for concept_id in sorted(wanted):
        row = earlier.get(concept_id) or Evidence(**learner.ids, concept_id=concept_id)
        if row.outcome != observation.outcome:
            row.dispute = row.upheld = None
        row.source, row.key = observation.source, observation.key
        row.at = observation.at or first_at
        row.outcome, row.weight = float(observation.outcome), weight_of(observation)
        row.hints, row.bloom, row.code = observation.hints, observation.bloom, observation.code
        row.item_id, row.difficulty = observation.item_id, observation.difficulty
        row.label = observation.label[:_LONGEST_LABEL]
        db.add(row)
    _settle(db, learner, wanted | earlier.keys())


def withdraw(db: Session, learner: Learner, key: str) -> None:
    lock_record(db, learner)
    rows = _under_key(db, learner, key)
    for row in rows:
        db.delete(row)
    _settle(db, learner, {row.concept_id for row in rows})


def move_item(db: Session, course_id: str, item_id: str, concept_ids: Sequence[str]) -> None:
    """Put everyone's evidence from one exercise under other concepts."""
    query = select(Evidence).filter_by(
        course_id=course_id, item_id=item_id, source=EvidenceSource.EXERCISE
    )
    works: dict[tuple[str, str], list[Evidence]] = defaultdict(list)
    for row in db.scalars(query):
        works[row.user_id, row.key].append(row)
    for (user_id, _), rows in sorted(works.items()):
        before = {row.concept_id for row in rows}
        if before != set(concept_ids):
            kept = {name: getattr(rows[0], name) for name in _ABOUT_THE_WORK}
            for row in rows:
                db.delete(row)
            db.flush()
            db.add_all(Evidence(**kept, concept_id=concept_id) for concept_id in concept_ids)
            _settle(db, Learner(course_id, user_id), before.union(concept_ids))


def dispute(db: Session, learner: Learner, evidence_id: str, reason: str | None) -> Evidence:
    """Set evidence aside until staff have looked at it. With no reason, let it count again."""
    row = db.scalar(select(Evidence).filter_by(**learner.ids, id=evidence_id))
    if row is None:
        raise NotFoundError("There is no such evidence in your record.")
    if row.upheld:
        raise ConflictError("Your teacher has looked at this already, and decided that it counts.")
    row.dispute, row.upheld = reason, None
    _settle(db, learner, {row.concept_id})
    return row


def rule_on_dispute(db: Session, course_id: str, evidence_id: str, *, counts: bool) -> None:
    row = db.scalar(select(Evidence).filter_by(course_id=course_id, id=evidence_id))
    if row is None or row.dispute is None:
        raise NotFoundError("There is no such dispute.")
    row.upheld = counts
    _settle(db, Learner(course_id, row.user_id), {row.concept_id})


def _under_key(db: Session, learner: Learner, key: str) -> list[Evidence]:
    return list(db.scalars(select(Evidence).filter_by(**learner.ids, key=key)))


def _settle(db: Session, learner: Learner, concept_ids: set[str]) -> None:
    if concept_ids:
        db.flush()
        recompute(db, learner, concept_ids)
        announce(db, RecordChanged(**learner.ids))
