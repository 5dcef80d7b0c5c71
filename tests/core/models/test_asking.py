import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from pydantic import BaseModel

from chalkmark.core.columns import now
from chalkmark.core.models import (
    Endpoint,
    Image,
    ModelRole,
    ModelSetup,
    Person,
    Roster,
    Said,
    Task,
    Verbatim,
    ask,
    calls,
    save_setup,
    stream,
)
from chalkmark.core.models.usage import usage_since
from tests.support.scripted_model import Reply
from tests.support.scripted_model.server import KEY


class Sum(BaseModel):
    total: int
    note: str = ""


PROMPT = Path(__file__).parent / "prompt.md"
ADD = Task("test.add", ModelRole.REASONER, PROMPT, Sum, max_tokens=50)
TALK = Task("test.talk", ModelRole.TUTOR, PROMPT, str, max_tokens=50)
CONTEXT = {"passage": "", "question": "What is 2 + 2?"}
LOCAL = Sum(total=-1)

every_provider = pytest.mark.parametrize("provider", ["openai", "ollama", "anthropic", "google"])


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(calls, "_FIRST_PAUSE_SECONDS", 0.001)


@pytest.fixture
def model(site, scripted_model):
    scripted_model.use(site)
    return scripted_model


def add(site, context=CONTEXT, **options):
    return ask(site, ADD, context, local=lambda: LOCAL, **options)


def talk(site, context=CONTEXT, **options):
    with stream(site, TALK, context, **options) as (pieces, call):
        return "".join(pieces), call


def test_a_providers_key_in_the_environment_is_not_consent(site, scripted_model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "found")
    monkeypatch.setenv("OPENAI_BASE_URL", scripted_model.url + "/v1")
    answer = add(site)
    assert (answer.value, answer.by_model, answer.call.failure) == (LOCAL, False, None)
    assert talk(site)[0] == ""
    assert scripted_model.requests == []


@every_provider
def test_a_key_in_the_environment_is_never_sent(site, scripted_model, monkeypatch, provider):
    for name in ("OPENAI", "OLLAMA", "ANTHROPIC", "GOOGLE"):
        monkeypatch.setenv(f"{name}_API_KEY", "found-lying-about")
    endpoint = Endpoint(provider=provider, name="scripted", url=scripted_model.url)
    save_setup(site, ModelSetup(endpoint))
    talk(site)
    assert "found-lying-about" not in str(scripted_model.requests[0].headers)


@every_provider
def test_typed_answer(site, scripted_model, provider):
    scripted_model.use(site, provider)
    scripted_model.say({"total": 4})
    answer = add(site, history=[Said("student", "Hello"), Said("tutor", "Hi")])
    (request,) = scripted_model.requests
    assert (answer.value.total, answer.by_model) == (4, True)
    assert answer.call.model == f"{provider}:scripted"
    assert (answer.call.input_tokens, answer.call.output_tokens) == (request.tokens, 2)
    assert request.messages == [("user", "Hello"), ("assistant", "Hi"), ("user", "What is 2 + 2?")]
    assert request.system.startswith("Answer the question.")
    assert '"total"' in request.system
    assert KEY in str(request.headers)


@every_provider
def test_a_cut_reply_is_asked_for_again_unless_it_was_being_read(site, scripted_model, provider):
    scripted_model.use(site, provider)
    cut = Reply("One two three four", cut_after=2)
    scripted_model.say(cut, "All of it", cut)
    assert ask(site, TALK, CONTEXT, local=str).value == "All of it"
    text, call = talk(site)
    assert (text, call.attempts) == ("One two", 1)
    assert call.failure


@every_provider
def test_tools_run_and_their_results_go_back(site, scripted_model, provider):
    def plus(a: int, b: int) -> int:
        """Add two numbers."""
        return a + b

    scripted_model.use(site, provider)
    bad, good = Reply(tool=("plus", {"a": "x"})), Reply(tool=("plus", {"a": 1200, "b": 34}))
    scripted_model.say(bad, good, {"total": 1234})
    assert add(site, tools=[plus]).value.total == 1234
    assert "Error" in scripted_model.requests[1].messages[-1][1]
    assert "1234" in scripted_model.requests[2].messages[-1][1]


@every_provider
def test_images_are_sent(site, scripted_model, provider):
    scripted_model.use(site, provider)
    talk(site, images=[Image(b"picture", "image/png")])
    assert "cGljdHVyZQ" in str(scripted_model.requests[0].body)


@every_provider
def test_retry_after_is_honoured(site, scripted_model, provider):
    arrivals = []

    def respond(request):
        arrivals.append(time.monotonic())
        return Reply(status=429, retry_after=0.25) if len(arrivals) == 1 else {"total": 4}

    scripted_model.use(site, provider)
    scripted_model.respond = respond
    assert add(site).call.attempts == 2
    assert arrivals[1] - arrivals[0] >= 0.25


def test_a_long_retry_after_is_honoured_without_keeping_anyone_waiting(site, model):
    model.say(Reply(status=429, retry_after=300))
    assert [add(site).value, add(site).value] == [LOCAL, LOCAL]
    assert len(model.requests) == 1


def test_json_in_a_code_fence_needs_no_repair(site, model):
    model.say('Here you are:\n```json\n{"total": 4}\n```')
    answer = add(site)
    assert (answer.value.total, answer.call.repaired) == (4, False)


@pytest.mark.parametrize("broken", ['{"total": ', '{"total": "many"}', "Four."])
def test_malformed_output_gets_one_repair(site, model, broken):
    model.say(broken, {"total": 4}, broken, broken)
    repaired, given_up = add(site), add(site)
    assert (repaired.value.total, repaired.call.repaired) == (4, True)
    assert "could not be used" in model.requests[1].user
    assert (given_up.value, given_up.by_model, len(model.requests)) == (LOCAL, False, 4)


def test_an_empty_reply_is_not_an_answer(site, model):
    model.respond = lambda request: ""
    assert ask(site, TALK, CONTEXT, local=lambda: "local").value == "local"


def test_the_callers_check_can_ask_for_the_repair(site, model):
    def even(value):
        if value.total % 2:
            raise ValueError("the total must be even")

    model.say({"total": 5}, {"total": 4})
    assert add(site, check=even).value.total == 4
    assert "must be even" in model.requests[1].user


def test_a_model_that_only_calls_tools_is_given_up_on(site, model):
    model.respond = lambda request: Reply(tool=("missing", {}))
    assert "kept calling tools" in add(site).call.failure


def test_a_request_that_is_too_long_is_sent_again_without_its_history(site, model):
    model.say(Reply("The request exceeds the context size", status=400), "Fits now")
    text, call = talk(site, history=[Said("student", "Long"), Said("tutor", "ago")])
    assert (text, call.history_dropped) == ("Fits now", True)
    assert model.requests[1].messages == [("user", "What is 2 + 2?")]
    assert model.requests[1].system == "Answer the question."


def test_a_stall_times_out_and_is_not_waited_on_twice(site, scripted_model, monkeypatch):
    monkeypatch.setattr("chalkmark.core.models.exchange._REST_IN_TIMEOUTS", 1000)
    scripted_model.use(site, timeout_seconds=0.2)
    scripted_model.say(Reply("Late", stall=60))
    answer = add(site)
    assert (answer.value, answer.call.attempts) == (LOCAL, 1)
    assert "0.2 s" in answer.call.failure
    assert add(site).call.attempts == 0


@every_provider
def test_a_refused_key_is_not_retried_or_repeated(site, scripted_model, provider):
    scripted_model.use(site, provider)
    scripted_model.say(Reply(f"Bad key {KEY}", status=401))
    call = add(site).call
    assert call.attempts == 1
    assert call.failure == "The provider refused the key (HTTP 401: Bad key [key])."


@every_provider
def test_a_server_that_is_not_running(site, provider):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        save_setup(site, ModelSetup(Endpoint(provider=provider, name="m", url=url)))
        assert "Is the server running?" in add(site).call.failure


@every_provider
@pytest.mark.parametrize(
    "body", ["<html>Welcome</html>", "data: {broken\n\n", "data: [1]\n\n", 'data: {"a": 1}\n\n']
)
def test_a_server_that_speaks_another_protocol(site, scripted_model, provider, body):
    scripted_model.use(site, provider)
    scripted_model.respond = lambda request: Reply(raw=body)
    answer = add(site)
    assert answer.value == LOCAL
    assert answer.call.failure


def test_a_dead_provider_is_left_alone(site, model):
    model.respond = lambda request: Reply(status=503)
    answers = [add(site) for _ in range(5)]
    assert len(model.requests) == 9
    assert "Not tried" in answers[-1].call.failure
    assert "503" in answers[-1].call.failure


def test_unusable_replies_do_not_count_as_an_outage(site, model):
    for _ in range(4):
        add(site)
    model.say({"total": 4})
    assert add(site).by_model


def test_each_role_can_have_its_own_model_or_none(site, scripted_model):
    small = Endpoint(provider="ollama", name="small", url=scripted_model.url)
    scripted_model.use(site, roles={ModelRole.REASONER: small, ModelRole.TUTOR: None})
    scripted_model.say({"total": 4})
    assert add(site).call.model == "ollama:small"
    assert talk(site)[1].model is None
    assert [request.model for request in scripted_model.requests] == ["small"]


def test_calls_from_many_threads_overlap(site, model):
    all_there = threading.Barrier(12, timeout=30)
    model.respond = lambda request: {"total": all_there.wait()}
    with ThreadPoolExecutor(12) as pool:
        totals = pool.map(lambda _: add(site).value.total, range(12))
    assert sorted(totals) == list(range(12))


def test_a_reader_can_leave_during_silence_and_the_call_is_counted(site, model):
    model.say(Reply("First then silence", hold_after=1))
    with stream(site, TALK, CONTEXT) as (pieces, call):
        assert next(filter(None, pieces)) == "First"
        assert next(pieces) == ""
    with site.db.read() as db:
        (usage,) = usage_since(db, now() - timedelta(hours=1))
    assert (usage.calls, usage.failures, call.failure) == (1, 0, None)


def test_people_are_hidden_from_the_model_and_restored_in_its_reply(site, model):
    roster = Roster([Person("Priya Newton")])
    context = {"passage": Verbatim("Newton found this."), "question": "Priya Newton is stuck"}
    model.say("Well done, Name1.", {"total": 1, "note": "Name1 Name2"})
    assert talk(site, context, private=roster, history=[Said("student", "I'm Priya")])[0] == (
        "Well done, Priya."
    )
    assert add(site, context, private=roster).value.note == "Priya Newton"
    assert model.requests[0].user == "Newton found this.\nName1 Name2 is stuck"
    assert "Priya" not in str(model.requests[0].body)
