import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = pytest.mark.sqlite

SHEET = "Question,Answer,Wrong choices\nWhich is a prime?,7,8|9\nNo answer,,\n"


def test_homework_is_written_set_done_and_marked(school, visit):
    page = visit(school.teacher, "/c/calculus/bank")
    expect(page.get_by_text("Your bank is empty")).to_be_visible()
    page.get_by_role("button", name="Import").click()
    file = {"name": "bank.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    page.get_by_label("File", exact=True).set_input_files(file)
    expect(page.get_by_text("Line 3: It has no answer.")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Write an exercise").click()
    page.get_by_label("Question").fill("A square has sides of <<a>> cm. What is its area?")
    page.get_by_label("Answer", exact=True).fill("a^2")
    page.get_by_label("Parameters").fill("a = 30..12")
    expect(page.get_by_text("it must run upwards")).to_be_visible()
    page.get_by_label("Parameters").fill("a = 12..30")
    page.get_by_label("Unit").fill("cm^2")
    page.reload()
    expect(page.get_by_role("region", name="Preview").get_by_role("listitem")).to_have_count(3)
    assert_accessible(page)
    page.get_by_role("button", name="Save to the bank").click()
    expect(page.get_by_text("Numbers vary")).to_be_visible()
    assert_accessible(page)

    page.emulate_media(color_scheme="dark")
    page.get_by_role("tab", name="Built in").click()
    page.get_by_label("Search exercises").fill("calculus parts cosine")
    expect(copy := page.get_by_role("link", name="Copy to your bank")).to_have_count(1)
    copy.click()
    expect(page.get_by_text("Antiderivatives that differ by a constant")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Cancel").click()

    page.get_by_role("link", name="Homework").click()
    page.get_by_role("link", name="Set homework").click()
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Due").fill("2099-01-08T17:00")
    page.get_by_role("button", name="Add from the bank").click()
    for _ in range(2):
        page.get_by_role("button", name="Add", exact=True).first.click()
    page.get_by_role("button", name="Done").click()
    assert_accessible(page)
    page.get_by_role("button", name="Save homework").click()
    expect(page.get_by_text("Not started")).to_have_count(2)
    results = page.url

    visit(school.student, "/c/calculus/homework").set_viewport_size(PHONE)
    page.get_by_role("link", name="Week 1").click()
    choice, area = (page.get_by_role("region", name=f"Problem {n}") for n in (1, 2))
    side = int(re.search(r"sides of (\d+)", area.inner_text())[1])
    area.get_by_role("button", name="Hint").click()
    area.get_by_label("Your answer").fill(f"{4 * side} cm^2")
    area.get_by_role("button", name="Check my answer").click()
    expect(area.get_by_text("2 attempts left")).to_be_visible()
    choice.get_by_role("radio", name="8").check()
    choice.get_by_role("button", name="Check my answer").click()
    expect(choice.get_by_text("Not right")).to_be_visible()
    assert_accessible(page)
    area.get_by_label("Your answer").fill(f"{side**2} cm^2")
    area.get_by_role("button", name="Check my answer").click()
    expect(area.get_by_text("Correct", exact=True)).to_be_visible()
    page.get_by_role("button", name="Hand in").click()
    page.get_by_role("dialog").get_by_role("button", name="Hand in").click()
    expect(page.get_by_text("Handed in")).to_be_visible()

    visit(school.teacher, results)
    expect(page.get_by_role("row", name="Sofia Lindqvist Handed in 1")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Sofia Lindqvist").click()
    choice.get_by_label("Points").fill("0.5")
    choice.get_by_role("button", name="Save mark").click()
    expect(page.get_by_text("1.5 of 2 points")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Extend or reopen").click()
    page.get_by_role("button", name="Save deadline").click()
    expect(page.get_by_text("Open", exact=True)).to_be_visible()
