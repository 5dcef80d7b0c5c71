import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import select

from chalkmark.core.columns import now
from chalkmark.core.tables import PendingEvent
from chalkmark.dialogue import conversations
from chalkmark.dialogue.kinds import register
from chalkmark.dialogue.runner import Runner
from chalkmark.dialogue.tables import Turn
from chalkmark.wiring import open_site
from tests.dialogue.counting import COUNTING, Chat
from tests.support.scripted_model import Reply


@pytest.fixture
def chat(school):
    return Chat(school.student)


@pytest.fixture
def model(site, scripted_model):
    scripted_model.use(site)
    return scripted_model


@pytest.fixture
def go_on(model):
    """The model writes one sentence, then waits for this to be set."""
    event = threading.Event()
    model.say(Reply("First part. Second part.", hold_after=3, release=event))
    return event


def wait_for_thread(site, turn):
    while (turn["id"], turn["attempt"]) in site.part(Runner)._attempts:
        time.sleep(0.01)


def test_state_and_messages_persist_and_each_turn_is_announced(site, chat):
    replies = [chat.ask(message)["reply"] for message in ("One", "Two")]
    assert replies == ["Turn 1 [^1].", "Turn 2 [^1]."]
    assert [(turn["message"], turn["status"]) for turn in chat.turns()] == [
        ("One", "done"),
        ("Two", "done"),
    ]
    with site.db.read() as db:
        events = db.scalars(select(PendingEvent).filter_by(kind="dialogue.turn_finished"))
        assert {event.payload["turn_id"] for event in events} == {t["id"] for t in chat.turns()}


def test_a_kind_keeps_its_records_once_a_turn_and_may_speak_first(site, school, chat, model):
    kept = []

    def keep(db, turn, state, move):
        kept.append((turn.number, state.turns))

    register(replace(COUNTING, name="keeping", keep=keep, begun_by_message=False))
    assert Chat(school.student, "keeping").post("Hello").status_code == 422
    with site.db.write() as db:
        db.add(new := conversations.new_conversation(school.student.member, "keeping", "Title"))
        db.flush()
        db.add(first := Turn(conversation_id=new.id, number=0, message="", state_before={}))
    model.say("Welcome. Ready?", "Good. Go on.")
    site.part(Runner).run(first)
    chat.id = new.id
    chat.ask("Yes")
    assert kept == [(0, 1), (1, 2)]
    assert model.requests[1].messages[:-1] == [("user", "Begin."), ("assistant", "Welcome. Ready?")]


def test_history_is_the_last_twenty_messages(site, chat, scripted_model):
    for number in range(12):
        chat.ask(f"Message {number}")
    scripted_model.use(site)
    chat.ask("Last")
    history = scripted_model.requests[0].messages[:-1]
    assert len(history) == 20
    assert history[:2] == [("user", "Message 2"), ("assistant", "Turn 3.")]


def test_a_dropped_connection_loses_nothing(chat, go_on):
    turn = chat.send("Hello")
    assert chat.first_words(turn)["reply"] == "First part. "
    assert chat.turns()[0]["reply"] == "First part. "
    go_on.set()
    assert chat.finish(turn)["reply"] == "First part. Second part."


def test_a_double_click_makes_one_message(chat, model):
    for _ in range(2):
        with ThreadPoolExecutor(4) as pool:
            key = f"key-{chat.id}"
            turns = list(pool.map(lambda _, key=key: chat.post("Hi", key=key).json(), range(4)))
        assert len({turn["id"] for turn in turns}) == 1
        chat.id = chat.finish(turns[0])["conversation_id"]
    assert len(chat.turns()) == len(model.requests) == 2
    assert len(chat.api.ok("GET", f"{chat.course}/conversations?kind=counting")) == 1


def test_two_students_may_use_the_same_key(school, chat):
    assert chat.send("Mine", key="k")["id"] != Chat(school.classmate).send("Theirs", key="k")["id"]


def test_a_second_tab_must_wait_for_the_reply(chat, go_on):
    chat.send("Hello")
    response = chat.post("Again")
    assert (response.status_code, len(chat.turns())) == (409, 1)
    assert "still replying" in response.text


def test_stop_from_another_process_keeps_what_was_said(site, school, chat, go_on):
    turn = chat.first_words(chat.send("Hello"))
    with open_site(site.settings) as elsewhere, elsewhere.db.write() as db:
        conversations.stop(db, db.get(Turn, turn["id"]))
    wait_for_thread(site, turn)
    (stopped,) = school.teacher.api.ok("GET", f"{chat.course}/transcripts/{chat.id}")["turns"]
    assert (stopped["status"], stopped["reply"]) == ("stopped", "First part. ")
    assert stopped["trace"]["calls"][0]["model"] == "openai:scripted"


def test_a_stopped_attempt_cannot_write_over_its_retry(site, chat, model, go_on):
    turn = chat.first_words(chat.send("Hello"))
    chat.act(turn, "stop")
    model.say("Fresh start.")
    retried = chat.finish(chat.act(turn, "retry"))
    go_on.set()
    wait_for_thread(site, turn)
    assert chat.turns() == [retried]
    assert (retried["reply"], retried["attempt"]) == ("Fresh start.", 2)


def test_a_retry_starts_from_the_state_before_the_turn(chat):
    first, second = chat.ask("One"), chat.ask("Two")
    assert chat.finish(chat.act(second, "retry"))["reply"] == "Turn 2 [^1]."
    assert chat.api.post(f"{chat.course}/turns/{first['id']}/retry").status_code == 409


def test_a_turn_whose_process_died_can_be_retried(site, school, chat):
    member = school.student.member
    new = conversations.new_conversation(member, "counting", "Hello")
    saved, _ = conversations.save_message(site, member, new, "Hello", None)
    chat.id = saved.conversation_id
    assert chat.turns()[0]["status"] == "running"
    with site.db.write() as db:
        db.get(Turn, saved.id).alive_at = now() - 2 * conversations.SILENCE
    (turn,) = chat.turns()
    assert (turn["status"], turn["message"]) == ("interrupted", "Hello")
    assert chat.finish(chat.act(turn, "retry"))["reply"] == "Turn 1 [^1]."


def test_shutting_down_marks_a_running_turn_as_interrupted(site, school, chat, go_on):
    member = school.student.member
    with open_site(site.settings) as elsewhere:
        new = conversations.new_conversation(member, "counting", "Hello")
        saved, _ = conversations.save_message(elsewhere, member, new, "Hello", None)
        elsewhere.part(Runner).start(saved)
        chat.first_words({"id": saved.id})
    ended = chat.finish({"id": saved.id})
    assert (ended["status"], ended["reply"]) == ("interrupted", "First part. ")


def test_deleting_a_conversation_in_mid_reply(site, chat, go_on):
    turn = chat.first_words(chat.send("Hello"))
    chat.api.ok("DELETE", f"{chat.course}/conversations/{chat.id}")
    go_on.set()
    wait_for_thread(site, turn)
    with site.db.read() as db:
        assert db.scalars(select(Turn)).all() == []


@pytest.mark.parametrize(
    ("message", "more", "status", "words"),
    [
        (" \n", {}, 422, "empty"),
        ("x" * 20_001, {}, 413, "20,000"),
        ("Hi", {"kind": "?"}, 422, "kinds"),
    ],
    ids=["empty", "long", "kind"],
)
def test_bad_messages_are_refused_by_name(chat, message, more, status, words):
    response = chat.post(message, **more)
    assert response.status_code == status
    assert words in response.text
    assert chat.api.ok("GET", f"{chat.course}/conversations?kind=counting") == []


def test_odd_characters_are_saved(chat, model):
    assert chat.ask("a\0b 𝜃 {{ 7 * 7 }}")["status"] == "done"
    assert "𝜃 {{ 7 * 7 }}" in model.requests[0].user


def test_the_model_never_sees_the_roster_and_its_tokens_are_counted(school, chat, model):
    model.say("Hello Name1.", "Yes.")
    chat.ask("I'm Sofia (sofia@school.example). Max Tan says tan x = 2.")
    chat.ask("Is Theresa Okafor right?")
    requests = model.requests + model.screenings
    sent = str([request.body for request in requests])
    assert not any(word in sent for word in ("ofia", "Max", "Okafor", school.student.user.id))
    assert "tan x = 2" in sent
    assert chat.turns()[0]["reply"] == "Hello Sofia."
    (line,) = school.admin.api.ok("GET", "/models/usage")
    assert (line["course"], line["name"], line["calls"]) == ("calculus", "Sofia Lindqvist", 4)
    assert line["input_tokens"] == sum(request.tokens for request in requests)


def test_the_inspector(school, chat, model):
    model.say("It is 42.", "Try it [S1].")
    chat.ask("100% stuck")
    staff = school.assistant.api
    searches = [
        staff.ok("GET", f"{chat.course}/transcripts", params={"search": s})
        for s in ("lindq", "0% s", "s%k")
    ]
    assert [len(found) for found in searches] == [1, 1, 0]
    trace = staff.ok("GET", f"{chat.course}/transcripts/{chat.id}")["turns"][0]["trace"]
    assert trace["move"] == {"turns": 1}
    assert [source["page"] for source in trace["sources"]] == [3, 7, 9, 11]
    assert [result["guard"] for result in trace["guard_results"]] == ["secret"]
    screening, *drafts = trace["calls"]
    assert (screening["task"], len(drafts)) == ("safety.screen", 2)
    assert set(trace["seconds"]) == {"screen", "read", "decide", "say"}
    assert "It is 42" not in str(chat.turns())
    elsewhere = school.other_teacher.api.get(f"/courses/history/transcripts/{chat.id}")
    assert elsewhere.status_code == 404
