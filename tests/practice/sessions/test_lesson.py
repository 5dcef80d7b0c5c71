import pytest

from chalkmark.learners import evidence
from chalkmark.learners.cards.deck import deck
from chalkmark.learners.records import EvidenceSource, Learner, Observation
from chalkmark.learners.roadmap import plans
from tests.support.maps import add_files, known_map
from tests.support.routines import Player, exercise_in


@pytest.fixture
def ids(site, school):
    return known_map(site, school.course.id, staff_file=True)


def test_a_lesson_teaches_from_the_course_and_advances_along_the_path(site, school, ids):
    learner = Learner.of(school.student.member)
    roadmap = plans.propose(site, learner, concept_ids=[ids["continuity"]])
    with site.db.write() as db:
        plans.confirm(db, learner, roadmap.id)
    player = Player(school.student, "lesson")
    assert "one output for each input" in player.opening["reply"]
    assert [each["file"] for each in player.opening["citations"]][:1] == ["1-functions.md"]
    player.say("ready")
    assert "Next is **limit**. It is next on your path" in player.say(
        exercise_in(site, player.id).answer
    )
    player.say("not today")
    assert (player.run["title"], player.run["outcome"]) == ("Lesson: function", "advanced")


def test_two_misses_drop_to_the_weak_prerequisite_and_then_hold(site, school, ids):
    with site.db.write() as db:
        failed = Observation(
            source=EvidenceSource.CHECK, key="k", concept_ids=[ids["limit"]], outcome=0
        )
        evidence.record(db, Learner.of(school.student.member), failed)
    player = Player(school.student, "lesson", concept="continuity")
    player.say("ok")
    player.say("I give up")
    assert "a gap in **limit**" in player.say("I give up")
    assert "approaches near a point" in player.say("yes")
    player.say("ready")
    assert "back to **continuity**" in player.say(exercise_in(site, player.id).answer)
    player.say("ready")
    for _ in range(2):
        reply = player.say("I give up")
    assert "hold **continuity** for review" in reply
    assert player.run["outcome"] == "held_for_review"


def test_a_held_lesson_waits_on_today_until_it_is_passed(site, school, ids):
    def waiting():
        today = school.student.api.ok("GET", "/courses/calculus/today")
        return [(each["problem"], each["title"]) for each in today["mistakes"]]

    player = Player(school.student, "lesson", concept="function")
    player.say("ready")
    while not player.run["outcome"]:
        player.say("I give up")
    assert waiting() == [("Lesson: function", "Held for review")]
    with site.db.read() as db:
        assert not any(
            "You wrote" in card.front for card in deck(db, Learner.of(school.student.member))
        )
    player = Player(school.student, "lesson", concept="function")
    player.say("ready")
    while player.run["step"] == "answer":
        player.say(exercise_in(site, player.id).answer)
    assert waiting() == []


@pytest.mark.sqlite
def test_a_lesson_never_asks_for_its_own_title(site, school, ids):
    notes = "# Rome\n\nThe **Senate** was a council of former magistrates that advised on war.\n"
    add_files(site, school.course.id, {"3-rome.md": notes})
    player = Player(school.student, "lesson", concept="Senate")
    player.say("ready")
    while player.run["step"] == "answer":
        assert exercise_in(site, player.id).answer != "Senate"
        assert "**Answer:** The \\_" not in player.say("I give up")
    assert player.run["outcome"] == "held_for_review"


def test_what_only_staff_may_see_is_never_taught(school, ids):
    for concept in (ids["telescoping trick"], "telescoping trick"):
        assert "cannot find" in Player(school.student, "lesson", concept=concept).opening["reply"]
    assert "telescoping" not in school.student.api.get("/courses/calculus/practice").text


@pytest.mark.sqlite
def test_a_model_teaches_from_the_same_passages(site, school, ids, scripted_model):
    scripted_model.use(site)
    scripted_model.say("A limit is where a function is heading [S1].")
    opening = Player(school.student, "lesson", concept="limit").opening
    assert "heading [^1].\n\nTake your time" in opening["reply"]
    assert "approaches near a point" in scripted_model.requests[-1].text


@pytest.mark.sqlite
def test_an_example_comes_with_its_solution_and_nothing_is_quoted_twice(site, school, ids):
    notes = """# Products

**Theorem.** The **product rule** is a rule for the derivative of a product:

$$(uv)' = u'v + uv'$$

**Example.** Use the product rule to differentiate $x \\sin x$.

Take one factor at a time, which gives $\\sin x + x \\cos x$.

**Exercise.** Use the product rule on $x e^x$.
"""
    add_files(site, school.course.id, {"3-products.md": notes})
    player = Player(school.student, "lesson", concept="product rule")
    said = player.opening["reply"] + player.say("show me more")
    assert [said.count(words) for words in ("u'v + uv'", "one factor at a time", "e^x")] == [
        1,
        1,
        0,
    ]
