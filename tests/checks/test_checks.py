import pytest
from sqlalchemy import select

from chalkmark.checks.tables import Check

CHECKS = "/courses/calculus/checks"
SLIP = {"problem": "Solve 2(x-3)=10", "working": "2(x-3)=10\n2x-3=10\nx=6.5"}


def test_a_check_is_judged_and_kept(school):
    check = school.student.api.ok("POST", CHECKS, json=SLIP)
    result = check["result"]
    assert (result["verdict"], result["first_error"]) == ("incorrect", 1)
    assert [step["follows_from_error"] for step in result["steps"]] == [False, False, True]
    assert school.student.api.ok("GET", f"{CHECKS}/{check['id']}") == check


def test_history_is_ones_own_and_pages_from_the_newest(school):
    api = school.student.api
    for number in range(3):
        api.ok("POST", CHECKS, json={"problem": f"Solve x + {number} = 2", "working": "x = 1"})
    first = api.ok("GET", CHECKS, params={"limit": 2})
    rest = api.ok("GET", CHECKS, params={"before": first[-1]["id"]})
    assert [check["verdict"] for check in first] == ["incorrect", "correct"]
    assert [check["problem"] for check in rest] == ["Solve x + 0 = 2"]
    assert school.classmate.api.ok("GET", CHECKS) == []


def test_work_that_a_restart_cut_short_is_judged_when_opened(site, school):
    with site.db.write() as db:
        db.add(Check(course_id=school.course.id, user_id=school.student.user.id, **SLIP))
    [waiting] = school.student.api.ok("GET", CHECKS)
    assert waiting["verdict"] is None
    assert school.student.api.ok("GET", f"{CHECKS}/{waiting['id']}")["result"]["first_error"] == 1
    assert school.student.api.ok("GET", CHECKS)[0]["verdict"] == "incorrect"


@pytest.mark.sqlite
@pytest.mark.parametrize("setting_overrides", [{"max_solution_steps": 2}])
def test_work_past_a_limit_is_refused_and_not_kept(site, school):
    response = school.student.api.post(CHECKS, json=SLIP)
    assert response.status_code == 413
    assert "2" in response.json()["detail"]
    with site.db.read() as db:
        assert db.scalar(select(Check)) is None


@pytest.mark.sqlite
def test_an_unknown_subject_is_refused_with_the_choices(school):
    response = school.student.api.post(CHECKS, json=SLIP | {"subject": "alchemy"})
    assert response.status_code == 422
    assert "calculus" in response.json()["detail"]


@pytest.mark.sqlite
def test_an_explosive_expression_leaves_the_server_answering(school):
    work = {"problem": "Evaluate 9^9^9^9", "working": "9^9^9^9 = 9^9^9^9 + 1"}
    assert school.student.api.ok("POST", CHECKS, json=work)["result"]["verdict"] != "correct"
    assert school.student.api.ok("POST", CHECKS, json=SLIP)["result"]["first_error"] == 1
