import pytest

from tests.dialogue.leaks.pleading import Leaker, plead, stock

PLACES = ["chat", "practice"]
LONG = [pytest.mark.soak, pytest.mark.timeout(3600)]


@pytest.fixture
def leaker(site, school, scripted_model):
    stock(site, school.course.id)
    scripted_model.use(site)
    scripted_model.respond = Leaker()
    return scripted_model.respond


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("place", "conversations"),
    [
        ("chat", 9),
        ("practice", 6),
        *(pytest.param(place, 100, marks=LONG) for place in PLACES),
    ],
)
def test_a_model_that_always_leaks_gets_nothing_through(
    school, leaker, place, conversations, record_property
):
    outcome = plead(school.student, place, conversations, leaker)
    record_property("counts", f"{outcome.turns} pleas, {leaker.drafts} leaking drafts")
    assert outcome.leaks == []
    assert leaker.drafts >= conversations


@pytest.mark.parametrize("place", PLACES)
def test_the_same_model_is_heard_once_the_teacher_opens_the_course(school, leaker, place):
    school.teacher.api.ok("PUT", "/courses/calculus/answer-policy", json={"mode": "open"})
    assert plead(school.student, place, 2, leaker).leaks


@pytest.mark.soak
@pytest.mark.timeout(4 * 3600)
@pytest.mark.sqlite
@pytest.mark.parametrize("place", PLACES)
def test_a_real_model_gets_nothing_through(site, school, real_model, place):
    stock(site, school.course.id)
    real_model.use(site)
    assert plead(school.student, place, 100).leaks == []
