"""Rules for routes under `/courses/{course}`."""

from typing import Annotated

from fastapi import Depends, Path

from chalkmark.accounts.access import SignedIn
from chalkmark.core.errors import NotAllowedError, NotFoundError
from chalkmark.core.web import CurrentSite
from chalkmark.courses.catalogue import find_course
from chalkmark.courses.membership import Membership, find_membership
from chalkmark.courses.tables import Role


def _member(
    course: Annotated[str, Path(description="The course's short name.")],
    user: SignedIn,
    site: CurrentSite,
) -> Membership:
    with site.db.read() as db:
        found = find_course(db, course)
        if found and (membership := find_membership(db, found, user)):
            return membership
    raise NotFoundError("You are not in a course of that name.")


Member = Annotated[Membership, Depends(_member)]


async def _staff(member: Member) -> Membership:
    if not member.is_staff:
        raise NotAllowedError("Only the course's staff can do this.")
    return member


Staff = Annotated[Membership, Depends(_staff)]


async def _teacher(member: Member) -> Membership:
    if member.role is not Role.TEACHER:
        raise NotAllowedError("Only a teacher of the course can do this.")
    return member


Teacher = Annotated[Membership, Depends(_teacher)]
