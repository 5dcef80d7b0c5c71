from fastapi import APIRouter
from sqlalchemy.orm import Session

from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Staff, Teacher
from chalkmark.courses.sections import students_in_view
from chalkmark.reflection import teams
from chalkmark.reflection.schemas import NewTeam, TeamChange, TeamView
from chalkmark.reflection.tables import Team

router = APIRouter(prefix="/teams")


@router.get("")
def list_teams(staff: Staff, site: CurrentSite) -> list[TeamView]:
    with site.db.read() as db:
        seen = set(db.scalars(students_in_view(staff)))
        everyone = teams.placements(db, staff.course_id)
        placed = {user_id: team_id for user_id, team_id in everyone.items() if user_id in seen}
        return [_view(team, placed) for team in teams.teams_of(db, staff.course_id)]


@router.post("", status_code=201)
def add_team(body: NewTeam, teacher: Teacher, site: CurrentSite) -> TeamView:
    with site.db.write() as db:
        return _save(db, Team(course_id=teacher.course_id, parent_id=body.parent_id or None), body)


@router.put("/{team_id}")
def change_team(team_id: str, body: TeamChange, teacher: Teacher, site: CurrentSite) -> TeamView:
    with site.db.write() as db:
        return _save(db, teams.get_team(db, teacher.course_id, team_id), body)


@router.delete("/{team_id}", status_code=204)
def remove_team(team_id: str, teacher: Teacher, site: CurrentSite) -> None:
    """Its subteams go with it. Reflections are kept."""
    with site.db.write() as db:
        teams.remove_team(db, teams.get_team(db, teacher.course_id, team_id))


def _save(db: Session, team: Team, change: TeamChange) -> TeamView:
    return _view(teams.save_team(db, team, change), teams.placements(db, team.course_id))


def _view(team: Team, placed: dict[str, str]) -> TeamView:
    members = [user_id for user_id, team_id in placed.items() if team_id == team.id]
    return TeamView.model_validate(team).model_copy(update={"member_ids": members})
