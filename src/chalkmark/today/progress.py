"""How far a student has come: day by day, and topic by topic."""

from collections import Counter, defaultdict
from datetime import date, timedelta

from sqlalchemy.orm import Session

from chalkmark.learners.days import Clock
from chalkmark.learners.mastery import replay
from chalkmark.learners.records import Band, EvidenceSource, Learner
from chalkmark.learners.roadmap.planner import Planner
from chalkmark.today.schemas import ProgressDay, TopicProgress

_DAYS = 28


def by_day(db: Session, learner: Learner, planner: Planner, clock: Clock) -> list[ProgressDay]:
    days = [clock.today - timedelta(days=back) for back in reversed(range(_DAYS))]
    work: dict[date, set[str]] = defaultdict(set)
    changes: dict[date, dict[str, bool]] = defaultdict(dict)
    for concept_id, evidence, standing in replay(db, learner):
        day = clock.day_of(evidence.at)
        if evidence.source is not EvidenceSource.CHAT:
            work[day].add(evidence.key)
        if concept_id in planner.taught:
            changes[min(max(day, days[0]), days[-1])][concept_id] = standing.mastered
    reached: dict[str, bool] = {}
    found = []
    for day in days:
        reached |= changes[day]
        found.append(
            ProgressDay(
                day=day, worked=len(work[day]), begun=len(reached), mastered=sum(reached.values())
            )
        )
    return found


def by_topic(planner: Planner) -> list[TopicProgress]:
    bands: dict[str | None, Counter[Band]] = defaultdict(Counter)
    for concept_id in planner.taught:
        bands[planner.seen.concepts[concept_id].topic_id][planner.known[concept_id].band] += 1
    return [
        TopicProgress(
            id=topic.id,
            name=topic.name,
            concepts=counts.total(),
            mastered=counts[Band.MASTERED],
            learning=counts[Band.LEARNING],
            struggling=counts[Band.STRUGGLING],
        )
        for topic in planner.seen.topics.values()
        if (counts := bands[topic.id])
    ]
