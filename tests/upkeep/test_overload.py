import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.waiting import until

pytestmark = pytest.mark.sqlite

COURSE = "/courses/calculus"


@pytest.fixture
def release(site, scripted_model):
    """Until it is set, the model holds up whatever is being screened."""
    release = threading.Event()
    scripted_model.use(site)
    scripted_model.screen = lambda _request: release.wait(60) and {"concern": "none"}
    yield release
    release.set()


def is_told_to_wait(response):
    return (response.status_code, response.headers.get("Retry-After")) == (503, "5")


@pytest.mark.parametrize("setting_overrides", [{"max_replies_at_once": 1}])
def test_a_message_too_many_is_turned_away_and_pages_still_open(school, release):
    api, chats = school.classmate.api, f"{COURSE}/conversations"
    turn = school.student.api.ok("POST", chats, json={"message": "Hello"})
    assert is_told_to_wait(api.post(chats, json={"message": "Hello"}))
    assert api.ok("GET", chats) == []
    release.set()
    assert '"done"' in school.student.api.get(f"{COURSE}/turns/{turn['id']}/events").text


@pytest.mark.parametrize("setting_overrides", [{"max_requests_at_once": 1}])
def test_a_full_node_turns_requests_away_and_stays_healthy(school, server, scripted_model, release):
    api, work = school.student.api, {"problem": "Solve 2x = 6", "working": "x = 3"}
    with ThreadPoolExecutor() as pool:
        check = pool.submit(api.ok, "POST", f"{COURSE}/checks", json=work)
        until(lambda: scripted_model.screenings)
        assert is_told_to_wait(api.get("/courses"))
        assert api.get(f"{server}/health").is_success
        release.set()
        assert check.result()["status"] == "done"
    assert api.get("/courses").is_success
