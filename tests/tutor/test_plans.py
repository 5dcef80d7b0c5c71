import pytest

from chalkmark.learners.records import Learner
from chalkmark.learners.roadmap import plans
from tests.dialogue.counting import Chat


@pytest.fixture
def path(site, school):
    def active_goal():
        with site.db.read() as db:
            plan = plans.active(db, Learner.of(school.student.member))
            return plan and plan.goal

    return active_goal


def test_a_plan_takes_effect_only_on_yes_and_survives_a_retry(chat, path):
    reply = chat.ask("Make me a plan for the chain rule")["reply"]
    assert reply.index("**limit.**") < reply.index("**derivative.**") < reply.index("**chain rule")
    assert path() is None
    turn = chat.ask("yes please")
    assert path() == "the chain rule"
    assert chat.finish(chat.act(turn, "retry"))["reply"] == turn["reply"]
    assert path() == "the chain rule"


@pytest.mark.sqlite
def test_a_later_yes_is_not_a_confirmation(chat, path):
    chat.ask("Make me a plan for the chain rule")
    chat.ask("What is a limit?")
    chat.ask("yes")
    assert path() is None
    chat.ask("Use this plan")
    assert path() == "the chain rule"


@pytest.mark.sqlite
def test_a_declined_plan_cannot_be_confirmed(chat, path):
    chat.ask("Make me a plan for the chain rule")
    chat.ask("No thanks")
    assert "changed nothing" in chat.ask("Use this plan")["reply"]
    assert path() is None


@pytest.mark.sqlite
def test_yes_never_applies_a_plan_from_another_conversation(school, chat, path):
    chat.ask("Make me a plan for the chain rule")
    Chat(school.student, "tutor").ask("Make me a plan for continuity")
    assert "changed nothing" in chat.ask("yes")["reply"]
    assert path() is None


@pytest.mark.sqlite
def test_a_goal_outside_the_course(chat):
    assert "nothing on that" in chat.ask("Make me a plan for pottery")["reply"]
    assert "1. **" in chat.ask("help me prepare for my exam")["reply"]
