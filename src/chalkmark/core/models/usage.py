"""Tokens, counted per course and student."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import case, func, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from chalkmark.core.models.calls import Call
from chalkmark.core.models.tables import ModelUse
from chalkmark.core.site import Site


@dataclass(frozen=True)
class Spender:
    course_id: str | None = None
    user_id: str | None = None


@dataclass(frozen=True)
class Usage:
    course_id: str | None
    user_id: str | None
    calls: int
    failures: int
    input_tokens: int
    output_tokens: int


def record_usage(site: Site, call: Call, spender: Spender) -> None:
    # The course or the account may have been deleted while the model was answering.
    with suppress(IntegrityError), site.db.write() as db:
        db.add(
            ModelUse(
                course_id=spender.course_id,
                user_id=spender.user_id,
                task=call.task,
                model=call.model,
                input_tokens=call.input_tokens,
                output_tokens=call.output_tokens,
                failed=call.failure is not None,
            )
        )


def usage_since(db: Session, start: datetime) -> list[Usage]:
    """One total for each course and user, the largest first."""
    query = (
        select(
            ModelUse.course_id,
            ModelUse.user_id,
            func.count(),
            func.count(case((ModelUse.failed, 1))),
            func.sum(ModelUse.input_tokens),
            func.sum(ModelUse.output_tokens),
        )
        .where(ModelUse.created_at >= start)
        .group_by(ModelUse.course_id, ModelUse.user_id)
        .order_by(func.sum(ModelUse.input_tokens + ModelUse.output_tokens).desc())
    )
    return [Usage(*row) for row in db.execute(query)]
