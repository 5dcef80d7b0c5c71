import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = pytest.mark.sqlite

CHECK = "/c/calculus/check"


def marked_lines(page):
    return page.get_by_role("list", name="Your working, marked").get_by_role("listitem")


def test_a_slip_is_found_mended_and_rechecked(visit, school):
    page = visit(school.student, CHECK)
    page.get_by_label("Problem").fill("Solve 4(x - 1) = 20")
    page.get_by_label("Your working").fill("4(x - 1) = 20\n4x - 1 = 20\nx = 5.25")
    preview = page.get_by_role("list", name="How each line is read")
    expect(preview.locator(".katex")).to_have_count(3)
    assert_accessible(page)
    page.keyboard.press("Control+Enter")

    expect(page.get_by_role("heading", level=1)).to_have_text("Look again at line 2")
    lines = marked_lines(page)
    expect(lines).to_contain_text(["Holds", "Likely cause", "Follows from the mistake"])
    expect(lines.nth(1).locator("mark")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="Edit and recheck").click()
    working = page.get_by_label("Your working")
    expect(working).to_be_focused()
    assert working.evaluate("field => field.selectionStart") == len("4(x - 1) = 20\n4x - 1 = 20")
    working.fill("4(x - 1) = 20\n4x - 4 = 20\nx = 6")
    page.get_by_role("button", name="Check again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Every line holds")

    page.get_by_role("link", name="New check").click()
    recent = page.get_by_role("region", name="Recent checks").get_by_role("link")
    expect(recent).to_contain_text(["Correct", "Has a mistake"])
    expect(page.get_by_label("Your working")).to_be_empty()


def test_what_cannot_be_verified_says_so_on_a_dark_phone(page, visit, school):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    visit(school.student, CHECK)
    page.get_by_label("Problem").fill(
        "A hall has 12 rows of 15 seats. How many are left if 7 break?"
    )
    page.get_by_label("Your working").fill("12 + 15 = 27\n27 - 7 = 20")
    page.get_by_role("button", name="Check my working").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("This could not be confirmed")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(page)

    page.get_by_role("button", name="Delete this check").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page).to_have_url(re.compile(f"{CHECK}$"))
    assert school.student.api.ok("GET", "/courses/calculus/checks") == []


def test_refused_working_is_kept_and_the_limit_is_named(visit, school):
    working = "x = 1\n" * 201
    page = visit(school.student, CHECK)
    page.get_by_label("Your working").fill(working)
    page.get_by_role("button", name="Check my working").click()
    expect(page.get_by_role("alert")).to_contain_text("200")
    expect(page.get_by_label("Your working")).to_have_value(working)


def test_each_example_gets_a_definite_verdict(visit, school):
    headlines = {
        "An equation": "Look again at line 2",
        "A quadratic": "Every line holds",
        "A derivative": "Look again at line 2",
        "An integral": "Every line holds",
    }
    page = visit(school.student, CHECK)
    for example, headline in headlines.items():
        page.get_by_role("button", name=example).click()
        page.get_by_role("button", name="Check my working").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(headline)
        page.get_by_role("link", name="New check").click()
