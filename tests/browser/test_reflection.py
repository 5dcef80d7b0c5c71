from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.reflection import ANSWERS, ITEM, Reflector


def reply(page, message=None, button="Send"):
    log = page.get_by_role("log", name="Messages")
    expect(log.get_by_role("article").first).to_be_visible()
    expect(log).to_have_attribute("aria-busy", "false")
    turns = log.get_by_role("article").count()
    if message:
        page.get_by_role("textbox", name="Your message").fill(message)
    page.get_by_role("button", name=button, exact=True).click()
    expect(log.get_by_role("article")).to_have_count(turns + 1)
    expect(log).to_have_attribute("aria-busy", "false")
    return log.get_by_role("article").last


def test_two_weeks_in_a_row_the_second_on_a_shared_phone(school, visit):
    page = visit(school.student, "/c/calculus/reflect")
    page.get_by_role("button", name="Start reflecting").click()
    stage = page.get_by_role("list", name="Stages").locator("[aria-current=step]")
    reply(page, ANSWERS["goals"])
    expect(stage).to_have_text("Goals")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Carry on").click()
    for name in ("Plan", "Adapting", "Motivation", "Evaluation", "Next step"):
        reply(page, button="Skip")
        expect(stage).to_have_text(name)
    expect(reply(page, ANSWERS["commit"])).to_contain_text(ITEM)
    assert_accessible(page)
    reply(page, "no")
    page.get_by_role("link", name="Back to Reflect").click()

    page.set_viewport_size(PHONE)
    expect(page.get_by_role("region", name="Past reflections")).to_contain_text(ITEM)
    page.get_by_label("This is a shared device").check()
    assert_accessible(page)
    page.get_by_role("button", name="Start reflecting").click()
    expect(page.get_by_role("log", name="Messages")).to_contain_text(ITEM)
    reply(page, ANSWERS["last_time"])
    page.clock.install()
    reply(page, button="Finish early")
    expect(page.get_by_text("you will be signed out")).to_be_visible()
    assert_accessible(page)
    page.clock.run_for(21_000)
    page.wait_for_url("**/sign-in*")
    assert school.student.api.get("/me").status_code == 401


def test_a_coach_sets_up_a_team_follows_it_and_has_replies_coded(school, visit):
    page = visit(school.teacher, "/c/calculus/teams?tab=setup")
    page.get_by_role("button", name="Add a team").click()
    page.get_by_label("Name").fill("Gears")
    for box in ("Tuesday", "Sofia Lindqvist", "Short form"):
        page.get_by_label(box).check()
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Meets on Tuesdays")).to_be_visible()
    Reflector(school.student).go_to()

    for tab, words in [
        ("This week", "1 of 2 students reflected"),
        ("Action items", ITEM),
        ("Themes", "Task and goals"),
        ("Coding", "Blind sheet"),
    ]:
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("tabpanel")).to_contain_text(words)
        assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Blind sheet").click()
    sheet = download.value.path().read_bytes().replace(b",,,,,,\r\n", b",,thin,,,,\r\n")
    page.get_by_label("Coder").fill("Ann")
    file = {"name": "ann.csv", "mimeType": "text/csv", "buffer": sheet}
    page.get_by_label("Coded sheet").set_input_files(file)
    page.get_by_role("button", name="Upload").click()
    expect(page.get_by_role("table", name="Agreement of Ann and the reader")).to_contain_text(
        "0.00"
    )

    page.get_by_role("tab", name="This week").click()
    page.get_by_role("table", name="Who has reflected").get_by_role("link").click()
    expect(page.get_by_text(ANSWERS["goals"]).first).to_be_visible()
