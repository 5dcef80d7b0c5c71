import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = pytest.mark.sqlite


def test_a_teacher_allows_solutions_after_two_attempts(school, visit):
    page = visit(school.teacher, "/c/calculus/settings")
    page.set_viewport_size(PHONE)
    page.get_by_role("radio", name="Hints only", checked=True).press("ArrowDown")
    page.get_by_label("Attempts before the solution").fill("2")
    assert_accessible(page)
    page.get_by_role("button", name="Save answer policy").click()
    expect(page.get_by_text("The answer policy is saved.")).to_be_visible()

    page.reload()
    expect(page.get_by_label("Attempts before the solution")).to_have_value("2")
    policy = school.student.api.ok("GET", "/courses/calculus/answer-policy")
    assert policy == {"mode": "after_attempts", "attempts": 2}
