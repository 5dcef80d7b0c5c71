import pytest
from playwright.sync_api import expect

from chalkmark.core.models.setup import stored_setup
from tests.support.browser import assert_accessible
from tests.support.scripted_model import Reply

pytestmark = pytest.mark.sqlite


def test_a_provider_is_tried_saved_and_counted(site, visit, school, scripted_model):
    page = visit(school.admin, "/admin/settings")
    main = page.get_by_role("group", name="Main model settings")
    main.get_by_label("Main model").select_option("OpenAI or compatible")
    main.get_by_label("Model name").fill("scripted")
    main.get_by_label("Address").fill(scripted_model.url)
    main.get_by_label("API key").fill("a-secret-key")

    scripted_model.say(Reply(status=401), {"ready": True})
    main.get_by_role("button", name="Test the connection").click()
    expect(main).to_contain_text("It did not work")
    main.get_by_role("button", name="Test the connection").click()
    expect(main).to_contain_text("It works")
    assert_accessible(page)

    page.get_by_role("button", name="Save models").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.reload()
    expect(main.get_by_label("API key")).to_have_attribute("placeholder", "A key is stored")
    expect(page.get_by_role("table", name="Tokens by course")).to_contain_text("Connection tests")
    assert stored_setup(site).default.key == "a-secret-key"
