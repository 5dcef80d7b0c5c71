import threading

import pytest
from playwright.sync_api import expect

from tests.browser.test_accounts import sign_in
from tests.support.browser import PHONE, assert_accessible
from tests.support.maps import known_map, without_embeddings
from tests.support.pdfs import heading, lines, pdf
from tests.support.school import PASSWORD
from tests.support.scripted_model import Reply

pytestmark = pytest.mark.sqlite

TUTOR = "/c/calculus/tutor"


def send(page, message):
    page.get_by_label("Your message").fill(message)
    page.get_by_role("button", name="Send").click()


def latest(page):
    return page.get_by_role("log", name="Messages").get_by_role("article").last


def test_from_signing_in_to_a_citation_and_a_checked_solution(site, page, school, worker):
    without_embeddings(site)
    notes = pdf(
        [heading("Graphs"), *lines("A graph shows every input beside its output.")],
        [heading("Tangents"), *lines("A tangent is a line that touches a curve at one point.")],
    )
    page.goto("/c/calculus/materials")
    sign_in(page, school.teacher.user.username, PASSWORD)
    upload = {"name": "notes.pdf", "mimeType": "application/pdf", "buffer": notes}
    page.get_by_test_id("file-picker").set_input_files(upload)
    expect(page.get_by_text("2 pages")).to_be_visible(timeout=60_000)

    page.context.clear_cookies()
    page.goto(TUTOR)
    sign_in(page, school.student.user.username, PASSWORD)
    page.get_by_label("Your message").fill("What is a tangent?")
    assert_accessible(page)
    page.reload()
    page.get_by_label("Your message").press("Enter")
    expect(latest(page)).to_contain_text("touches a curve at one point")
    expect(latest(page)).to_contain_text("with no language model")
    assert_accessible(page)
    page.get_by_role("link", name="notes.pdf, page 2").click()
    expect(page.get_by_test_id("marked-passage").first).to_be_visible()
    page.keyboard.press("Escape")

    send(page, "4(x-1)=88\n4x-1=88")
    expect(latest(page)).to_contain_text("is not right yet")
    expect(latest(page).locator(".katex").first).to_be_visible()
    page.reload()
    expect(page.get_by_role("article")).to_have_count(2)

    page.get_by_role("link", name="Check", exact=True).click()
    page.get_by_label("Problem").fill("2(x-3)=10")
    page.get_by_label("Your working").fill("2x-3=10\nx=6.5")
    page.get_by_role("button", name="Check my working").click()
    marked = page.get_by_role("list", name="Your working, marked").get_by_role("listitem")
    expect(marked).to_contain_text(["Likely cause", "Follows from the mistake"])


def test_a_disclosure_does_not_stay_in_the_list_of_conversations(visit, school):
    page = visit(school.student, TUTOR)
    send(page, "every day they call me names and post videos of me crying")
    expect(page.get_by_role("link", name="A conversation")).to_be_visible()


def test_a_plan_is_confirmed_on_a_phone(site, visit, school, page):
    known_map(site, school.course.id)
    page.set_viewport_size(PHONE)
    visit(school.student, f"{TUTOR}?ask=Make me a plan for the chain rule")
    page.get_by_role("button", name="Send").click()
    page.get_by_role("button", name="Use this plan").click()
    expect(latest(page)).to_contain_text("now your path")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert_accessible(page)
    page.get_by_role("link", name="See your path").click()
    expect(page.get_by_role("main")).to_contain_text("chain rule")


def test_a_streamed_reply_is_stopped_retried_and_inspected(site, visit, school, scripted_model):
    known_map(site, school.course.id)
    scripted_model.use(site)
    held = threading.Event()
    scripted_model.say(
        Reply("A limit is near [S1]. Then it goes on and on.", hold_after=7, release=held),
        "A limit is a value [S1]. So $1 + 1 = 3$. More.",
        "What is near 3?",
    )
    page = visit(school.student, TUTOR)
    send(page, "What is a limit?")
    expect(latest(page)).to_contain_text("A limit is near")
    page.get_by_role("button", name="Stop").click()
    expect(latest(page)).to_contain_text("Stopped.")
    held.set()
    page.get_by_role("button", name="Try again").click()
    expect(latest(page)).to_contain_text("What is near 3?")
    expect(latest(page)).to_contain_text("Worded by a language model")

    visit(school.teacher, "/c/calculus/inspector")
    page.get_by_role("link", name="What is a limit?").click()
    expect(page.get_by_text("equalities: refused")).to_be_visible()
    assert_accessible(page)
