"""SQLite's own limit stands in for a full disk, which takes leave to mount one."""

import pytest
from sqlalchemy import event

pytestmark = pytest.mark.sqlite

CARDS = "/courses/calculus/cards"


def test_a_write_is_refused_by_name_until_there_is_room(site, school):
    def allow_pages(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {most_pages}")

    def add(number):
        return api.post(CARDS, json={"front": f"Card {number}?", "back": "Long. " * 800})

    api, most_pages = school.student.api, 1
    event.listen(site.db.engine, "checkout", allow_pages)
    saved = next(number for number in range(99) if not add(number).is_success)
    refused = add(saved)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "60")
    assert "disk is full" in refused.text
    assert len(api.ok("GET", CARDS)) == saved
    most_pages = 10**6
    assert add(saved).is_success
    assert len(api.ok("GET", CARDS)) == saved + 1
