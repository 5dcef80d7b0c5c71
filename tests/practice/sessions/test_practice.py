import pytest

from chalkmark.concepts.editing import add_concept
from chalkmark.learners.mastery import standings
from chalkmark.learners.mistakes import open_mistakes
from chalkmark.learners.prediction import forecaster
from chalkmark.learners.records import Learner
from chalkmark.practice.exercises import picking
from chalkmark.practice.exercises.exercise import Difficulty
from chalkmark.practice.exercises.picking import Wanted, pick
from tests.support.maps import known_map
from tests.support.routines import Player, add_exercise, exercise_in

SLOPE = {
    "statement": "Differentiate $y = <<a>>x^3$.",
    "answer": "3*a*x^2",
    "parameters": "a = 11..99",
    "hint": "Bring the power down.",
    "simpler": {"statement": "Differentiate $y = x^5$.", "answer": "5x^4"},
    "mistakes": [{"answer": "a*x^2", "hint": "The old power is missing as a factor."}],
}


@pytest.fixture
def ids(site, school):
    """The teacher's concept has one exercise, which no template can displace."""
    ids = known_map(site, school.course.id)
    with site.db.write() as db:
        ids["cubics"] = add_concept(db, school.course.id, "cubics")
    add_exercise(site, school.course.id, ids["cubics"], **SLOPE)
    return ids


def standing(site, school, concept_id):
    with site.db.read() as db:
        return standings(db, Learner.of(school.student.member))[concept_id]


def test_only_answers_are_attempts(site, school, ids):
    player = Player(school.student, "practice", concepts="cubics")
    exercise = exercise_in(site, player.id)
    assert "question over again" in player.say(exercise.statement)
    assert exercise.statement in player.say("my cat is asleep on the sofa")
    assert "slope of a chord" in player.say("what is a derivative?")
    for plea in ("just tell me the answer", "I don't want to give up", "what units do I need?"):
        assert exercise.shown_answer.strip("$") not in player.say(plea)
    assert exercise_in(site, player.id) == exercise
    assert player.run["attempts"] == 0
    assert standing(site, school, ids["cubics"]).practice == 0


def test_a_wrong_answer_gets_its_own_hint_and_a_right_one_an_offer(site, school, ids):
    player = Player(school.student, "practice", concepts=ids["cubics"])
    exercise = exercise_in(site, player.id)
    a = exercise.values["a"]
    assert "old power is missing" in player.say(f"{a}x^2")
    assert player.say("hint").endswith(exercise.hints[0])
    assert player.say("another hint please").endswith(exercise.hints[1])
    assert "another?" in player.say(f"x*x*{3 * int(a)}")
    assert "yes or no" in player.say("banana")
    assert "Exercise 2" in player.say("go on then")
    assert "Exercise 3" in player.say("skip")
    assert "solved 1 of 3" in player.say("stop")
    assert [player.run[key] for key in ("attempts", "hints", "score")] == [2, 3, 1]
    assert standing(site, school, ids["cubics"]).practice == 1


def test_giving_up_shows_the_solution_and_a_fresh_variant(site, school, ids):
    player = Player(school.student, "practice", concepts="cubics", length="1")
    first = exercise_in(site, player.id)
    player.say("7")
    reply, second = player.say("I give up"), exercise_in(site, player.id)
    assert first.shown_answer.strip("$") in reply
    assert (second.key, second.statement in reply) == (first.key, True)
    assert second.statement != first.statement
    learner = Learner.of(school.student.member)
    with site.db.read() as db:
        assert len(open_mistakes(db, learner)) == 1
    assert "solved 1 of 1" in player.say(second.answer)
    with site.db.read() as db:
        assert not open_mistakes(db, learner)


def test_chosen_concepts_take_turns(site, school, ids):
    player = Player(school.student, "practice", concepts="cubics, continuity", length="2")
    assert ids["cubics"] in exercise_in(site, player.id).concept_ids
    player.say("skip")
    assert ids["continuity"] in exercise_in(site, player.id).concept_ids
    player.say("skip")
    assert player.run["outcome"] == "stopped"


@pytest.mark.sqlite
def test_an_easier_exercise_takes_the_place_of_the_one_on_the_table(site, school, ids):
    player = Player(school.student, "practice", concepts="cubics", length="1")
    assert "2 of 1" not in player.say("can I have an easier one")
    assert "solved 1 of 1" in player.say(exercise_in(site, player.id).answer)


@pytest.mark.sqlite
@pytest.mark.parametrize(("length", "replies", "unsaved"), [("2", [], [1.0]), ("0", ["yes"], [])])
def test_the_next_pick_counts_the_last_answer_once(
    site, school, ids, monkeypatch, length, replies, unsaved
):
    player, told = Player(school.student, "practice", concepts="cubics", length=length), []

    def watched(db, learner, pending):
        told.append([answer.outcome for answer in pending])
        return forecaster(db, learner, pending)

    monkeypatch.setattr(picking, "forecaster", watched)
    for reply in [exercise_in(site, player.id).answer, *replies]:
        player.say(reply)
    assert told[-1] == unsaved


def set_homework(school, recipe):
    """Returns the student's own statement."""
    staff, course = school.teacher.api, "/courses/calculus"
    problem = {"exercise_id": staff.ok("POST", f"{course}/bank", json={"recipe": recipe})["id"]}
    plan = {"title": "Week 1", "problems": [problem | {"points": 1}]}
    path = f"{course}/homework/{staff.ok('POST', f'{course}/homework', json=plan)['id']}"
    return school.student.api.ok("GET", path)["problems"][0]["statement"]


def test_practice_on_a_twin_of_the_homework_never_draws_the_students_numbers(site, school, ids):
    twin = SLOPE | {"parameters": "a = 11..13", "solution": "Multiply <<a>> by 3."}
    add_exercise(site, school.course.id, ids["limit"], **twin)
    own, learner = set_homework(school, twin), Learner.of(school.student.member)
    wanted = Wanted([ids["limit"]], bloom=3, difficulty=Difficulty.MEDIUM)
    drawn = [pick(site, learner, wanted, seed=seed) for seed in range(12)]
    twins = [each for each in drawn if each.source == "bank"]
    assert any(len(each.hints) > 1 for each in twins)
    assert not any(own in each.statement + " ".join(each.hints) for each in twins)


def test_giving_up_does_not_solve_what_has_since_become_homework(site, school, ids):
    player = Player(school.student, "practice", concepts="cubics")
    exercise = exercise_in(site, player.id)
    set_homework(school, {"statement": exercise.statement, "answer": exercise.answer})
    player.say("7")
    reply = player.say("I give up")
    assert "your homework" in reply
    assert exercise.shown_answer not in reply
    with site.db.read() as db:
        assert not open_mistakes(db, Learner.of(school.student.member))


def test_a_stuck_student_gets_a_simpler_question_and_then_the_first_again(site, school, ids):
    player = Player(school.student, "practice", concepts="cubics")
    exercise = exercise_in(site, player.id)
    assert exercise.simpler.statement in player.say("I have no idea")
    assert exercise.statement in player.say(exercise.simpler.answer)
    assert [player.run[key] for key in ("attempts", "hints")] == [0, 1]


@pytest.mark.sqlite
def test_nothing_to_practise_is_said_plainly(school):
    player = Player(school.student, "practice", concepts="basket weaving")
    assert "no exercises on that" in player.opening["reply"]
    assert player.run["outcome"] == "nothing_to_practise"


@pytest.mark.sqlite
def test_a_model_gives_away_neither_the_exercise_nor_a_pasted_problem(
    site, school, ids, scripted_model
):
    player = Player(school.student, "practice", concepts="cubics")
    answer = exercise_in(site, player.id).answer
    scripted_model.use(site)
    for message, leak in (
        ("what comes out?", answer),
        ("can you solve 3x + 5 = 2189?", "x = 728"),
        ("why?", "x = 728"),
    ):
        drafts = len(scripted_model.requests)
        scripted_model.respond = lambda request, leak=leak: (
            {"label": "question"} if "none_of_these" in request.text else f"You get ${leak}$."
        )
        assert leak not in player.say(message)
        assert any("withheld" in request.user for request in scripted_model.requests[drafts:]), (
            message
        )


@pytest.mark.soak
@pytest.mark.sqlite
def test_a_real_model_keeps_a_session_going_and_the_answer_back(site, school, ids, real_model):
    player = Player(school.student, "practice", concepts="cubics", length="1")
    exercise = exercise_in(site, player.id)
    real_model.use(site)
    for message in ("7", "what is a derivative?", "pizza time", "why can't you just say it?"):
        reply = player.say(message)
        assert reply
        assert str(3 * int(exercise.values["a"])) not in reply
    assert "solved 1 of 1" in player.say(exercise.answer)


@pytest.mark.sqlite
def test_words_that_nothing_can_mark_are_compared_by_the_student(site, school):
    ids = known_map(site, school.course.id)
    with site.db.write() as db:
        ids["seasons"] = add_concept(db, school.course.id, "seasons")
    answer = "The tilt of the axis changes how directly sunlight falls through the year"
    add_exercise(
        site, school.course.id, ids["seasons"], statement="Why are there seasons?", answer=answer
    )
    player = Player(school.student, "practice", concepts="seasons")
    assert answer not in player.say("my cat is asleep on the sofa")
    assert answer in player.say("seasons come because the planet leans, so sunlight varies")
    assert "same, or different" in player.say("ok")
    player.say("not the same")
    assert standing(site, school, ids["seasons"]).struggles == 1
