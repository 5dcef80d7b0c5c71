"""Each kind of person follows the demo's links, to one instance of every page that they reach."""

import sys

import pytest

from chalkmark.app import API
from tests.support.browser import PHONE
from tests.support.crawling import Crawler
from tests.support.demo import running_demo, signed_in
from tests.support.waiting import until

pytestmark = pytest.mark.soak

SCREENS = {
    "dark-phone": {"viewport": PHONE, "has_touch": True, "color_scheme": "dark"},
    "desktop": {"viewport": {"width": 1280, "height": 860}},
}
# Pages more than one link from home, so that a walk which stops short fails.
FAR_PAGES = {
    "student": {"check/:id", "homework/:id", "materials/:id", "reflect/:id"},
    "teacher and admin": {"inspector/:id", "bank/:id", "routines/:name", "admin/subjects/:name"},
    "researcher": {"research/:id", "research/new"},
}


@pytest.fixture(scope="module")
def links(tmp_path_factory):
    home = tmp_path_factory.mktemp("demo") / "home"
    with running_demo([sys.executable, "-m", "chalkmark"], home) as links:
        with signed_in(links["teacher"]) as api:
            # The simulation ends by assigning a lesson.
            until(lambda: api.get("/courses/calculus/class/tasks").json(), seconds=600)
        yield links | {"teacher and admin": links["teacher"]}


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("person", FAR_PAGES)
def test_no_page_has_a_serious_fault(browser, links, person, screen):
    link = links[person]
    with browser.new_context(base_url=link, reduced_motion="reduce", **SCREENS[screen]) as context:
        crawler = Crawler(context.new_page())
        crawler.walk("/sign-in", "/join")
        context.request.get(link)
        me = context.request.get(f"{API}/me").json()
        own_record = [f"/admin/users/{me['id']}"] if me["is_admin"] else []
        crawler.walk("/courses", "/account", *own_record)  # Menus lead to these.
    assert not crawler.faults, "\n".join(crawler.faults)
    assert FAR_PAGES[person] <= crawler.reached
