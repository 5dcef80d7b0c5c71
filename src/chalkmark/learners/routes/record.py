"""A student's own record: reading it, correcting it and taking it away."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.concepts.maps import course_map
from chalkmark.core.web import CurrentSite, Schema
from chalkmark.courses.grades import grades_of, overall
from chalkmark.courses.writing import screen_writing
from chalkmark.learners import evidence, profile
from chalkmark.learners.access import Me
from chalkmark.learners.cards.deck import deck
from chalkmark.learners.mastery import standings, with_parts
from chalkmark.learners.memory import store
from chalkmark.learners.records import Learner
from chalkmark.learners.roadmap import plans
from chalkmark.learners.schemas.cards import CardView
from chalkmark.learners.schemas.concepts import ConceptStanding
from chalkmark.learners.schemas.record import (
    DisputeReason,
    EvidenceView,
    MasteryView,
    MemoryChange,
    MemoryView,
    ProfileChange,
    ProfileView,
)
from chalkmark.learners.tables import Evidence, Memory, UnlinkedWork

router = APIRouter()

Before = Annotated[str | None, Query(description="The last id of the previous page.")]
Limit = Annotated[int, Query(ge=1, le=200)]


class WholeRecord(Schema):
    profile: ProfileView
    mastery: MasteryView
    evidence: list[EvidenceView]
    unlinked_work: list[EvidenceView]
    memories: list[MemoryView]
    cards: list[CardView]


@router.get("/profile")
def read_profile(me: Me, site: CurrentSite) -> ProfileView:
    with site.db.read() as db:
        return _profile(db, me)


@router.patch("/profile")
def change_profile(body: ProfileChange, me: Me, site: CurrentSite) -> ProfileView:
    screen_writing(site, me.course_id, me.user_id, "their profile", body.goals, body.narrative)
    with site.db.write() as db:
        profile.change_profile(db, me, body.model_dump(exclude_unset=True))
        return _profile(db, me)


@router.delete("/profile", status_code=204)
def clear_profile(me: Me, site: CurrentSite) -> None:
    with site.db.write() as db:
        profile.clear_profile(db, me)


@router.get("/mastery")
def read_mastery(me: Me, site: CurrentSite) -> MasteryView:
    with site.db.read() as db:
        return _mastery(db, me)


@router.get("/evidence")
def list_evidence(
    me: Me, site: CurrentSite, concept: str | None = None, before: Before = None, limit: Limit = 50
) -> list[EvidenceView]:
    query = select(Evidence).filter_by(**me.ids).order_by(Evidence.id.desc())
    with site.db.read() as db:
        seen = course_map(db, me.course_id, staff=False)
        if concept:
            query = query.where(Evidence.concept_id.in_(with_parts([concept], seen.merged)))
        if before:
            query = query.where(Evidence.id < before)
        return [EvidenceView.of(row, seen) for row in db.scalars(query.limit(limit))]


@router.put("/evidence/{evidence_id}/dispute", status_code=204)
def dispute_evidence(evidence_id: str, body: DisputeReason, me: Me, site: CurrentSite) -> None:
    """It stops counting at once, unless the course's staff then rule that it should."""
    screen_writing(site, me.course_id, me.user_id, "a dispute", body.reason)
    with site.db.write() as db:
        evidence.dispute(db, me, evidence_id, body.reason)


@router.delete("/evidence/{evidence_id}/dispute", status_code=204)
def withdraw_dispute(evidence_id: str, me: Me, site: CurrentSite) -> None:
    with site.db.write() as db:
        evidence.dispute(db, me, evidence_id, None)


@router.get("/memories")
def list_memories(
    me: Me, site: CurrentSite, containing: str = "", before: Before = None, limit: Limit = 50
) -> list[MemoryView]:
    query = select(Memory).filter_by(**me.ids).order_by(Memory.id.desc())
    if containing:
        query = query.where(Memory.text.icontains(containing, autoescape=True))
    if before:
        query = query.where(Memory.id < before)
    with site.db.read() as db:
        seen = course_map(db, me.course_id, staff=False)
        return [MemoryView.of(row, seen) for row in db.scalars(query.limit(limit))]


@router.delete("/memories", status_code=204)
def delete_all_memories(me: Me, site: CurrentSite) -> None:
    with site.db.write() as db:
        store.forget(db, me)


@router.put("/memories/{memory_id}", status_code=204)
def rewrite_memory(memory_id: str, body: MemoryChange, me: Me, site: CurrentSite) -> None:
    screen_writing(site, me.course_id, me.user_id, "the tutor's memory", body.text)
    with site.db.write() as db:
        store.rewrite(db, me, memory_id, body.text)


@router.delete("/memories/{memory_id}", status_code=204)
def delete_memory(memory_id: str, me: Me, site: CurrentSite) -> None:
    """Its vector goes with it, and so does any summary or note that was made from it."""
    with site.db.write() as db:
        store.forget(db, me, memory_id)


@router.get("/record")
def export_record(me: Me, site: CurrentSite, response: Response) -> WholeRecord:
    response.headers["Content-Disposition"] = 'attachment; filename="learner-record.json"'
    with site.db.read() as db:
        seen = course_map(db, me.course_id, staff=False)
        rows = db.scalars(select(Evidence).filter_by(**me.ids).order_by(Evidence.id))
        unlinked = db.scalars(select(UnlinkedWork).filter_by(**me.ids).order_by(UnlinkedWork.id))
        memories = db.scalars(select(Memory).filter_by(**me.ids).order_by(Memory.id))
        return WholeRecord(
            profile=_profile(db, me),
            mastery=_mastery(db, me),
            evidence=[EvidenceView.of(row, seen) for row in rows],
            unlinked_work=[EvidenceView.model_validate(row) for row in unlinked],
            memories=[MemoryView.of(row, seen) for row in memories],
            cards=[CardView.of(card, seen) for card in deck(db, me)],
        )


def _profile(db: Session, me: Learner) -> ProfileView:
    view = ProfileView.model_validate(profile.profile_of(db, me))
    view.grade = overall(grades_of(db, **me.ids))
    return view


def _mastery(db: Session, me: Learner) -> MasteryView:
    seen, known = course_map(db, me.course_id, staff=False), standings(db, me)
    plan = plans.active(db, me)
    path = (seen.resolve(step.concept_id) for step in (plan.path if plan else ()))
    return MasteryView(
        concepts=[
            ConceptStanding.of(seen.concepts[concept_id], known[concept_id])
            for concept_id in known.latest_first()
            if concept_id in seen.concepts
        ],
        path=list(dict.fromkeys(filter(None, path))),
    )
