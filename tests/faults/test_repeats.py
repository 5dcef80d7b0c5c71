"""A double click, a resend and a second tab count once."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from chalkmark.checks.tables import Check
from chalkmark.core.columns import now
from chalkmark.dialogue.routines.tables import Run
from chalkmark.learners.tables import CardReview
from tests.support.maps import without_embeddings
from tests.support.reflection import add_team

COURSE = "/courses/calculus"
WORK = {"problem": "Solve 2(x + 1) = 8", "working": "2x + 1 = 8"}


@pytest.fixture
def api(site, school):
    without_embeddings(site)
    return school.student.api


def at_once(api, path, **options):
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(lambda _: api.post(path, **options), range(4)))


def count(site, table):
    with site.db.read() as db:
        return db.scalar(select(func.count()).select_from(table))


def test_the_same_work_is_one_check_until_it_is_asked_for_anew(site, school, api):
    checks = f"{COURSE}/checks"
    replies = [each.raise_for_status().json() for each in at_once(api, checks, json=WORK)]
    assert {(each["id"], each["status"]) for each in replies} == {(replies[0]["id"], "done")}
    school.classmate.api.ok("POST", checks, json=WORK)
    assert count(site, Check) == 2
    with site.db.write() as db:
        db.execute(update(Check).values(created_at=now() - timedelta(minutes=1)))
    api.ok("POST", checks, json=WORK)
    api.ok("POST", checks, json=WORK | {"working": "2x + 2 = 8"})
    assert count(site, Check) == 4


def test_a_card_is_rated_once_and_one_rating_is_undone(site, api):
    card = api.ok("POST", f"{COURSE}/cards", json={"front": "2 + 2", "back": "4"})
    reviews = f"{COURSE}/cards/{card['id']}/reviews"
    for seen in (0, 1):
        replies = at_once(api, reviews, params={"reviewed": seen}, json={"rating": 1})
        assert sorted(each.status_code for each in replies) == [200, 409, 409, 409]
    assert count(site, CardReview) == 2
    at_once(api, f"{COURSE}/cards/undo", params={"reviewed": 2})
    assert count(site, CardReview) == 1


def test_a_last_attempt_at_homework_is_answered_alike_each_time(school, api):
    recipe = {"parameters": "a = 2..9", "statement": "Expand $<<a>>(x + 1)$."}
    recipe |= {"answer": "a*x + a", "solution": "Multiply each term by <<a>>."}
    exercise = school.teacher.api.ok("POST", f"{COURSE}/bank", json={"recipe": recipe})
    plan = {"title": "Week 1", "attempts": 1, "problems": [{"exercise_id": exercise["id"]}]}
    paper = school.teacher.api.ok("POST", f"{COURSE}/homework", json=plan)
    path = f"{COURSE}/homework/{paper['id']}"
    path += f"/problems/{api.ok('GET', path)['problems'][0]['id']}"

    for reply in at_once(api, f"{path}/hints", params={"shown": 0}):
        [problem] = reply.raise_for_status().json()["problems"]
        assert (len(problem["hints"]), problem["has_more_hints"]) == (1, True)
    for reply in at_once(api, f"{path}/replies", json={"text": "x + 100"}):
        [problem] = reply.raise_for_status().json()["problems"]
        assert (len(problem["replies"]), problem["attempts_left"]) == (1, 0)


def test_a_review_problem_gives_one_hint_and_takes_one_reply(api):
    path = f"{COURSE}/checks/{api.ok('POST', f'{COURSE}/checks', json=WORK)['id']}/review-problems"
    path += f"/{api.ok('POST', path)[0]['id']}"
    for reply in at_once(api, f"{path}/hints", params={"shown": 0}):
        assert len(reply.raise_for_status().json()["hints"]) == 1
    for reply in at_once(api, f"{path}/replies", json={"text": "x = 1234"}):
        assert len(reply.raise_for_status().json()["replies"]) == 1


@pytest.mark.parametrize(
    ("path", "body"), [("reflections", None), ("runs", {"routine": "practice", "resume": True})]
)
def test_a_sitting_is_begun_once(site, school, api, path, body):
    add_team(school, members=[school.student, school.classmate])
    replies = at_once(api, f"{COURSE}/{path}", json=body)
    assert len({each.raise_for_status().json()["id"] for each in replies}) == count(site, Run) == 1
