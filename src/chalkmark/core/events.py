"""Events: how a feature starts background work, and tells the features above it of a change."""

from datetime import datetime
from typing import ClassVar

from pydantic import BaseModel
from sqlalchemy.orm import Session

from chalkmark.core.columns import now
from chalkmark.core.tables import PendingEvent


class Event(BaseModel, frozen=True):
    """Events outlive upgrades, so `kind` never changes and a new field needs a default."""

    kind: ClassVar[str]


def announce(db: Session, event: Event, *, due_at: datetime | None = None) -> None:
    """Save `event` with the change that it reports: its handlers run only if that commits."""
    db.add(
        PendingEvent(kind=event.kind, payload=event.model_dump(mode="json"), due_at=due_at or now())
    )
