import re

import httpx
import pytest
from playwright.sync_api import expect

from chalkmark.core.jobs.running import run_pending
from chalkmark.wiring import open_site
from tests.support.browser import PHONE, assert_accessible
from tests.support.record import Record, in_days
from tests.support.routines import Player

pytestmark = pytest.mark.sqlite

PAGES = "/c/calculus"


@pytest.fixture
def record(site, school):
    return Record(site, school)


def region(page, name):
    return page.get_by_role("region", name=name)


def button(within, name):
    return within.get_by_role("button", name=name)


def assert_fits_a_dark_phone(page):
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(page)
    page.set_viewport_size(size)
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_a_wrong_solution_changes_today_and_reaches_the_tutor_after_a_restart(
    record, visit, school, site, running_app, scripted_model
):
    page = visit(school.student, PAGES)
    expect(region(page, "Next up").get_by_role("heading")).to_have_text("function")
    assert_accessible(page)
    before = record.standing("chain rule").mastery

    page.get_by_role("link", name="check a solution").click()
    page.get_by_label("Problem").fill("Differentiate (3x + 1)^2")
    page.get_by_label("Your working").fill("d/dx ((3x + 1)^2) = 2(3x + 1)")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("line 1")

    # The restart comes before any job has run: only what was saved can carry the news.
    app, _ = running_app
    site.cleanup.close()
    with open_site(site.settings) as restarted:
        app.state.site = restarted
        assert not run_pending(restarted)
        [lowered] = record.ask("GET", "/mastery")["concepts"]
        assert (lowered["name"], lowered["mastery"] < before) == ("chain rule", True)
        record.assert_follows_from_evidence()

        page.goto(f"{PAGES}/today")
        expect(region(page, "Next up").get_by_role("heading")).to_have_text("chain rule")
        expect(region(page, "Worth another try")).to_contain_text("The chain rule was misused")
        expect(region(page, "Cards")).to_contain_text("2 cards due")
        assert_accessible(page)
        assert_fits_a_dark_phone(page)

        scripted_model.use(restarted)
        scripted_model.respond = lambda request: "Look at the inner formula first."
        page.goto(f"{PAGES}/tutor")
        page.get_by_role("textbox", name="Your message").fill("How does the chain rule work?")
        button(page, "Send").click()
        expect(page.get_by_role("log")).to_contain_text("Look at the inner formula first.")
        prompt = scripted_model.requests[-1].text
        assert "chain rule: struggling" in prompt
        assert "Went wrong on “Differentiate (3x + 1)^2”" in prompt


def test_the_intake_a_path_and_the_calendar_feed(record, visit, school):
    record.master("function")
    record.set_assignment("Midterm", "chain rule", kind="exam", due_at=in_days(20))
    page = visit(school.student, f"{PAGES}/today")
    button(page, "Tell it how you learn").click()
    page.get_by_label("Stretching").check()
    assert_accessible(page)
    button(page, "Save").click()
    expect(page.get_by_text("Four quick questions")).to_be_hidden()
    assert record.ask("GET", "/profile")["difficulty"] == "stretching"

    button(page, "Add to my calendar").click()
    button(page, "Make an address").click()
    url = page.get_by_label("Your address").input_value()
    assert "SUMMARY:Midterm" in httpx.get(url, trust_env=False).text
    button(page, "Revoke it").click()
    expect(button(page, "Make an address")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Get ready").click()
    steps = region(page, "Proposed: Midterm").get_by_role("listitem")
    expect(steps).to_contain_text(["limit", "derivative", "chain rule"])
    button(page, "Follow this path").click()
    expect(region(page, "Following: Midterm")).to_be_visible()
    assert_fits_a_dark_phone(page)
    page.goto(f"{PAGES}/map?concept={record.ids['function']}")
    expect(page.get_by_text("Your mastery, from")).to_contain_text("3 pieces of work")

    run = Player(school.student, "practice")
    page.goto(f"{PAGES}/today")
    page.get_by_role("list", name="Unfinished").get_by_role("link", name="Carry on").click()
    expect(page).to_have_url(re.compile(f"/practice/runs/{run.id}$"))


def test_a_long_card_shows_its_answer_and_its_ratings_on_a_phone(page, record, visit, school):
    card = {"front": "A line.\n\n" * 7, "back": "Four", "concept_id": record.ids["limit"]}
    school.student.api.ok("POST", "/courses/calculus/cards", json=card)
    page.set_viewport_size(PHONE)
    visit(school.student, f"{PAGES}/cards")
    button(page, "Show the answer").click()
    answer, rating, bar = (
        each.bounding_box()
        for each in (
            page.get_by_role("group", name="Answer"),
            button(page, "Good"),
            page.get_by_role("navigation", name="Main"),
        )
    )
    assert answer["y"] + answer["height"] <= rating["y"] <= bar["y"] - rating["height"]


def test_no_line_begins_with_the_comma_after_a_formula(page, record, visit, school):
    card = {"front": "It is $0$, then", "back": "So", "concept_id": record.ids["limit"]}
    school.student.api.ok("POST", "/courses/calculus/cards", json=card)
    visit(school.student, f"{PAGES}/cards")
    sentence = page.get_by_role("group", name="Question").get_by_role("paragraph")
    # With no width, a line breaks wherever it may.
    sentence.evaluate("p => Object.assign(p.style, { width: 0, overflowWrap: 'normal' })")
    lines = sentence.evaluate("p => p.offsetHeight / parseFloat(getComputedStyle(p).lineHeight)")
    assert round(lines) == len(["It", "is", "0,", "then"])


def test_cards_are_written_and_reviewed_by_keyboard(record, visit, school):
    page = visit(school.student, f"{PAGES}/cards")
    expect(page.get_by_text("No cards are due")).to_be_visible()
    button(page, "Write a card").click()
    page.get_by_role("textbox", name="Question").fill("What is 1 + 3, u?")
    page.get_by_role("textbox", name="Answer").fill("$4$")
    page.get_by_role("combobox").fill("limit")
    page.get_by_role("option").first.click()
    button(page, "Save").click()
    question = page.get_by_role("group", name="Question")
    question.click()
    page.keyboard.press("Space")
    expect(page.get_by_role("group", name="Answer")).to_contain_text("1-functions.md, p. 1")
    assert_fits_a_dark_phone(page)
    page.keyboard.press("4")
    expect(page.get_by_text("Done for today")).to_be_visible()
    assert record.standing("limit").practice == 1
    page.keyboard.press("u")
    expect(question).to_be_focused()
    assert record.standing("limit").practice == 0

    page.get_by_role("tab", name="All cards").click()
    button(page, "Add key definitions").click()
    expect(page.get_by_role("list", name="Cards").get_by_role("listitem")).to_have_count(6)
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export to Anki").click()
    assert "What is 1 + 3, u?" in download.value.path().read_text("utf-8")


def test_a_student_corrects_the_record_and_a_teacher_rules(record, visit, school):
    record.work("limit", 0)
    record.note("Dreads <b>zebras</b>.")
    record.settle()
    page = visit(school.student, f"{PAGES}/record")
    expect(region(page, "The tutor’s note")).to_contain_text("More practice on limit")
    assert_accessible(page)
    page.get_by_role("tab", name="Memories").click()
    expect(page.get_by_role("list", name="Memories")).to_contain_text("Dreads <b>zebras</b>.")
    button(page, "Delete memory").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_text("No memories")).to_be_visible()
    page.get_by_role("tab", name="Concepts").click()
    expect(page.get_by_role("table")).to_contain_text("Needs practice")
    assert_fits_a_dark_phone(page)
    page.get_by_role("link", name="limit").click()
    button(page, "Dispute").click()
    page.get_by_label("What is wrong with it?").fill("I mistyped.")
    button(page, "Set it aside").click()
    expect(button(page, "Let it count")).to_be_visible()

    visit(school.teacher, f"{PAGES}/corrections")
    page.get_by_role("tab", name="Disputes (1)").click()
    expect(page.get_by_role("list", name="Disputes")).to_contain_text("I mistyped.")
    assert_accessible(page)
    button(page, "It counts").click()
    expect(page.get_by_text("No disputes")).to_be_visible()
    assert record.standing("limit").struggles == 1


def test_a_teacher_sets_work_grades_it_corrects_its_link_and_dates_a_topic(record, visit, school):
    page = visit(school.teacher, f"{PAGES}/calendar")
    button(page, "Add an assignment").click()
    page.get_by_label("Title").fill("Quiz on continuity")
    page.get_by_label("Full marks").fill("20")
    page.get_by_label("Due").fill("2090-03-01T09:00")
    assert_accessible(page)
    button(page, "Save").click()
    expect(page.get_by_role("list", name="Assignments")).to_contain_text("found from its text")
    assert_fits_a_dark_phone(page)
    button(page, "Grades").click()
    page.get_by_label("Score for Sofia").fill("85%")
    assert_accessible(page)
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.get_by_role("tab", name="Topic schedule").click()
    page.get_by_label("Rates is taught from").fill("2090-01-01")
    topics = page.get_by_role("list", name="Topics").get_by_role("listitem")
    expect(topics).to_contain_text(["Taught", "To come"])
    assert_fits_a_dark_phone(page)

    page.get_by_role("link", name="Corrections").click()
    button(page, re.compile("^Change$")).click()
    button(page, "Remove continuity").click()
    page.get_by_role("combobox").fill("limit")
    page.get_by_role("option").first.click()
    button(page, "Save").click()
    expect(page.get_by_role("list", name="Links")).to_contain_text("set by staff")
    assert_fits_a_dark_phone(page)
    record.settle()
    [evidence] = record.ask("GET", "/evidence")
    assert (evidence["concept"]["name"], evidence["outcome"]) == ("limit", 0.85)
