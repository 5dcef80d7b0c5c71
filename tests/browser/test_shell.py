import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = pytest.mark.sqlite


def test_a_student_is_offered_no_staff_page_and_no_other_course(visit, school):
    page = visit(school.student, "/c/calculus/people")
    expect(page.get_by_role("heading", level=1)).to_have_text("This page is not open to you")
    expect(page.get_by_role("link", name="Check")).to_be_visible()
    expect(page.get_by_role("link", name="People")).to_have_count(0)

    page.goto("/c/history/check")
    expect(page.get_by_role("heading", level=1)).to_have_text("Nothing here")


def test_the_keyboard_skips_the_rail_and_the_chosen_theme_is_kept(visit, school):
    page = visit(school.teacher, "/courses")
    expect(page.get_by_role("button", name="New course")).to_be_visible()
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="New course")).to_be_focused()

    page.get_by_role("button", name="Account menu").press("Enter")
    page.get_by_role("menuitem", name="Dark theme").press("Enter")
    page.reload()
    expect(page.get_by_role("button", name="New course")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert_accessible(page)


def test_a_phone_reaches_pages_beyond_the_bottom_bar(page, visit, school):
    page.set_viewport_size(PHONE)
    visit(school.admin, "/c/calculus/people")
    page.get_by_role("button", name="More").click()
    page.get_by_role("menuitem", name="Users").click()
    expect(page.get_by_role("table", name="Users")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(page)


def test_a_failed_request_can_be_tried_again(page, visit, school):
    page.route("**/api/**/people", lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"))
    visit(school.teacher, "/c/calculus/people")
    expect(page.get_by_role("alert")).to_contain_text("error 500")

    page.unroute_all()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("row", name="Max Tan")).to_be_visible()
