from datetime import date

import pytest

from chalkmark.reflection.weeks import last_meeting
from tests.support.reflection import Reflector, add_team

TEAMS = "/courses/calculus/teams"


def members(school):
    teams = school.teacher.api.ok("GET", TEAMS)
    return {team["full_name"]: team["member_ids"] for team in teams}


def test_a_student_is_in_one_team_and_outlasts_it(school):
    sofia, api = school.student.user.id, school.teacher.api
    team = add_team(school, members=[school.student], meeting_days=[3, 1, 3], shared_devices=True)
    subteam = add_team(school, "Build", [school.student], parent_id=team["id"])
    assert members(school) == {"Gears": [], "Gears: Build": [sofia]}
    own = school.student.api.ok("GET", "/courses/calculus/reflections")["team"]
    assert (own["meeting_days"], own["shared_devices"]) == ([1, 3], True)

    Reflector(school.student)
    api.ok("DELETE", f"{TEAMS}/{subteam['id']}")
    api.ok("PUT", f"{TEAMS}/{team['id']}", json={"name": "gears", "member_ids": [sofia, sofia]})
    assert members(school) == {"gears": [sofia]}
    api.ok("DELETE", f"{TEAMS}/{team['id']}")
    own = school.student.api.ok("GET", "/courses/calculus/reflections")
    assert (own["team"], len(own["reflections"])) == (None, 1)


def test_a_team_that_makes_no_sense_is_refused(school):
    subteam = add_team(school, "Build", parent_id=add_team(school)["id"])
    for body, words in [
        ({"name": "GEARS"}, "already a team"),
        ({"name": "A", "parent_id": subteam["id"]}, "subteams of its own"),
        ({"name": "A", "parent_id": "none"}, "no such team"),
        ({"name": "A", "member_ids": [school.other_student.user.id]}, "Only students"),
        ({"name": "A", "meeting_days": [7]}, "6"),
    ]:
        response = school.teacher.api.post(TEAMS, json=body)
        assert response.is_client_error
        assert words in response.text
    assert len(members(school)) == 2


@pytest.mark.sqlite
def test_a_coach_can_turn_follow_ups_off(school):
    add_team(school, members=[school.student], follow_ups_per_conversation=0)
    assert len(Reflector(school.student).go_to("commit")) == 8


def test_the_last_meeting_can_be_today_or_in_the_week_before():
    wednesday = date(2026, 3, 4)
    assert last_meeting([0, 2], wednesday) == wednesday
    assert last_meeting([3, 5], wednesday) == date(2026, 2, 28)
    assert last_meeting([], wednesday) is None
