import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = pytest.mark.sqlite


def choose(page, person, action):
    page.get_by_role("button", name=f"Actions for {person}").click()
    page.get_by_role("menuitem", name=action).click()


def agree(page, action):
    page.get_by_role("dialog").get_by_role("button", name=action).click()


def test_a_new_student_joins_on_a_phone_with_a_renewed_code(visit, school):
    page = visit(school.teacher, "/c/calculus/people")
    code = page.get_by_test_id("join-code")
    old_code = code.inner_text()
    page.get_by_role("button", name="New code").click()
    agree(page, "Make a new code")
    expect(code).not_to_have_text(old_code)
    new_code = code.inner_text()
    assert_accessible(page)

    page.context.clear_cookies()
    page.set_viewport_size(PHONE)
    page.goto(f"/join/{old_code}")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("Course code").fill(new_code.lower())
    page.get_by_role("button", name="Continue").click()
    page.get_by_label("Your name").fill("Zoë Adeyemi")
    page.get_by_label("Username").fill("zoe")
    page.get_by_label("Password").fill("quiet maple lantern")
    assert_accessible(page)
    page.get_by_role("button", name="Create account and join").click()

    expect(page).to_have_url(re.compile("/c/calculus/"))
    people = school.teacher.api.ok("GET", "/courses/calculus/people")
    assert [person["role"] for person in people if person["name"] == "Zoë Adeyemi"] == ["student"]


def test_a_roster_gives_slips_whose_passwords_work(visit, school):
    roster = "Surname;First name\nNakamura;Kenji\nO'Neill;<b>Aoife</b>\n"
    page = visit(school.teacher, "/c/calculus/people")
    page.get_by_role("button", name="Upload a roster").click()
    page.get_by_label("Choose a file").set_input_files(
        {"name": "class.csv", "mimeType": "text/csv", "buffer": roster.encode()}
    )
    row = page.get_by_role("dialog", name="2 students added").get_by_role("row").last
    expect(row).to_contain_text("<b>Aoife</b> O'Neill")
    _, username, password = row.get_by_role("cell").all_inner_texts()
    assert_accessible(page)

    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    assert password in printed
    assert "Sofia" not in printed
    account = school.stranger.ok(
        "POST", "/sign-in", json={"username": username, "password": password}
    )
    assert account["must_change_password"]


def test_a_teacher_changes_roles_resets_passwords_and_removes_people(visit, school):
    page = visit(school.teacher, "/c/calculus/people")
    choose(page, "Max Tan", "Make assistant")
    agree(page, "Make assistant")
    expect(page.get_by_role("row", name="Max Tan")).to_contain_text("Assistant")
    expect(page.get_by_role("button", name="Actions for Max Tan")).to_be_focused()

    choose(page, "Sofia Lindqvist", "Reset password")
    agree(page, "Reset password")
    agree(page, "Done")
    assert school.student.api.get("/me").status_code == 401

    choose(page, "Sofia Lindqvist", "Remove from course")
    agree(page, "Remove")
    expect(page.get_by_role("heading", name="No students yet")).to_be_visible()


def test_a_course_is_created_renamed_and_deleted(visit, school):
    page = visit(school.teacher, "/courses")
    page.get_by_role("button", name="New course").click()
    page.get_by_label("Title", exact=True).fill("Optics")
    page.get_by_role("button", name="Create course").click()
    expect(page).to_have_url(re.compile("/c/optics/"))

    page.get_by_role("link", name="Course settings").click()
    page.get_by_label("Title", exact=True).fill("Light and lenses")
    page.get_by_role("button", name="Save title").click()
    expect(page.get_by_role("button", name="Switch course")).to_contain_text("Light and lenses")
    assert_accessible(page)

    page.get_by_role("button", name="Delete course").click()
    expect(page.get_by_role("button", name="Delete for good")).to_be_disabled()
    page.get_by_label("Type optics to confirm").fill("optics")
    agree(page, "Delete for good")
    expect(page.get_by_role("main").get_by_role("link")).to_contain_text(["Calculus"])
    assert [course["slug"] for course in school.teacher.api.ok("GET", "/courses")] == ["calculus"]
