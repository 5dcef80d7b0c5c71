"""Questions, with and without a model, and what they leave in the learner record."""

import pytest
from sqlalchemy import select

from chalkmark.core.jobs.running import run_pending
from chalkmark.learners.evidence import record
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from chalkmark.learners.tables import Evidence, Memory
from tests.dialogue.counting import Chat
from tests.support.maps import add_files


def fail_at(site, person, concept_id):
    with site.db.write() as db:
        for key in "abc":
            slip = Observation(
                source=EvidenceSource.EXERCISE, key=key, concept_ids=[concept_id], outcome=0
            )
            record(db, Learner.of(person.member), slip)


def rows(site, table):
    with site.db.read() as db:
        return db.scalars(select(table)).all()


@pytest.mark.sqlite
def test_each_message_takes_its_route(chat, traces):
    routes = {
        "What is a limit?": "retrieve",
        "teach me the chain rule": "teach",
        "2x+1=7\n2x=6\nx=3": "check",
        "make me a study plan": "roadmap",
        "yes": "confirm",
        "lol": "unknown",
    }
    for message in routes:
        assert chat.ask(message)["status"] == "done"
    assert [trace["move"]["route"] for trace in traces(chat)] == list(routes.values())


@pytest.mark.sqlite
def test_teaching_offers_the_lesson(chat, concepts):
    turn = chat.ask("teach me the chain rule")
    assert "one formula inside another" in turn["reply"]
    assert turn["offers"][0]["path"].endswith(f"lesson?concept={concepts['chain rule']}")


@pytest.mark.sqlite
def test_text_that_follows_a_list_of_goals_is_quoted_and_the_goals_are_not(site, school, chat):
    goals = "## Learning objectives\n\n- State what a secant is, and draw a secant of any curve.\n"
    body = "\nA secant is a line that passes through two points of a curve.\n"
    add_files(site, school.course.id, {"3.md": f"# Secants\n\n{goals}{body}"})
    reply = chat.ask("What is a secant?")["reply"]
    assert "two points" in reply
    assert "draw" not in reply


@pytest.mark.sqlite
def test_a_course_with_no_materials(school):
    reply = Chat(school.other_student, kind="tutor").ask("What is a treaty?")["reply"]
    assert reply.startswith("This course has no materials")


def test_a_staff_only_file_reaches_no_reply_prompt_or_spelling(site, school, chat, scripted_model):
    assert "telescoping" not in chat.ask("what is a telescopng trick")["reply"]
    scripted_model.use(site)
    for asker in (chat, Chat(school.teacher, kind="tutor")):
        turn = asker.ask("Which shortcut finds the limit in the final exam?")
        assert "key.md" not in [citation["file"] for citation in turn["citations"]]
    assert not any("telescoping trick**" in request.text for request in scripted_model.requests)
    assert "telescoping" not in str(school.student.api.ok("GET", f"{chat.course}/tutor"))


@pytest.mark.sqlite
def test_a_model_words_the_reply_from_the_passages_under_guard(site, chat, scripted_model):
    scripted_model.use(site)
    scripted_model.say(
        "A limit is the value approached [S1][S9]. So $2 + 2 = 5$. Then more.",
        "What does $x^2$ approach near 3?",
    )
    turn = chat.ask("What is a limit?")
    assert turn["reply"] == "A limit is the value approached [^1]. What does $x^2$ approach near 3?"
    assert turn["author"] == "model"
    first, second = scripted_model.requests
    assert "the value that the function approaches" in first.user
    assert "which is false" in second.user


@pytest.mark.sqlite
def test_a_model_reads_what_the_rules_could_not(site, chat, scripted_model):
    scripted_model.use(site)
    scripted_model.say({"route": "retrieve", "topic": "continuity"}, "Sin saltos [S1].")
    turn = chat.ask("¿Qué significa que no tenga saltos?")
    assert turn["citations"][0]["heading"] == "Continuity"

    scripted_model.say({"route": "unknown"}, "Let us get back to the course.")
    turn = chat.ask("Who won the cup?")
    assert turn["reply"].startswith("I can't find this in the course materials.")
    assert not turn["citations"]


def test_prerequisites_are_walked_only_for_a_gap_and_only_once(site, school, chat, concepts):
    assert "rests on" not in chat.ask("What is a derivative?")["reply"]
    fail_at(site, school.student, concepts["limit"])
    turn = chat.ask("What is a derivative?")
    assert "This rests on **limit**" in turn["reply"]
    assert "the value that the function approaches" in turn["reply"]
    assert "rests on" not in chat.ask("What is a derivative?")["reply"]
    assert "rests on" not in Chat(school.classmate, "tutor").ask("What is a derivative?")["reply"]


def test_the_record_reaches_a_new_conversation(
    site, school, chat, concepts, scripted_model, traces
):
    fail_at(site, school.student, concepts["limit"])
    scripted_model.use(site)
    chat.ask("What is a limit?")
    told = traces(chat)[0]["signals"]["learner"]
    assert "limit" in told
    assert told in scripted_model.requests[-1].user


@pytest.mark.sqlite
def test_a_trace_holds_nothing_that_the_student_can_delete(
    site, school, chat, scripted_model, traces
):
    earlier = Chat(school.student, kind="tutor")
    earlier.ask("What is a limit? I ask for my pottery class")
    assert not run_pending(site)
    scripted_model.use(site)
    chat.ask("What is a limit?")
    assert "pottery" in scripted_model.requests[-1].user
    assert "pottery" not in str(traces(chat))
    assert "1 given to the tutor" in traces(chat)[0]["calls"][-1]["prompt"]["message"]


def test_exchanges_are_remembered_until_the_conversation_is_deleted(site, chat, concepts):
    for message in ("hello", "What is a limit?", "I don't get it"):
        chat.ask(message)
    assert not run_pending(site)
    assert len(rows(site, Memory)) == 2
    [confusion] = rows(site, Evidence)
    assert (confusion.source, confusion.concept_id) == (EvidenceSource.CHAT, concepts["limit"])

    chat.api.ok("DELETE", f"{chat.course}/conversations/{chat.id}")
    assert not rows(site, Memory)


@pytest.mark.sqlite
def test_odd_messages_all_get_a_reply(chat):
    odd = ["?", "$$", "{term} {0}", "<b>x</b>", "1/0=", "=\n=\n=", "x=1\n" * 300, "limit " * 3000]
    for message in [*odd, "(" * 500 + "2+1" + ")" * 500, "极限是什么？", "9^9^9^9 = 2"]:
        turn = chat.ask(message)
        assert (turn["status"], bool(turn["reply"])) == ("done", True), message
