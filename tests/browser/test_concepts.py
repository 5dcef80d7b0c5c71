import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.maps import add_files, known_map, map_of, named_edges

MAP = "/c/calculus/map"


def click_node(page, node_id):
    """A canvas has no elements, so Cytoscape is asked where it drew the node."""
    canvas = page.get_by_role("img", name="Diagram of")
    place = page.wait_for_function(
        "([canvas, id]) => canvas._cyreg?.cy.getElementById(id).renderedPosition()",
        arg=[canvas.element_handle(), node_id],
    )
    canvas.click(position=place.json_value())


def choose(page, box, name):
    page.get_by_role("combobox", name=box, exact=True).fill(name[:5])
    expect(page.get_by_role("option", name=name)).to_be_visible()
    page.keyboard.press("Enter")


def test_a_student_zooms_from_topics_to_a_concept_and_its_page(site, school, visit):
    page = visit(school.student, MAP)
    expect(page.get_by_text("There is no map yet")).to_be_visible()
    ids = known_map(site, school.course.id, staff_file=True)
    page.reload()
    click_node(page, map_of(site, school.course.id).concept(ids["limit"]).topic_id)
    expect(page.get_by_role("img", name="Diagram of Functions and limits")).to_be_visible()
    click_node(page, ids["limit"])

    panel = page.get_by_role("complementary", name="Concept")
    expect(panel).to_contain_text("The limit of a function is the value")
    unlocks = panel.get_by_role("region", name="Unlocks").get_by_role("link")
    expect(unlocks).to_have_count(2)
    expect(page.get_by_role("button", name="Edit")).to_have_count(0)
    panel.get_by_role("button", name="Why derivative?").click()
    expect(panel).to_contain_text("The derivative is the limit of the slope")
    assert_accessible(page)
    panel.get_by_role("link", name="2-derivatives.md, page 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("as the chord shrinks")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="GraphML").click()
    assert download.value.suggested_filename == "course-map.graphml"

    page.get_by_role("link", name="All topics").click()
    expect(page.get_by_role("img", name="Diagram of all topics")).to_be_visible()
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").click()
    page.wait_for_url("**/map?topic=*")


def test_a_phone_opens_on_the_list_and_search_works_by_keyboard(site, school, page, visit):
    known_map(site, school.course.id)
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    visit(school.student, MAP).get_by_role("link", name="Rates").click()
    concepts = page.get_by_role("list", name="Concepts").get_by_role("link")
    expect(concepts).to_contain_text(["derivative", "chain rule"])
    assert_accessible(page)
    choose(page, "Find a concept", "continuity")
    expect(page.get_by_role("heading", name="continuity")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.sqlite
def test_a_large_diagram_opens_legibly_on_a_phone(site, school, page, visit):
    known_map(site, school.course.id)
    chapter = "# Topic {0}\n\nThis is called the {0} effect.\n\n" + "So it goes on. " * 210
    book = "\n\n".join(chapter.format(f"{a}{b}ton") for a in "bcdfg" for b in "aeiouy")
    add_files(site, school.course.id, {"book.md": book})
    page.set_viewport_size(PHONE)
    visit(school.student, MAP).get_by_role("link", name="Diagram").click()
    canvas = page.get_by_role("img", name="Diagram of all topics").element_handle()
    page.wait_for_function("canvas => canvas._cyreg?.cy.nodes('.topic').length > 30", arg=canvas)
    assert canvas.evaluate("canvas => canvas._cyreg.cy.zoom()") > 0.5
    assert canvas.evaluate("canvas => canvas._cyreg.cy.nodes().renderedBoundingBox().y1") > 0


def test_a_teacher_edits_the_map_and_is_shown_a_cycle(site, school, visit):
    ids = known_map(site, school.course.id)
    page = visit(school.teacher, f"{MAP}?concept={ids['limit']}")
    dialog = page.get_by_role("dialog")

    def menu(button, item):
        page.get_by_role("button", name=button).click()
        page.get_by_role("menuitem", name=item).click()

    def submit(action):
        dialog.get_by_role("button", name=action, exact=True).click()

    page.get_by_role("button", name="Add to “Needs”").click()
    choose(page, "Concept", "chain rule")
    submit("Link")
    expect(dialog).to_contain_text("chain rule → limit → derivative → chain rule")
    assert_accessible(page)
    dialog.get_by_label("Overrule the map").check()
    submit("Link")
    expect(page.get_by_role("region", name="Needs")).to_contain_text("chain rule")
    page.get_by_role("button", name="Remove the link with function").click()
    expect(page.get_by_role("region", name="Needs")).not_to_contain_text("function")

    menu("Edit concept", "Rename or move")
    dialog.get_by_label("Name").fill("limiting value")
    submit("Save")
    expect(page.get_by_role("heading", name="limiting value")).to_be_visible()
    assert ("chain rule", "limiting value") in named_edges(map_of(site, school.course.id))

    menu("Edit concept", "Merge into another")
    choose(page, "Concept", "continuity")
    submit("Merge")
    expect(page.get_by_role("img", name="Diagram of continuity")).to_be_visible()
    menu("Edit concept", "Delete")
    submit("Delete")
    expect(page.get_by_role("complementary", name="Concept")).to_have_count(0)
    menu("Edit map", "Deleted and merged")
    dialog.get_by_role("button", name="Restore continuity").click()
    expect(dialog).to_contain_text("Merged into continuity")
    page.keyboard.press("Escape")

    menu("Edit map", "Add a concept")
    dialog.get_by_label("Name").fill("chord")
    submit("Add")
    expect(page.get_by_role("heading", name="chord")).to_be_visible()
