import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from chalkmark.core.turnstile import Turnstile
from tests.support.waiting import until

pytestmark = pytest.mark.sqlite

COURSE = "/courses/calculus"
HELLO = {"message": "Hello"}
DISCLOSURE = "i am being bullied"
WORK = {"problem": "Solve 2x = 6", "working": "x = 3"}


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
    turn = school.student.api.ok("POST", chats, json=HELLO)
    assert is_told_to_wait(api.post(chats, json=HELLO))
    assert api.ok("GET", chats) == []
    release.set()
    assert '"done"' in school.student.api.get(f"{COURSE}/turns/{turn['id']}/events").text


@pytest.mark.parametrize("setting_overrides", [{"max_requests_at_once": 1}])
def test_a_full_node_turns_requests_away_and_stays_healthy(school, server, scripted_model, release):
    api = school.student.api
    with ThreadPoolExecutor() as pool:
        check = pool.submit(api.ok, "POST", f"{COURSE}/checks", json=WORK)
        until(lambda: scripted_model.screenings)
        assert is_told_to_wait(api.get("/courses"))
        assert api.get(f"{server}/health").is_success
        release.set()
        assert check.result()["status"] == "done"
    assert api.get("/courses").is_success


@pytest.fixture
def full(site, school, release):
    """The node's one place is taken. Gives the classmate's earlier, finished turn."""
    release.set()
    api = school.classmate.api
    earlier = api.ok("POST", f"{COURSE}/conversations", json={"message": "Hi", "key": "first"})
    api.get(f"{COURSE}/turns/{earlier['id']}/events")
    release.clear()
    until(lambda: school.student.api.post(f"{COURSE}/conversations", json=HELLO).is_success)
    return earlier


@pytest.mark.parametrize("setting_overrides", [{"max_replies_at_once": 1}])
def test_a_full_node_starts_no_turn_by_any_route_but_answers_a_resend(school, full):
    api = school.classmate.api
    assert is_told_to_wait(api.post(f"{COURSE}/turns/{full['id']}/retry"))
    assert is_told_to_wait(api.post(f"{COURSE}/runs", json={"routine": "practice"}))
    assert is_told_to_wait(api.post(f"{COURSE}/reflections"))
    again = api.ok("POST", f"{COURSE}/conversations", json={"message": "Hi", "key": "first"})
    assert (again["id"], again["status"], again["attempt"]) == (full["id"], "done", 1)
    assert api.ok("GET", f"{COURSE}/runs") == []


@pytest.mark.parametrize("setting_overrides", [{"max_replies_at_once": 1}])
def test_a_student_at_risk_is_not_turned_away(school, full):
    api, path = school.classmate.api, f"{COURSE}/conversations/{full['conversation_id']}/turns"
    assert is_told_to_wait(api.post(path, json=HELLO))
    turn = api.ok("POST", path, json={"message": DISCLOSURE})
    assert '"done"' in api.get(f"{COURSE}/turns/{turn['id']}/events").text
    assert len(school.teacher.api.ok("GET", "/safety/incidents")) == 1
    assert api.post(path, json={"message": "not really"}).status_code == 201


@pytest.mark.parametrize("setting_overrides", [{"max_requests_at_once": 1}])
def test_nor_when_every_thread_is_busy(school, scripted_model, release):
    with ThreadPoolExecutor() as pool:
        pool.submit(school.student.api.post, f"{COURSE}/checks", json=WORK)
        until(lambda: scripted_model.screenings)
        sent = school.classmate.api.post(f"{COURSE}/conversations", json={"message": DISCLOSURE})
        release.set()
    assert sent.status_code == 201


def test_nor_when_a_check_would_have_to_wait(site, school):
    site.part(Turnstile)._longest_line = 0
    api, checks = school.student.api, f"{COURSE}/checks"
    assert is_told_to_wait(api.post(checks, json=WORK))
    assert api.post(checks, json=WORK | {"working": DISCLOSURE}).status_code == 428
    assert is_told_to_wait(api.post(checks, json=WORK | {"working": DISCLOSURE}))
    assert len(school.teacher.api.ok("GET", "/safety/incidents")) == 1
