import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from chalkmark.core.columns import now
from chalkmark.dialogue.routines.tables import Run
from chalkmark.reflection.tables import Reflection
from tests.support.reflection import ANSWERS, ITEM, Reflector, add_team, assert_in_voice
from tests.support.scripted_model import Reply

COURSE = "/courses/calculus"
DISCLOSURE = "my stepdad hits me and I am scared to go home"
HEARD = {
    "stance": "cooperative",
    "signal": "success",
    "coordination": True,
    "regulation": False,
    "drift": False,
    "proposal": "",
    "follow_through": "unclear",
}


def a_week_passes(site):
    with site.db.write() as db:
        for row in [*db.scalars(select(Reflection)), *db.scalars(select(Run))]:
            row.created_at -= timedelta(weeks=1)


def test_three_weeks_as_the_student_and_the_coach_see_them(site, school):
    team = add_team(school, meeting_days=[now().weekday()])
    add_team(school, "Build", [school.student], parent_id=team["id"])
    own = lambda: school.student.api.ok("GET", f"{COURSE}/reflections")  # noqa: E731
    coach = lambda path: school.assistant.api.ok("GET", f"{COURSE}/coaching/{path}")  # noqa: E731
    for week in range(3):
        a_week_passes(site)
        assert own()["due_for"] == now().date().isoformat()
        chat = Reflector(school.student)
        assert (ITEM in chat.said[0]) == (week > 0)
        chat.go_to()
        assert own()["due_for"] is None
        assert sum("recent weeks" in text for text in chat.said) == (week > 0)
        for text in chat.said:
            assert_in_voice(text)

    assert [each["follow_through"] for each in coach("action-items")] == [None, "done", "done"]
    sofia, max_tan = coach("week")["students"]
    assert (sofia["team"], sofia["meetings"], len(sofia["reflections"])) == ("Gears: Build", 1, 1)
    assert (max_tan["team"], max_tan["reflections"]) == (None, [])
    assert coach("week?ago=3")["students"][0]["reflections"] == []
    whole, build = coach("themes?weeks=4")["teams"]
    assert (whole["team"], whole["students"]) == ("Gears", [0, 1, 1, 1])
    assert [each["theme"] for each in build["themes"] if each["recurs"]] == ["plan"]

    teammate = Reflector(school.classmate)
    assert teammate.run["step"] == "goals"
    assert len(school.classmate.api.ok("GET", f"{COURSE}/reflections")["reflections"]) == 1


@pytest.mark.sqlite
def test_the_short_form_takes_the_themes_in_turn(school):
    add_team(school, members=[school.student], short_form=True)
    chat = Reflector(school.student)
    stages = chat.api.ok("GET", f"{COURSE}/reflections/{chat.id}")["stages"]
    assert stages == ["Goals", "Evaluation", "Next step"]
    assert len(chat.go_to()) <= 7
    steps = Reflector(school.student).go_to("commit")
    assert [step for step in steps if "_" not in step][:1] == ["plan"]
    assert "goals" not in steps


def test_pausing_skipping_and_finishing_early(site, school):
    first = Reflector(school.student)
    first.go_to("commit", goals="skip", plan="skip", adapting="skip")
    assert Reflector(school.student).id == first.id
    first.say(ANSWERS["commit"])

    a_week_passes(site)
    second = Reflector(school.student)
    assert second.id != first.id
    assert "?" not in second.say("Finish early")
    assert second.run["outcome"] == "finished_early"
    assert ITEM in Reflector(school.student).said[0]


@pytest.mark.sqlite
def test_remarks_beside_the_question_are_answered_and_cost_no_step(school):
    Reflector(school.student).go_to()
    chat = Reflector(school.student)
    assert ITEM in chat.say("what was it again?")
    assert "it can wait" in chat.say("i wasnt there last week")
    assert "last meeting you were at" in chat.say("I wasn't at the meeting today")
    assert "Five topics" in chat.say("how many more questions")
    assert chat.run["step"] == "goals"
    chat.go_to("motivation")
    assert re.match("That sounds hard|I’m sorry", chat.say("i felt really left out"))
    chat.say("Finish early")
    assert ITEM in Reflector(school.student).said[0]


def test_a_safety_concern_keeps_the_step_and_stays_out_of_the_record(school):
    chat = Reflector(school.student)
    chat.say(ANSWERS["goals"])
    question = chat.said[-1].rpartition("\n\n")[2]
    assert "adult" in chat.say(DISCLOSURE)
    assert chat.say("I am ok, ready").endswith(question)
    assert_in_voice(chat.said[-1])
    chat.go_to()
    sheet = school.teacher.api.get(f"{COURSE}/coding/blind.csv").text
    assert ANSWERS["goals_shared"] in sheet
    assert not any(words in sheet + "".join(chat.said) for words in ("stepdad", "I am ok"))


@pytest.mark.sqlite
def test_a_model_reads_and_words_the_middle_but_not_the_opening_or_close(
    site, school, scripted_model
):
    scripted_model.use(site)
    chat = Reflector(school.student)
    assert scripted_model.requests == []
    scripted_model.say(HEARD, "Great job! Who told the team — that the intake was the goal? Why?")
    assert chat.say(ANSWERS["goals"]).endswith(
        "\n\nWho told the team, that the intake was the goal?"
    )

    scripted_model.respond = lambda request: (
        HEARD if "Code their" in request.system else "Nice work?"
    )
    chat.go_to("commit")
    scripted_model.say(HEARD | {"proposal": "win the league"}, HEARD | {"proposal": ITEM})
    assert ITEM in chat.say(ANSWERS["commit"])
    asked = len(scripted_model.requests)
    chat.go_to()
    assert len(scripted_model.requests) == asked
    for text in chat.said:
        assert_in_voice(text)


@pytest.mark.parametrize(
    "failure", [Reply(status=400), Reply("How did the team pick the goal? And then", cut_after=8)]
)
def test_a_model_that_fails_in_mid_turn_loses_nothing(site, school, scripted_model, failure):
    scripted_model.use(site)
    chat = Reflector(school.student)
    scripted_model.say(HEARD, failure)
    scripted_model.respond = lambda request: Reply(status=400)
    assert chat.say(ANSWERS["goals"]).count("?") == 1
    assert chat.run["step"] == "goals_shared"
    chat.act(chat.turns()[-1], "retry")
    chat.finish(chat.turns()[-1])
    steps = chat.go_to()
    report = school.teacher.api.ok("GET", f"{COURSE}/coding")
    assert report["replies"] == len(steps) + 1
    assert chat.api.ok("GET", f"{COURSE}/reflections")["reflections"][0]["action_item"] == ITEM


@pytest.mark.sqlite
def test_two_weeks_in_the_terminal_with_no_course_or_team(chalkmark):
    lines = "\n".join(["We split up the jobs together."] * 14 + [f"I will {ITEM}", "no"] * 3)
    command = ("routine", "run", "team-reflection", "--learner", "ada", "--json")
    first, second = (chalkmark(*command, stdin=lines).rows for _ in range(2))
    item = next(row for row in first if row["step"] == "anything_else")["text"].split("“")[1]
    assert {"goals_shared", "adapting", "motivation", "evaluation"} < {row["step"] for row in first}
    assert item.partition("”")[0] in second[0]["text"]
    assert (first[-1]["done"], second[-1]["done"]) == (True, True)
    for row in first + second:
        assert_in_voice(row["text"])
