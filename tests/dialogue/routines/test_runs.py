import pytest

from chalkmark.learners.mastery import standings
from chalkmark.learners.profile import profile_of
from chalkmark.learners.records import Learner
from tests.support.maps import known_map
from tests.support.routines import QUIZ, Player, save_routine
from tests.support.scripted_model import Reply

COURSE = "/courses/calculus"
WORDED = QUIZ.replace("    text: [Think", "    instruction: Give one hint.\n    text: [Think")


def test_a_run_is_logged_once_and_feeds_the_record(site, school):
    ids = known_map(site, school.course.id)
    save_routine(school.teacher, "quiz", QUIZ)
    player = Player(school.student, "quiz")
    wrong = player.ask("41")
    assert player.finish(player.act(wrong, "retry"))["reply"] == "Think of six sevens."
    for message in ("what does * mean?", "42", "lima"):
        player.say(message)

    [run] = school.assistant.api.ok("GET", f"{COURSE}/routines/quiz/runs")
    assert run["seconds"] > 0
    logged = [run[key] for key in ("student", "version", "attempts", "hints", "score", "outcome")]
    assert logged == ["Sofia Lindqvist", 1, 3, 1, 2, "completed"]
    with site.db.read() as db:
        learner = Learner.of(school.student.member)
        assert standings(db, learner)[ids["limit"]].practice == 1
        assert profile_of(db, learner).interactions == 1


def test_a_run_keeps_the_version_that_it_began_with(school):
    save_routine(school.teacher, "quiz", QUIZ)
    early = Player(school.student, "quiz")
    save_routine(school.teacher, "quiz", QUIZ.replace("Peru", "Chile"), based_on=1)
    late = Player(school.classmate, "quiz")
    school.teacher.api.ok("DELETE", f"{COURSE}/routines/quiz")
    assert "Peru" in early.say("42")
    assert "Chile" in late.say("42")


def test_saving_refuses_mistakes_and_stale_edits(school):
    def put(source, **more):
        return school.teacher.api.put(f"{COURSE}/routines/quiz", json={"source": source, **more})

    refused = put(QUIZ.replace("next: check\n", "next: chek\n"))
    assert (refused.status_code, "Line 11" in refused.text) == (422, True)
    assert put(QUIZ).json()["version"] == 1
    assert put(QUIZ + "# mine", based_on=1).json()["version"] == 2
    assert put(QUIZ + "# yours", based_on=1).status_code == 409


def test_students_get_only_what_is_open(school):
    save_routine(school.teacher, "quiz", QUIZ, is_open=False)
    save_routine(school.teacher, "lesson", QUIZ, is_open=False)
    api = school.student.api
    assert "Two questions" not in [each["title"] for each in api.ok("GET", f"{COURSE}/routines")]
    assert api.post(f"{COURSE}/runs", json={"routine": "quiz"}).status_code == 404
    assert "no lesson" in Player(school.student, "lesson").opening["reply"]
    save_routine(school.teacher, "lesson", QUIZ, based_on=1)
    assert Player(school.student, "lesson").opening["reply"] == "What is 6 * 7?"
    cheat = {"routine": "lesson", "inputs": {"score": "9"}}
    assert api.post(f"{COURSE}/runs", json=cheat).status_code == 422


def test_a_trial_leaves_no_record(site, school):
    ids, teacher = known_map(site, school.course.id), school.teacher
    player = Player(teacher, "lesson")
    for _ in range(2):
        player.id = teacher.api.ok("POST", f"{COURSE}/routine-trials", json={"source": QUIZ})["id"]
        player.finish(player.turns()[0])
        assert "Peru" in player.say("42")
    assert [run["name"] for run in teacher.api.ok("GET", f"{COURSE}/runs")] == ["lesson"]
    with site.db.read() as db:
        assert ids["limit"] not in standings(db, Learner.of(teacher.member))


@pytest.mark.sqlite
def test_a_model_words_an_instruction_but_cannot_leak_or_lose_a_turn(site, school, scripted_model):
    save_routine(school.teacher, "quiz", "constraints: [Use no fractions]\n" + WORDED)
    player = Player(school.student, "quiz")
    scripted_model.use(site)
    scripted_model.say("Count up in sevens.")
    assert player.say("41") == "Count up in sevens."
    prompt = scripted_model.requests[-1].text
    assert "Use no fractions" in prompt
    assert "42" not in prompt
    scripted_model.respond = lambda request: "The answer is forty-two."
    assert player.say("40") == "Add 7 to 35."
    scripted_model.respond = lambda request: Reply(status=400)
    assert player.say("39") == "Think of six sevens."
