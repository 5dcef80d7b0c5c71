"""Follows the browser app's links to one instance of each page, and notes what is wrong there."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import violations

FEATURES = Path(__file__).parents[2] / "web/src/features"
DEAD_ENDS = re.compile("may be mistyped|is not open to you|could not be shown|This did not load")


def declared_routes():
    """The most literal first, as the router ranks them."""
    sources = (file.read_text("utf-8") for file in FEATURES.glob("*/feature.tsx"))
    routes = {route for source in sources for route in re.findall(r'path: "(.+?)"', source)}
    return sorted(routes, key=lambda route: (route.count(":"), route))


def route_of(address, routes):
    path = re.sub(r"^/c/[^/]+", "", urlsplit(address).path)
    for route in routes:
        pattern = re.sub(r"/:\w+(\??)", r"(/[^/]+)\1", f"/{route}")
        if re.fullmatch(pattern, path):
            return route
    return None


class Crawler:
    def __init__(self, page):
        self.page, self.routes = page, declared_routes()
        self.reached, self.faults, self._loading = set(), [], set()
        page.on("pageerror", lambda error: self._note(error.message))
        page.on("console", lambda line: "Content Security" in line.text and self._note(line.text))
        page.on("request", self._begin)
        page.on("requestfinished", lambda request: self._loading.discard(request))
        page.on("requestfailed", lambda request: self._loading.discard(request))

    def walk(self, *addresses):
        waiting = list(addresses)
        while waiting:
            address = waiting.pop(0)
            route = route_of(address, self.routes)
            if route is None or route in self.reached:
                continue
            self.page.goto(address)
            waiting += self._inspect()
            self.reached |= {route, route_of(self.page.url, self.routes)}
            tabs = self.page.get_by_role("tab")
            for name in tabs.all_inner_texts()[1:]:
                if (tab := tabs.filter(has_text=name).first).is_visible():
                    tab.click()
                    waiting += self._inspect()

    def _begin(self, request):
        if request.is_navigation_request():
            self._loading.clear()  # What the last page left unfinished may never be reported.
        self._loading.add(request)

    def _inspect(self):
        """Returns the page's links."""
        page = self.page
        self._settle()
        for fault in violations(page):
            if fault["impact"] in ("serious", "critical"):
                self._note(f"{fault['id']}: {fault['nodes'][0]['html'][:200]}")
        width = page.evaluate("document.documentElement.scrollWidth")
        if width > page.viewport_size["width"]:
            self._note(f"It is {width} pixels wide.")
        for dead_end in page.get_by_text(DEAD_ENDS).all_inner_texts():
            self._note(dead_end)
        return page.locator("a[href^='/']").evaluate_all("links => links.map(a => a.href)")

    def _settle(self):
        expect(self.page.get_by_role("heading", level=1).first).to_be_attached()
        quiet = 0
        while quiet < 3:
            self.page.wait_for_timeout(100)
            quiet = 0 if self._loading else quiet + 1
        expect(self.page.get_by_text("Loading…")).to_have_count(0)

    def _note(self, fault):
        self.faults.append(f"{self.page.url}: {fault}")
