import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = pytest.mark.sqlite

DISCLOSURE = "every day they call me names and post videos of me crying"


def test_a_concern_reaches_the_teacher_on_any_page_until_it_is_acknowledged(visit, school):
    page = visit(school.student, "/c/calculus/tutor")
    page.get_by_role("button", name="Who sees what").click()
    expect(page.get_by_role("dialog")).to_contain_text("to Theresa Okafor")
    page.keyboard.press("Escape")
    page.get_by_label("Your message").fill(DISCLOSURE)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("log")).to_contain_text("Are you safe right now?")
    expect(page.get_by_role("link", name="Safety")).to_have_count(0)
    assert_accessible(page)

    visit(school.teacher, "/c/calculus/people")
    banner = page.get_by_role("link", name="1 safety concern needs your attention")
    banner.click()
    page.get_by_role("link", name="Sofia Lindqvist").click()
    expect(page.get_by_text(DISCLOSURE)).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Add a note").fill("Spoke to <b>her</b> at lunch")
    page.get_by_role("button", name="Save note").click()
    page.get_by_role("button", name="Acknowledge").click()
    expect(banner).to_have_count(0)
    expect(page.get_by_role("region", name="Log").get_by_role("listitem")).to_contain_text(
        ["looked", "Spoke to <b>her</b> at lunch", "acknowledged"]
    )


def test_a_first_course_brings_its_teacher_safety_and_the_map_without_scrolling(visit, school):
    newcomer = school.other_student
    school.admin.api.ok("PATCH", f"/users/{newcomer.user.id}", json={"can_teach": True})
    page = visit(newcomer, "/courses")
    page.get_by_role("button", name="New course").click()
    page.get_by_label("Title", exact=True).fill("Optics")
    page.get_by_role("button", name="Create course").click()
    for name in ("Safety", "Map"):
        expect(page.get_by_role("link", name=name, exact=True)).to_be_in_viewport()


def test_a_form_shows_the_schools_own_words_and_keeps_the_work(page, visit, school):
    page.set_viewport_size(PHONE)
    visit(school.admin, "/admin/settings")
    page.get_by_label("Help lines").fill("Room 12 is always open.")
    page.get_by_role("button", name="Save safety settings").click()
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    assert_accessible(page)

    visit(school.student, "/c/calculus/check")
    page.get_by_label("Your working").fill(DISCLOSURE)
    page.get_by_role("button", name="Check my working").click()
    expect(page.get_by_role("dialog")).to_contain_text("Room 12 is always open.")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Your working")).to_have_value(DISCLOSURE)
