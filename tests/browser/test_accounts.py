import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.school import PASSWORD, Client

pytestmark = pytest.mark.sqlite

NEW_PASSWORD = "quiet maple lantern"


def sign_in(page, username, password):
    page.get_by_label("Username or email").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()


def test_signing_in_leads_back_to_the_page_and_signing_out_drops_drafts(page, school):
    page.goto("/c/calculus/check")
    sign_in(page, "sofia", "not the password")
    expect(page.get_by_role("alert")).to_have_text("The username or password is wrong.")
    assert_accessible(page)

    sign_in(page, "sofia", PASSWORD)
    page.get_by_label("Your working").fill("2x = 14")
    page.reload()
    expect(page.get_by_label("Your working")).to_have_value("2x = 14")

    page.get_by_role("button", name="Account menu").click()
    page.get_by_role("menuitem", name="Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert "2x = 14" not in page.evaluate("JSON.stringify(localStorage)")


def test_an_admin_adds_a_teacher_who_must_choose_a_password(visit, school):
    page = visit(school.admin, "/admin/users")
    page.get_by_role("button", name="New user").click()
    page.get_by_label("Name", exact=True).fill("Noor Haddad")
    page.get_by_label("Teacher").check()
    assert_accessible(page)
    page.get_by_role("button", name="Create user").click()
    expect(page.get_by_role("dialog", name="One-time password for Noor Haddad")).to_be_visible()
    username, password = page.get_by_role("definition").all_inner_texts()
    page.get_by_role("button", name="Done").click()
    page.get_by_label("Search users").fill("haddad")
    expect(page.get_by_role("row")).to_contain_text(["Name", "Teacher"])
    assert_accessible(page)

    page.context.clear_cookies()
    page.goto("/courses")
    sign_in(page, username, password)
    page.get_by_label("New password").fill(NEW_PASSWORD)
    page.get_by_role("button", name="Save and continue").click()
    expect(page.get_by_role("button", name="New course")).to_be_visible()


def test_a_token_works_until_it_is_revoked(visit, school, server):
    page = visit(school.student, "/account")
    page.get_by_role("button", name="New token").click()
    page.get_by_label("What is it for?").fill("Notebook")
    page.get_by_role("button", name="Create token").click()
    token = page.get_by_role("dialog", name="Your new token").locator("code").first.inner_text()
    page.get_by_role("button", name="Done").click()
    assert_accessible(page)

    with Client(server, token) as script:
        assert script.ok("GET", "/me")["username"] == "sofia"
        page.get_by_role("button", name="Revoke Notebook").click()
        page.get_by_role("dialog").get_by_role("button", name="Revoke").click()
        expect(page.get_by_text("Notebook")).to_have_count(0)
        assert script.get("/me").status_code == 401


def test_changing_a_password_needs_the_current_one(visit, school):
    page = visit(school.student, "/account")
    page.get_by_label("New password").fill(NEW_PASSWORD)
    page.get_by_label("Current password").fill("a wrong guess")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("The current password is wrong.")

    page.get_by_label("Current password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your password is changed.")).to_be_visible()
    school.stranger.ok("POST", "/sign-in", json={"username": "sofia", "password": NEW_PASSWORD})
