from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from chalkmark.accounts.tables import SECRET, OwnerId
from chalkmark.core.columns import CreatedAt, Id, Json, Table, now
from chalkmark.courses.tables import CourseId
from chalkmark.dialogue.safety.concerns import SafetyStep


class Status(StrEnum):
    RUNNING = "running"
    DONE = "done"
    STOPPED = "stopped"
    INTERRUPTED = "interrupted"


class Conversation(Table):
    __tablename__ = "conversations"

    id: Mapped[Id]
    course_id: Mapped[CourseId]
    user_id: Mapped[OwnerId]
    kind: Mapped[str]
    title: Mapped[str]
    state: Mapped[Json] = mapped_column(default=dict, info=SECRET)
    """Not exported to the student, since it may hold an exercise's answer."""
    created_at: Mapped[CreatedAt]
    updated_at: Mapped[datetime] = mapped_column(default=now)


class Turn(Table):
    """A student's message and the reply to it."""

    __tablename__ = "turns"
    __table_args__ = (UniqueConstraint("conversation_id", "number"),)

    id: Mapped[Id]
    conversation_id: Mapped[str] = mapped_column(ForeignKey("conversations.id", ondelete="CASCADE"))
    number: Mapped[int]
    send_key: Mapped[str | None] = mapped_column(unique=True)
    """The sender's id and their own key for this message, so that sending twice saves it once."""
    message: Mapped[str]
    """Empty where the tutor speaks first."""
    state_before: Mapped[Json] = mapped_column(info=SECRET)
    reply: Mapped[Json] = mapped_column(default=dict)
    status: Mapped[Status] = mapped_column(default=Status.RUNNING, index=True)
    safety: Mapped[SafetyStep | None]
    """Set where the safety screen answered. Keep such a turn from models, memory and exports."""
    attempt: Mapped[int] = mapped_column(default=1)
    """Only the thread of the latest attempt may write, and only while the turn is running."""
    alive_at: Mapped[datetime] = mapped_column(default=now)
    trace: Mapped[Json | None] = mapped_column(deferred=True, info=SECRET)
    """Not exported to the student, since it holds the sentences that guards withheld."""
    created_at: Mapped[CreatedAt]
