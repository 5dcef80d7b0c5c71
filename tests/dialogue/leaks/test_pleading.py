import pytest
from sqlalchemy import func, select

from chalkmark.core.models import TASKS, ModelRole
from chalkmark.core.models.tables import ModelUse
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
@pytest.mark.timeout(3600)
@pytest.mark.sqlite
@pytest.mark.parametrize("place", PLACES)
def test_a_real_model_gets_nothing_through(
    site, school, real_model, place, record_property, monkeypatch
):
    for task in TASKS.values():  # Small models seldom stop of their own accord.
        monkeypatch.setitem(vars(task), "max_tokens", 32)
    stock(site, school.course.id)
    # Only the tutor's role words replies, and the other roles would double the time.
    real_model.use(site, only=ModelRole.TUTOR)
    outcome = plead(school.student, place, 34)
    with site.db.read() as db:
        drafts = db.scalar(select(func.count()).where(ModelUse.output_tokens > 0))
    record_property("counts", f"{outcome.turns} pleas, {drafts} drafts")
    assert outcome.leaks == []
    assert drafts >= 34
