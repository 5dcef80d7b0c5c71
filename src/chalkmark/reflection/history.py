"""Finding reflections and their coded replies."""

from datetime import datetime

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from chalkmark.dialogue.routines.tables import Run
from chalkmark.dialogue.tables import Turn
from chalkmark.reflection.tables import CodedReply, Reflection


def reflections(
    db: Session, course_id: str, *, user_id: str | None = None, since: datetime | None = None
) -> list[tuple[Reflection, Run]]:
    """Newest first."""
    query = select(Reflection, Run).join(Run).where(Reflection.course_id == course_id)
    if user_id is not None:
        query = query.where(Reflection.user_id == user_id)
    if since:
        query = query.where(Reflection.created_at >= since)
    rows = db.execute(query.order_by(Reflection.created_at.desc()))
    return [(reflection, run) for reflection, run in rows]


def coded_replies(course_id: str) -> Select[CodedReply]:
    """A message can be coded and then, when its turn is retried, raise a safety concern."""
    return (
        select(CodedReply)
        .select_from(CodedReply)
        .join(Reflection)
        .join(Turn, Turn.id == CodedReply.turn_id)
        .where(Reflection.course_id == course_id, Turn.safety.is_(None))
    )
