"""A real browser. A script error or a breach of the content security policy fails the test."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from chalkmark.accounts.browser import COOKIE
from tools.services import find_browser

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
PHONE = {"width": 390, "height": 844}
# Emulating a graphics card only costs time.
FLAGS = ["--disable-quic", "--disable-gpu", "--disable-software-rasterizer"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    # By module, because Playwright keeps an event loop running in this thread.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser, server):
    context = browser.new_context(
        base_url=server, viewport={"width": 1280, "height": 860}, reduced_motion="reduce"
    )
    faults = []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    yield page
    context.close()
    assert not faults


@pytest.fixture
def visit(page, server):
    """`visit(school.student, "/c/calculus/tutor")` opens a page as that person."""

    def open_as(person, path):
        page.context.add_cookies([{"name": COOKIE, "value": person.token, "url": server}])
        page.goto(path)
        return page

    return open_as


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    options = {"runOnly": rules, "resultTypes": ["violations"]}
    return page.evaluate("options => axe.run(options).then(r => r.violations)", options)


def assert_accessible(page):
    assert not [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in violations(page)]
