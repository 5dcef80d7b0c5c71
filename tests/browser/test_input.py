import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = pytest.mark.sqlite

SIDEWAYS = Path(__file__).parents[1] / "checks" / "sideways.heic"


def test_the_tutor_takes_a_turned_and_cropped_photo_and_a_built_formula(page, visit, school):
    page.set_viewport_size(PHONE)
    visit(school.student, "/c/calculus/tutor")
    page.get_by_role("button", name="Photo").click()
    expect(page.get_by_text("Handwriting cannot be read here")).to_be_visible()
    page.locator("input[type=file]").first.set_input_files(SIDEWAYS)
    for button in ("Rotate", "Crop"):
        page.get_by_role("button", name=button).click()
    assert_accessible(page)
    page.get_by_role("button", name=re.compile("^Read")).click()
    read = page.get_by_label("Working, as read")
    expect(read).to_have_value(re.compile(r"Solve 2x ?= ?6\nx ?= ?4"), timeout=60_000)
    read.fill("Solve ")
    page.get_by_role("button", name="This is what I wrote").click()

    page.get_by_role("button", name="Maths keyboard").click()
    keys = page.get_by_role("dialog", name="Maths keyboard")
    expect(keys.locator("math-field")).to_be_focused()
    for key in ("x", "=", "7"):
        keys.locator(f".MLK__layer.is-visible [aria-label='{key}']").click()
    keys.get_by_role("button", name="Insert").click()
    expect(page.get_by_role("textbox")).to_have_value(re.compile(r"Solve\s.*x ?= ?7"))


def test_an_admin_makes_a_subject_mends_a_mistake_and_goes_back(visit, school):
    page = visit(school.admin, "/admin/subjects")
    page.get_by_role("link", name="New subject").click()
    page.get_by_label("Short name").fill("waves")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Waves")

    editor = page.get_by_label("The subject, in YAML")
    editor.fill("title: Ripples\nfysical: true")
    expect(page.get_by_role("status", name="Mistakes")).to_contain_text("Line 2")
    editor.fill("title: Ripples")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ripples")

    page.get_by_role("button", name="Return to version 1").click()
    page.get_by_role("dialog").get_by_role("button", name="Return to version 1").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Waves")
