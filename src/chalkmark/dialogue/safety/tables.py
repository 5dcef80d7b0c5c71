from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from chalkmark.accounts.tables import SECRET, OwnerId, User
from chalkmark.core.columns import CreatedAt, Id, Json, Table
from chalkmark.courses.tables import Course, CourseId
from chalkmark.dialogue.safety.concerns import Concern


class IncidentStatus(StrEnum):
    NEW = "new"
    ACKNOWLEDGED = "acknowledged"
    RESOLVED = "resolved"
    FALSE_ALARM = "false_alarm"


class EntryKind(StrEnum):
    LOOKED = "looked"
    NOTE = "note"
    STATUS = "status"
    ESCALATED = "escalated"
    NOTIFIED = "notified"


class Incident(Table):
    """It keeps its own copy of the words, so that deleting the conversation hides nothing."""

    __tablename__ = "safety_incidents"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    source: Mapped[str] = mapped_column(unique=True)
    """Names the message, so that screening it twice makes one incident."""
    place: Mapped[str]
    conversation_id: Mapped[str | None] = mapped_column(index=True)
    concern: Mapped[Concern]
    raised_by: Mapped[str]
    message: Mapped[str]
    before: Mapped[list[Json]]
    after: Mapped[Json] = mapped_column(default=dict)
    """What the student wrote next while the conversation was paused, by source."""
    status: Mapped[IncidentStatus] = mapped_column(default=IncidentStatus.NEW, index=True)
    escalated_at: Mapped[datetime | None]
    created_at: Mapped[CreatedAt]

    course: Mapped[Course] = relationship(lazy="joined", innerjoin=True)
    student: Mapped[User] = relationship(lazy="joined", innerjoin=True)


class IncidentEntry(Table):
    """A line of an incident's log. It names its author as text, to outlive their account."""

    __tablename__ = "safety_entries"

    id: Mapped[Id]
    incident_id: Mapped[str] = mapped_column(
        ForeignKey("safety_incidents.id", ondelete="CASCADE"), index=True
    )
    kind: Mapped[EntryKind]
    author: Mapped[str | None]
    text: Mapped[str] = mapped_column(default="", info=SECRET)
    """Not exported: whoever the note is about may be reading over the student's shoulder."""
    created_at: Mapped[CreatedAt]


class SafetyContact(Table):
    """Told of incidents besides the teachers: in one course or, with no course, in all."""

    __tablename__ = "safety_contacts"
    __table_args__ = (UniqueConstraint("course_id", "user_id"),)

    id: Mapped[Id]
    course_id: Mapped[CourseId | None]
    user_id: Mapped[OwnerId]
