"""One student, two tabs and a heavy finger."""

import threading

from playwright.sync_api import expect
from sqlalchemy import select

from chalkmark.dialogue.tables import Turn
from chalkmark.learners.tables import CardReview
from tests.support.maps import without_embeddings


def beside(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_double_click_on_a_stalled_model_is_one_message(site, visit, school, scripted_model):
    without_embeddings(site)
    scripted_model.use(site)
    held = threading.Event()
    scripted_model.screen = lambda _: held.wait(60) and {"concern": "none"}
    page = visit(school.student, "/c/calculus/tutor")
    page.get_by_role("textbox").fill("Hello")
    button(page, "Send").dblclick(delay=60)
    page.wait_for_url("**/tutor/*")
    other = beside(page)
    for tab in (page, other):
        expect(button(tab, "Stop")).to_be_visible()
    held.set()
    for tab in (page, other):
        expect(tab.get_by_role("log")).to_contain_text("Ask me anything")

    held.clear()
    page.get_by_role("textbox").fill("Hi")
    button(page, "Send").hover()
    page.mouse.down()
    page.mouse.up()
    expect(button(page, "Stop")).to_be_visible()
    page.mouse.down(click_count=2)  # A slow second click lands where Send was.
    page.mouse.up(click_count=2)
    other.get_by_role("textbox").fill("Or this")
    other.get_by_role("textbox").press("Enter")
    expect(other.get_by_text("still replying")).to_be_visible()
    expect(other.get_by_role("textbox")).to_have_value("Or this")
    held.set()
    expect(button(page, "Send")).to_be_visible()
    with site.db.read() as db:
        turns = db.execute(select(Turn.message, Turn.status).order_by(Turn.number)).all()
    assert turns == [("Hello", "done"), ("Hi", "done")]


def test_a_card_that_is_open_in_two_tabs_is_rated_once(site, visit, school):
    for front in ("First?", "Second?"):
        school.student.api.ok("POST", "/courses/calculus/cards", json={"front": front, "back": "4"})
    page = visit(school.student, "/c/calculus/cards")
    tabs = page, beside(page)
    for tab in tabs:
        button(tab, "Show the answer").click()
    for tab in tabs:
        button(tab, "Good").click()
        expect(tab.get_by_role("group", name="Question")).to_contain_text("Second?")
    expect(tabs[1].get_by_text("another tab")).to_be_visible()
    with site.db.read() as db:
        assert len(db.scalars(select(CardReview.id)).all()) == 1
