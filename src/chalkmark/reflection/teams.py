"""A course's teams and subteams. A student is in at most one."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from chalkmark.core.errors import ConflictError, InvalidInputError, NotFoundError
from chalkmark.courses.membership import enrolments
from chalkmark.courses.tables import Course, Role
from chalkmark.reflection.schemas import TeamChange
from chalkmark.reflection.tables import Reflection, Team, TeamMember


def teams_of(db: Session, course_id: str) -> list[Team]:
    """By name, each team before its subteams."""
    teams = list(db.scalars(select(Team).filter_by(course_id=course_id)))
    return sorted(teams, key=lambda t: (t.whole.name.casefold(), bool(t.parent), t.name.casefold()))


def team_of(db: Session, course_id: str, user_id: str) -> Team | None:
    member = db.get(TeamMember, (course_id, user_id))
    return db.get(Team, member.team_id) if member else None


def get_team(db: Session, course_id: str, team_id: str) -> Team:
    if team := db.scalar(select(Team).filter_by(course_id=course_id, id=team_id)):
        return team
    raise NotFoundError("There is no such team.")


def student_names(db: Session, course_id: str) -> dict[str, str]:
    enrolled = enrolments(db, course_id)
    return {each.user_id: each.user.name for each in enrolled if each.role is Role.STUDENT}


def placements(db: Session, course_id: str) -> dict[str, str]:
    """The team of each student who has one."""
    members = db.scalars(select(TeamMember).filter_by(course_id=course_id))
    students = student_names(db, course_id)
    return {each.user_id: each.team_id for each in members if each.user_id in students}


def save_team(db: Session, team: Team, change: TeamChange) -> Team:
    """Its members leave whichever team they were in."""
    course_id = team.course_id
    db.get(Course, course_id, with_for_update={"key_share": True})
    if team.parent_id and get_team(db, course_id, team.parent_id).parent_id:
        raise InvalidInputError("A subteam cannot have subteams of its own.")
    siblings = (
        t for t in teams_of(db, course_id) if t.parent_id == team.parent_id and t is not team
    )
    if any(each.name.casefold() == change.name.casefold() for each in siblings):
        raise ConflictError(f"There is already a team called “{change.name}”.")
    members = set(change.member_ids)
    if members - student_names(db, course_id).keys():
        raise InvalidInputError("Only students of this course can be in its teams.")
    for name, value in change.model_dump(exclude={"member_ids", "parent_id"}).items():
        setattr(team, name, value)
    team.meeting_days = sorted(set(change.meeting_days))
    db.add(team)
    db.flush()
    replaced = (TeamMember.team_id == team.id) | TeamMember.user_id.in_(members)
    db.execute(delete(TeamMember).filter_by(course_id=course_id).where(replaced))
    db.add_all(TeamMember(course_id=course_id, user_id=each, team_id=team.id) for each in members)
    db.flush()
    return team


def remove_team(db: Session, team: Team) -> None:
    """A subteam's members and reflections pass to its team. No reflection is deleted."""
    for table in (TeamMember, Reflection) if team.parent_id else ():
        db.execute(update(table).filter_by(team_id=team.id).values(team_id=team.parent_id))
    db.delete(team)
