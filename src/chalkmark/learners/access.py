"""What the record's routes take from a request: whose record it is, and their time of day."""

from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import Depends, Query

from chalkmark.core.columns import now
from chalkmark.core.errors import InvalidInputError
from chalkmark.courses.access import Member
from chalkmark.learners.days import Clock
from chalkmark.learners.records import Learner


async def _me(member: Member) -> Learner:
    return Learner.of(member)


Me = Annotated[Learner, Depends(_me)]


def _clock(
    zone: Annotated[str, Query(max_length=64, description="Such as Europe/Oslo.")] = "UTC",
) -> Clock:
    try:
        return Clock(now(), ZoneInfo(zone))
    except (LookupError, ValueError, OSError):
        raise InvalidInputError(f"“{zone}” is not a time zone, such as Europe/Oslo.") from None


MyClock = Annotated[Clock, Depends(_clock)]
