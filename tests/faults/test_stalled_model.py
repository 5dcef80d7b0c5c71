"""The model takes each call and then says nothing."""

import json

import pytest
from sqlalchemy import select

from chalkmark.dialogue.tables import Turn
from tests.support.maps import known_map
from tests.support.scripted_model import Reply

pytestmark = pytest.mark.sqlite

COURSE = "/courses/calculus"


def last_event(api, path):
    lines = api.get(f"{path}/events").text.splitlines()
    return json.loads([line for line in lines if line.startswith("data: ")][-1][6:])


@pytest.fixture(params=["screen", "respond"])
def api(site, school, scripted_model, request):
    """The stall begins at the safety screen, or at the call after it."""
    known_map(site, school.course.id)
    scripted_model.use(site, timeout_seconds=0.5)
    setattr(scripted_model, request.param, lambda _: scripted_model.closing.wait() and Reply())
    if request.param == "screen":
        scripted_model.respond = scripted_model.screen
    return school.student.api


def test_a_message_sent_again_meanwhile_gets_one_reply_from_the_course(site, api):
    body = {"message": "What is continuity?", "key": "once"}
    first, again = (api.ok("POST", f"{COURSE}/conversations", json=body) for _ in range(2))
    assert first["id"] == again["id"]
    turn = last_event(api, f"{COURSE}/turns/{first['id']}")
    assert turn["status"] == "done"
    assert "limit equals its value" in json.dumps(turn)
    with site.db.read() as db:
        assert db.scalars(select(Turn.attempt)).all() == [1]


def test_a_check_is_judged_by_algebra(api):
    work = {"problem": "Solve 2x = 6", "working": "x = 4", "depth": "thorough"}
    check = api.ok("POST", f"{COURSE}/checks", json=work)
    check = last_event(api, f"{COURSE}/checks/{check['id']}")
    assert (check["status"], check["result"]["verdict"]) == ("done", "incorrect")
