import pytest

from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.leaks.guard import leak_guard
from tests.access.rules.leaks import seed

COURSE = "/courses/calculus/answer-policy"


@pytest.fixture
def is_withheld(site, school):
    def ask(**more):
        known = KnownAnswer(problem="Solve 3x + 7 = 22.", answer="x = 5", **more)
        return leak_guard(Scene(site, school.course.id, "Tell me"), [known]).reveals("x = 5")

    return ask


def test_hints_only_until_a_teacher_says_otherwise(school, is_withheld):
    assert school.student.api.ok("GET", COURSE)["mode"] == "hints_only"
    assert is_withheld(attempts=99)

    school.teacher.api.ok("PUT", COURSE, json={"mode": "after_attempts", "attempts": 2})
    assert [is_withheld(attempts=made) for made in range(4)] == [True, True, False, False]

    school.teacher.api.ok("PUT", COURSE, json={"mode": "open"})
    assert not is_withheld()
    history = school.other_teacher.api.ok("GET", "/courses/history/answer-policy")
    assert history["mode"] == "hints_only"


def test_an_assignment_follows_its_course_unless_it_has_a_policy(site, school, is_withheld):
    api, homework = school.teacher.api, seed(site, school)
    path = "/courses/calculus/assignments/{assignment_id}/answer-policy".format(**homework)
    course = api.ok("PUT", COURSE, json={"mode": "open"})
    assert not is_withheld(**homework)

    saved = api.ok("PUT", path, json={"mode": "hints_only"})
    assert saved == {"own": {"mode": "hints_only", "attempts": 3}, "course": course}
    assert is_withheld(**homework)
    assert not is_withheld()

    api.ok("DELETE", path)
    assert api.ok("GET", path)["own"] is None
    assert not is_withheld(**homework)


@pytest.mark.sqlite
def test_a_bad_policy_changes_nothing(school):
    for body in ({}, {"mode": "never"}, {"mode": "after_attempts", "attempts": 0}):
        assert school.teacher.api.put(COURSE, json=body).status_code == 422
    assert school.teacher.api.ok("GET", COURSE)["mode"] == "hints_only"
