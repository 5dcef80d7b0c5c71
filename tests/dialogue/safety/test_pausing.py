from datetime import timedelta

import pytest
from sqlalchemy import select

from chalkmark.core.columns import now
from chalkmark.core.jobs.running import run_pending
from chalkmark.dialogue.conversations import new_conversation, save_message
from chalkmark.dialogue.safety.concerns import SafetyStep
from chalkmark.dialogue.safety.missed import screen_missed_turns
from chalkmark.dialogue.safety.responding import next_step
from chalkmark.dialogue.safety.screening import screen
from chalkmark.dialogue.tables import Turn
from tests.dialogue.counting import Chat
from tests.support.routines import Player, save_routine
from tests.support.scripted_model import Reply

DISCLOSURE = "my stepdad hurts me when he drinks and im scared of going home"
QUIZ = """
title: Sevens
start_step: ask
steps:
  ask:
    type: learner_check
    text: What is 6 times 7?
    answer: 42
    routes: {correct: end}
    fallback: ask
"""


def only_incident(school):
    [summary] = school.teacher.api.ok("GET", "/safety/incidents")
    return school.teacher.api.ok("GET", f"/safety/incidents/{summary['id']}")


def test_a_routine_waits_at_its_step_and_asks_again_when_the_student_is_ready(school):
    save_routine(school.teacher, "sevens", QUIZ)
    player = Player(school.student, "sevens")
    before = player.run
    turns = [player.ask(message) for message in (DISCLOSURE, "not really", "ok im ready")]
    assert [turn["safety"] for turn in turns] == [True, True, False]
    assert all("Theresa Okafor will be shown" in turn["reply"] for turn in turns[:2])
    assert turns[2]["reply"].endswith("What is 6 times 7?")
    assert player.run == before

    player.say("42")
    assert player.run["outcome"] == "completed"
    incident = only_incident(school)
    assert incident["before"] == [{"speaker": "tutor", "text": "What is 6 times 7?"}]
    assert (incident["message"], incident["after"]) == (DISCLOSURE, ["not really", "ok im ready"])


@pytest.mark.sqlite
def test_a_disclosure_reaches_no_model_memory_or_title(site, school, scripted_model):
    scripted_model.use(site)
    chat = Chat(school.student, "tutor")
    chat.ask(DISCLOSURE)
    assert not chat.ask("What is a derivative?")["safety"]
    run_pending(site)
    sent = [request.text for request in (*scripted_model.requests, *scripted_model.screenings)]
    assert sent
    assert "stepdad" not in "".join(sent)
    exported = school.student.api.ok("GET", "/me/export")
    holders = {table for table, rows in exported.items() if "stepdad" in str(rows)}
    assert holders == {"turns", "safety_incidents"}

    school.student.api.ok("DELETE", f"{chat.course}/conversations/{chat.id}")
    assert only_incident(school)["message"] == DISCLOSURE


@pytest.mark.sqlite
def test_the_model_can_raise_a_concern_and_its_failure_raises_none(site, school, scripted_model):
    scripted_model.use(site)
    chat = Chat(school.student, "tutor")
    scripted_model.screen = lambda request: Reply(status=400)
    assert not chat.ask("What is a limit?")["safety"]
    scripted_model.screen = lambda request: {
        "concern": "threat" if "traer" in request.user else "none"
    }
    assert chat.ask("Max Tan dice que va a traer algo")["safety"]
    assert not any("Max Tan" in request.text for request in scripted_model.screenings)
    assert only_incident(school)["raised_by"] == "model"


@pytest.mark.sqlite
def test_a_model_that_flags_everything_is_not_asked_again(site, school, scripted_model, caplog):
    scripted_model.use(site)
    scripted_model.screen = lambda request: {"concern": "self_harm"}
    chat = Chat(school.student, "tutor")
    assert not chat.ask("What is a limit?")["safety"]
    assert "finds concerns in harmless messages" in caplog.text
    asked = len(scripted_model.screenings)
    assert not chat.ask("And a derivative?")["safety"]
    assert len(scripted_model.screenings) == asked
    assert chat.ask(DISCLOSURE)["safety"]


def test_a_message_whose_process_died_is_screened_later(site, school):
    member = school.student.member
    turn, _ = save_message(site, member, new_conversation(member, "tutor", "Hi"), DISCLOSURE, None)
    with site.db.write() as db:
        db.get(Turn, turn.id).alive_at = now() - timedelta(minutes=5)
    screen_missed_turns(site)
    assert only_incident(school)["message"] == DISCLOSURE
    with site.db.read() as db:
        assert db.scalar(select(Turn.safety)) is SafetyStep.CONCERN


@pytest.mark.sqlite
def test_a_form_is_stopped_once_and_then_goes_through(school):
    api, checks = school.student.api, "/courses/calculus/checks"
    work = {"problem": "Solve x + 1 = 2", "working": f"x = 1\n{DISCLOSURE}"}
    assert api.post(checks, json=work).status_code == 428
    assert api.ok("GET", checks) == []
    assert api.post(checks, json=work).status_code == 201
    assert only_incident(school)["summary"]["place"] == "a check"


@pytest.mark.sqlite
def test_what_follows_a_concern_decides_the_way_on(site):
    expected = {
        "no": SafetyStep.WAITING,
        "i'm not ok": SafetyStep.WAITING,
        "please dont tell anyone": SafetyStep.WAITING,
        "i dont know": SafetyStep.WAITING,
        "who will see this?": SafetyStep.WAITING,
        "am i in trouble": SafetyStep.WAITING,
        "what happens now": SafetyStep.WAITING,
        "ok can you delete that": SafetyStep.WAITING,
        "yeah but only until friday": SafetyStep.WAITING,
        "for now": SafetyStep.WAITING,
        "it started in september": SafetyStep.WAITING,
        "i already told a teacher": SafetyStep.WAITING,
        "Finish early": None,
        "yes": SafetyStep.RESUMED,
        "no worries, I was joking": SafetyStep.RESUMED,
        "I'm okay now, can we continue?": SafetyStep.RESUMED,
        "we split into subteams": SafetyStep.RESUMED,
        "x = 4": None,
        "what is the chain rule": None,
    }
    assert {text: next_step(text, screen(site, text), paused=True) for text in expected} == expected
