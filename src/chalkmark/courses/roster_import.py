"""Enrolling a class list. Importing it again changes nothing, and nobody is matched by a guess."""

from collections import Counter

from sqlalchemy.orm import Session

from chalkmark.accounts import users
from chalkmark.accounts.passwords import hash_password, temporary_password
from chalkmark.accounts.schemas import OneTimePassword
from chalkmark.accounts.tables import User
from chalkmark.core.errors import ChalkmarkError, ConflictError, InvalidInputError, TooLargeError
from chalkmark.core.site import Site
from chalkmark.courses.membership import enrol, enrolments
from chalkmark.courses.roster_file import RosterEntry
from chalkmark.courses.schemas import RosterLine
from chalkmark.courses.tables import Enrolment, Origin, Role


def import_roster(site: Site, course_id: str, entries: list[RosterEntry]) -> list[RosterLine]:
    """One line of report for each entry. A bad one does not stop the others."""
    if len(entries) > (most := site.settings.max_roster_students):  # Each has a password to hash.
        raise TooLargeError(f"A class list can have at most {most:,} students. Send it in parts.")
    namesakes = Counter(entry.name.casefold() for entry in entries)
    lines = []
    with site.locks.hold(f"roster:{course_id}"):
        with site.db.read() as db:
            members = enrolments(db, course_id)
        for entry in entries:
            try:
                has_namesake = namesakes[entry.name.casefold()] > 1
                lines.append(_import_entry(site, course_id, entry, members, has_namesake))
            except ChalkmarkError as error:
                line = RosterLine(row=entry.row, name=entry.name, status="failed", error=str(error))
                lines.append(line)
    return lines


def _import_entry(
    site: Site, course_id: str, entry: RosterEntry, members: list[Enrolment], has_namesake: bool
) -> RosterLine:
    if not 0 < len(entry.name) <= 200:
        raise InvalidInputError("The row needs a name, of at most 200 characters.")
    with site.db.read() as db:
        user = _by_login(db, entry) or _among_members(entry, members, has_namesake)
    line = RosterLine(row=entry.row, name=entry.name, status="enrolled")
    if user and any(member.user_id == user.id for member in members):
        line.status = "unchanged"
        return line
    password = temporary_password()
    password_hash = "" if user else hash_password(password)  # Slow, so before the transaction.
    with site.db.write() as db:
        origin = Origin.ADDED if user else Origin.CREATED
        if user is None:
            user = users.create_user(db, entry.name, entry.username, entry.email)
            users.set_password(db, user, password_hash, temporary=True)
            line.status, line.account = "created", OneTimePassword.of(user, password)
        enrolment = enrol(db, course_id, user.id, Role.STUDENT, origin)
        enrolment.student_number = entry.number
        db.flush()
        db.refresh(enrolment)
    members.append(enrolment)
    return line


def _by_login(db: Session, entry: RosterEntry) -> User | None:
    if entry.email and (user := users.find_user(db, users.valid_email(entry.email))):
        return user
    if entry.username and (user := users.find_user(db, entry.username)):
        # Students choose their own usernames, so one alone does not prove who this is.
        if entry.name.casefold() not in (user.name.casefold(), user.username):
            raise ConflictError(f"The username “{user.username}” belongs to someone else.")
        return user
    return None


def _among_members(entry: RosterEntry, members: list[Enrolment], has_namesake: bool) -> User | None:
    for member in members:
        if entry.number and member.student_number == entry.number:
            if set(member.user.name.casefold().split()).isdisjoint(entry.name.casefold().split()):
                raise ConflictError(f"The student ID {entry.number} is {member.user.name}'s.")
            return member.user
    candidates = [
        member.user
        for member in members
        if member.user.name.casefold() == entry.name.casefold()
        and not (entry.email and member.user.email)
        and not (entry.number and member.student_number)
    ]
    has_own_key = entry.email or entry.username or entry.number
    if has_namesake and has_own_key:
        return None
    if has_namesake or len(candidates) > 1:
        raise ConflictError(
            "More than one student has this name. Give each an email, username or student ID."
        )
    return candidates[0] if candidates else None
