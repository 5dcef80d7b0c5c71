import os
import sys

import pytest
from playwright.sync_api import expect

from chalkmark.core.jobs.running import run_pending
from tests.support.browser import PHONE, assert_accessible
from tests.support.materials import add_material
from tests.support.pdfs import heading, lines, pdf

pytestmark = pytest.mark.sqlite

MATERIALS = "/c/calculus/materials"
BOOK = pdf(
    [heading("Calculus notes", size=24), *lines("A limit is the value that is approached.")],
    [heading("Tangents", y=500), *lines("A tangent is a line that touches a curve.", y=540)],
    [],
)
DROP = """() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["The answer is seven."], "key.md"));
    dataTransfer.items.add(new File(["picture"], "plot.png"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


@pytest.fixture(autouse=True)
def no_embeddings(monkeypatch):
    monkeypatch.setenv("CHALKMARK_EMBEDDINGS", "none")


def row(page, name):
    return page.get_by_role("list", name="Files").get_by_role("listitem").filter(has_text=name)


def choose(page, name, action):
    page.get_by_role("button", name=f"Actions for {name}").click()
    page.get_by_role("menuitem", name=action).click()


def test_a_teacher_adds_a_folder_and_sees_what_became_of_each_file(visit, site, school, tmp_path):
    folder = tmp_path / "week"
    folder.mkdir()
    for name, data in {"notes.pdf": BOOK, "torn.pdf": BOOK[:99], "plot.png": b"x"}.items():
        (folder / name).write_bytes(data)
    page = visit(school.teacher, MATERIALS)
    expect(page.get_by_text("No materials yet")).to_be_visible()
    page.get_by_test_id("folder-picker").set_input_files(folder)
    expect(page.get_by_text("2 files received. 1 file skipped")).to_be_visible()
    expect(row(page, "week/notes.pdf")).to_contain_text("Waiting to be read")
    run_pending(site)
    expect(row(page, "week/notes.pdf")).to_contain_text("No text was found on page 3.")
    expect(row(page, "week/torn.pdf")).to_contain_text("corrupt")
    assert_accessible(page)

    choose(page, "week/torn.pdf", "Delete")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(row(page, "week/torn.pdf")).to_have_count(0)

    choose(page, "week/notes.pdf", "Who can see it")
    page.get_by_label("Who can see it").select_option("later")
    page.get_by_label("Release date").fill("2999-03-01T09:00")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(row(page, "week/notes.pdf")).to_contain_text("From Mar 1, 2999")

    page.get_by_label("Who can see what you add").select_option("staff")
    page.evaluate(DROP)
    expect(page.get_by_role("alert")).to_contain_text("plot.png: .png files are not supported")
    expect(row(page, "key.md")).to_contain_text("Staff only")
    run_pending(site)
    visit(school.student, MATERIALS)
    expect(page.get_by_text("when your teacher releases them")).to_be_visible()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file name that is not UTF-8")
def test_a_dragged_folder_is_added_though_one_file_cannot_be_opened(visit, school, tmp_path):
    folder = tmp_path / "term"
    (folder / "week 1").mkdir(parents=True)
    (folder / "week 1/notes.md").write_text("A limit is a value.")
    (folder / os.fsdecode(b"caf\xe9.md")).write_text("Not a name that a browser can open.")
    for number in range(110):  # more than a browser lists at once
        (folder / f"{number}.png").touch()
    page = visit(school.teacher, MATERIALS)
    expect(page.get_by_text("No materials yet")).to_be_visible()
    browser = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 300, "data": dragged})
    expect(page.get_by_text("1 file received. 110 files skipped")).to_be_visible()
    expect(row(page, "term/week 1/notes.md")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("This file could not be opened")


def test_a_student_on_a_phone_searches_and_reads_the_marked_page(page, visit, site, school):
    add_material(site, school.course.id, "notes.pdf", BOOK, build=False)
    page.set_viewport_size(PHONE)
    visit(school.student, MATERIALS)
    page.get_by_role("searchbox").fill("What is a tangent?")
    result = page.get_by_role("link", name="notes.pdf, page 2")
    expect(result).to_be_visible()
    assert_accessible(page)
    result.click()
    mark = page.get_by_test_id("marked-passage")
    expect(mark).to_be_in_viewport()
    sheet = page.get_by_role("img", name="Page 2").bounding_box()
    assert (mark.bounding_box()["y"] - sheet["y"]) / sheet["height"] == pytest.approx(
        0.57, abs=0.02
    )
    assert_accessible(page)
    page.go_back()
    result.click()

    page.get_by_role("tab", name="Text").click()
    expect(mark).to_contain_text("touches a curve")
    page.get_by_role("button", name="Previous page").press("Enter")
    expect(page.get_by_text("A limit is the value")).to_be_visible()
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("link", name="Tangents").click()
    expect(mark).to_contain_text("touches a curve")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_passages_address_opens_it_until_its_file_is_hidden(visit, site, school):
    text = "# Rules\n\nRead this.\n\n# Powers\n\nThe derivative of $x^2$ is <b>$2x$</b>."
    _, powers = add_material(site, school.course.id, "rules.md", text, build=False)
    page = visit(school.student, f"/c/calculus/passages/{powers.id}")
    expect(page.get_by_test_id("marked-passage").locator(".katex")).to_have_count(2)
    assert_accessible(page)
    file = f"/courses/calculus/materials/{powers.document_id}"
    school.teacher.api.ok("PATCH", file, json={"staff_only": True})
    page.reload()
    expect(page.get_by_text("This is not available")).to_be_visible()


def test_an_admin_chooses_a_hosted_embedding_model(visit, site, school, scripted_model):
    add_material(site, school.course.id, "notes.pdf", BOOK, build=False)
    page = visit(school.admin, "/admin/settings")
    section = page.get_by_role("region", name="Embedding model")
    section.get_by_label("Where it runs").select_option("hosted")
    section.get_by_label("Name of the embedding model").fill("small")
    section.get_by_label("Embedding server").fill(scripted_model.url)
    section.get_by_role("button", name="Test and save").click()
    expect(section).to_contain_text("0 of 1 file embedded")
    assert_accessible(page)
    run_pending(site)
    expect(section.get_by_role("progressbar")).to_have_count(0)
