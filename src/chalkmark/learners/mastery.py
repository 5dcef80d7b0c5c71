"""Mastery: a replay of each student's evidence, stored so that it is quick to read."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import asdict

from sqlalchemy import delete, insert, or_, select
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.learners.locking import lock_record
from chalkmark.learners.records import EvidenceSource, Learner, Standing
from chalkmark.learners.tables import CourseFit, Evidence, Mastery
from chalkmark.learners.tracing.bkt import Rates, update

COUNTS = or_(Evidence.dispute.is_(None), Evidence.upheld.is_(True))
SUCCESS = 0.7
_TALK_CEILING = 0.6


class Standings(dict[str, Standing]):
    """By concept id. Looking up a concept with no evidence gives a standing too."""

    def __missing__(self, concept_id: str) -> Standing:
        return Standing(Rates().prior)

    def latest_first(self) -> list[str]:
        times = {key: standing.last_at for key, standing in self.items() if standing.last_at}
        return sorted(times, key=lambda key: (times[key], key), reverse=True)


def standings(db: Session, learner: Learner) -> Standings:
    rows = db.scalars(select(Mastery).filter_by(**learner.ids))
    return Standings(
        (row.concept_id, Standing(row.mastery, row.bloom, row.practice, row.struggles, row.last_at))
        for row in rows
    )


def course_rates(db: Session, course_id: str) -> dict[str, Rates]:
    stored = db.scalar(select(CourseFit.rates).filter_by(course_id=course_id)) or {}
    return {concept_id: Rates(*rates) for concept_id, rates in stored.items()}


def after(standing: Standing, evidence: Evidence, rates: Rates) -> Standing:
    mastery = update(standing.mastery, evidence.outcome, evidence.weight, rates)
    is_talk = evidence.source is EvidenceSource.CHAT
    if is_talk:
        mastery = min(mastery, max(standing.mastery, _TALK_CEILING))
    unaided = evidence.outcome >= SUCCESS and not evidence.hints
    bloom = standing.bloom
    if unaided and not is_talk and evidence.bloom and evidence.bloom.rank >= bloom.rank:
        bloom = evidence.bloom.above
    return Standing(
        mastery,
        bloom,
        practice=standing.practice + (not is_talk),
        struggles=standing.struggles + (evidence.outcome < 0.5 or evidence.hints > 0),
        last_at=evidence.at,
    )


def replay(
    db: Session, learner: Learner, concept_ids: Collection[str] | None = None
) -> Iterator[tuple[str, Evidence, Standing]]:
    """In order, the evidence that counts, each with its concept today and the standing after it."""
    merged = course_map(db, learner.course_id, staff=True).merged
    query = select(Evidence).filter_by(**learner.ids).where(COUNTS)
    if concept_ids is not None:
        query = query.where(Evidence.concept_id.in_(with_parts(concept_ids, merged)))
    rates = defaultdict(Rates, course_rates(db, learner.course_id))
    reached: dict[str, Standing] = {}
    counted = set()
    for evidence in db.scalars(query.order_by(Evidence.at, Evidence.id)):
        concept_id = merged.get(evidence.concept_id, evidence.concept_id)
        # One piece of work on two concepts that were later merged is still one piece of work.
        if (concept_id, evidence.key) not in counted:
            counted.add((concept_id, evidence.key))
            before = reached.get(concept_id) or Standing(rates[concept_id].prior)
            reached[concept_id] = after(before, evidence, rates[concept_id])
            yield concept_id, evidence, reached[concept_id]


def recompute(db: Session, learner: Learner, concept_ids: Collection[str] | None = None) -> None:
    """Bring stored mastery of these concepts, or of all, into line with the evidence."""
    lock_record(db, learner)
    stale = delete(Mastery).filter_by(**learner.ids)
    if concept_ids is not None:
        merged = course_map(db, learner.course_id, staff=True).merged
        stale = stale.where(Mastery.concept_id.in_(with_parts(concept_ids, merged)))
    reached = {concept_id: standing for concept_id, _, standing in replay(db, learner, concept_ids)}
    db.execute(stale)
    if reached:
        rows = [
            {**learner.ids, "concept_id": concept_id, **asdict(standing)}
            for concept_id, standing in reached.items()
        ]
        db.execute(insert(Mastery), rows)


def learners_with_evidence(db: Session, course_id: str) -> list[Learner]:
    user_ids = db.scalars(select(Evidence.user_id).filter_by(course_id=course_id).distinct())
    return [Learner(course_id, user_id) for user_id in user_ids]


def with_parts(concept_ids: Iterable[str], merged: Mapping[str, str]) -> set[str]:
    """The concepts as they are today, and all that have been merged into them."""
    wholes = {merged.get(concept_id, concept_id) for concept_id in concept_ids}
    return wholes | {part for part, whole in merged.items() if whole in wholes}
