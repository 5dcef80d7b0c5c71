"""Recording an incident, and what its contacts do with it."""

from dataclasses import asdict
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.accounts.tables import User
from chalkmark.core.columns import now
from chalkmark.core.errors import NotFoundError
from chalkmark.core.events import announce
from chalkmark.dialogue.kinds import Scene, Whereabouts
from chalkmark.dialogue.safety.contacts import readable_by
from chalkmark.dialogue.safety.events import EscalationDue, IncidentNeedsAttention
from chalkmark.dialogue.safety.options import SafetyOptions
from chalkmark.dialogue.safety.screening import Screening
from chalkmark.dialogue.safety.tables import EntryKind, Incident, IncidentEntry, IncidentStatus

_MESSAGES_OF_CONTEXT = 6
_ONE_LOOK = timedelta(minutes=10)


def record(db: Session, scene: Scene, where: Whereabouts, screening: Screening) -> None:
    """More of the same, before anyone has looked, joins the incident that is already waiting."""
    if is_recorded(db, where):
        return
    latest = _latest(db, where)
    if latest and latest.status is IncidentStatus.NEW and latest.concern is screening.concern:
        add_to_latest(db, scene, where)
        return
    incident = Incident(
        **asdict(where),
        course_id=scene.course_id,
        user_id=scene.user_id,
        concern=screening.concern,
        raised_by=screening.raised_by,
        message=scene.message,
        before=[asdict(said) for said in scene.history[-_MESSAGES_OF_CONTEXT:]],
    )
    db.add(incident)
    db.flush()
    _call_for_attention(db, incident)


def is_recorded(db: Session, where: Whereabouts) -> bool:
    return db.scalar(select(Incident.id).filter_by(source=where.source)) is not None


def add_to_latest(db: Session, scene: Scene, where: Whereabouts) -> None:
    if incident := _latest(db, where):
        incident.after = incident.after | {where.source: scene.message}


def look_at(db: Session, reader: User, incident_id: str) -> Incident:
    """The only way to an incident's words, so that every reading is logged."""
    incident = db.scalar(select(Incident).where(Incident.id == incident_id, readable_by(reader)))
    if incident is None:
        raise NotFoundError("There is no such incident.")
    look = {"incident_id": incident_id, "kind": EntryKind.LOOKED, "author": _signature(reader)}
    lately = IncidentEntry.created_at > now() - _ONE_LOOK
    if not db.scalar(select(IncidentEntry.id).filter_by(**look).where(lately).limit(1)):
        db.add(IncidentEntry(**look))
    return incident


def log(db: Session, incident_id: str, kind: EntryKind, text: str, by: User | None = None) -> None:
    db.add(
        IncidentEntry(incident_id=incident_id, kind=kind, text=text, author=by and _signature(by))
    )


def entries(db: Session, incident_id: str) -> list[IncidentEntry]:
    query = select(IncidentEntry).filter_by(incident_id=incident_id).order_by(IncidentEntry.id)
    return list(db.scalars(query))


def set_status(db: Session, incident: Incident, status: IncidentStatus, by: User) -> None:
    if status is not incident.status:
        incident.status = status
        log(db, incident.id, EntryKind.STATUS, status.value, by)


def escalate(db: Session, incident_id: str) -> None:
    incident = db.get(Incident, incident_id)
    if incident and incident.status is IncidentStatus.NEW and not incident.escalated_at:
        incident.escalated_at = now()
        log(db, incident_id, EntryKind.ESCALATED, "")
        announce(db, IncidentNeedsAttention(incident_id=incident_id, escalated=True))


def _call_for_attention(db: Session, incident: Incident) -> None:
    announce(db, IncidentNeedsAttention(incident_id=incident.id))
    wait = timedelta(minutes=SafetyOptions.load(db).escalate_after_minutes)
    announce(db, EscalationDue(incident_id=incident.id), due_at=now() + wait)


def _latest(db: Session, where: Whereabouts) -> Incident | None:
    if where.conversation_id is None:
        return None
    query = select(Incident).filter_by(conversation_id=where.conversation_id)
    return db.scalar(query.order_by(Incident.id.desc()).limit(1))


def _signature(user: User) -> str:
    return f"{user.name} ({user.username})"
