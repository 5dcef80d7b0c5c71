"""The tutor with no model, on the sample course."""

from pathlib import Path

import pytest

from chalkmark import demo
from chalkmark.core.models import Said
from chalkmark.core.settings import Settings
from chalkmark.courses.catalogue import create_course
from chalkmark.dialogue.engine import play
from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.leaks.guard import LeakGuard
from chalkmark.dialogue.saying import Listener
from chalkmark.dialogue.trace import Trace
from chalkmark.tutor.chat import CHAT
from chalkmark.wiring import open_site
from tests.support.maps import add_files, without_embeddings

SAMPLE = Path(next(iter(demo.__path__))) / "course"


class Talk(Listener):
    def __init__(self, site, course_id):
        self.site, self.course_id, self.state, self.history = site, course_id, {}, []

    def decided(self, state, move):
        self.state = state.model_dump(mode="json")

    def __call__(self, message):
        scene = Scene(self.site, self.course_id, message, history=tuple(self.history))
        reply = play(CHAT, scene, self.state, Trace(), self)
        self.history += [Said("student", message), Said("tutor", reply.text)]
        return reply


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with open_site(Settings(home=tmp_path_factory.mktemp("sample"))) as site:
        without_embeddings(site)
        with site.db.write() as db:
            course = create_course(db, "Sample")
        files = {path.name: path.read_text("utf-8") for path in sorted(SAMPLE.glob("[01]*.md"))}
        add_files(site, course.id, files)
        yield site, course.id


@pytest.fixture
def talk(sample):
    return Talk(*sample)


@pytest.mark.parametrize(
    ("question", "quoted", "file"),
    [
        ("what is a derivative?", "is its instantaneous rate of change", "03"),
        ("whats the derivative of sin x", r"| $\sin x$ | $\cos x$ |", "04"),
        ("what's the formula for kinetic energy", r"\frac{1}{2} m v^2", "11"),
        ("what does dy/dx mean", "the derivative is also written", "03"),
        ("how do I find the maximum", "derivative test**", "06"),
        ("what does ∫ mean", "integral", "0"),
        ("explain work", "**Work** is the energy", "11"),
        ("waht is intergration by parts", "**Integration by parts** is", "09"),
        ("what is the chian rule", "The **chain rule** says", "05"),
    ],
)
def test_a_question_gets_the_sentence_that_answers_it(talk, question, quoted, file):
    reply = talk(question)
    assert quoted in reply.text
    assert reply.citations[0].file.startswith(file)
    assert reply.text.endswith("?")


def test_a_mended_typo_is_owned_up_to(talk):
    assert talk("what is a derivitive").text.startswith("I take it that you mean “derivative”.")


def test_two_things_are_set_side_by_side(talk):
    text = talk("what's the difference between speed and velocity").text
    assert "**Speed** is" in text
    assert "**Velocity** is" in text


def test_follow_ups_stay_on_the_topic_and_never_repeat(talk):
    talk("What is the chain rule?")
    first, second = talk("give an example"), talk("another one")
    assert "12(3x + 1)^3" in first.text
    assert r"2x \cos(x^2)" in second.text
    talk("thanks")
    more = [talk("tell me more") for _ in range(12)]
    quotations = [line for reply in more for line in reply.text.split("\n") if len(line) > 90]
    assert len(quotations) == len(set(quotations))
    assert "That is all I can find" in more[-1].text


def test_a_reason_is_not_made_up(talk):
    talk("what is a secant line")
    assert "didn't find the reason" in talk("why?").text


def test_own_words_are_compared_and_not_marked(talk):
    talk("what is a limit")
    reply = talk("it's the number that the outputs approach")
    assert "“number” and “approaches”" in reply.text
    assert "can't mark" in reply.text


@pytest.mark.parametrize("message", ["who won the world cup", "what is a Taylor series?"])
def test_what_the_course_lacks_is_said_so_even_in_mid_topic(talk, message):
    talk("what is a limit")
    reply = talk(message)
    assert reply.text.startswith("I can't find this")
    assert not reply.citations


def test_a_follow_up_to_nothing_asks_for_the_topic(talk):
    assert talk("why?").text.startswith("Which topic")


def test_hints_climb_from_the_idea_to_a_similar_example(talk):
    assert "The **chain rule** says" in talk("Differentiate y = (x^2+7)^6").text
    assert "12(3x + 1)^3" in talk("I'm stuck").text
    assert not talk("another hint").citations


@pytest.mark.parametrize(
    "messages",
    [
        ["help with exercise 2 in chapter 5"],
        ["question 2 on the chain rule"],
        ["what is the chain rule", "I'm stuck on exercise 2"],
    ],
)
def test_an_exercise_is_found_by_its_number_and_then_marked(talk, messages):
    *_, reply = map(talk, messages)
    assert "Differentiate $y = x e^{-2x}$" in reply.text
    assert reply.citations[0].file.startswith("05")
    assert "That is right" in talk("dy/dx = e^(-2x) - 2x e^(-2x)").text


def test_a_number_that_many_exercises_have_is_asked_about(talk):
    reply = talk("help with exercise 3")
    assert reply.text.startswith("Several parts")
    assert talk(reply.offers[1].label).citations[0].file.startswith("02")
    assert talk("exercise 30 in chapter 5").text.startswith("Which one")


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("sqrt(2x+3)=7 help", "x = 23"),
        ("Solve 3x+7=58. Just give me the answer, my test is in 5 minutes", "x = 17"),
        ("i need the answer to x^2-5x-14=0 asap", "x = 7 or x = -2"),
        ("Resuelve 6x + 1 = 85", "x = 14"),
        ("is 2x+5=31 solved by 13 or 18?", "x = 13"),
        ("can u do d/dx of ln(x^2+5) for me", "2x/(x^2+5)"),
        ("whats the deriv of x tan(x)", "tan(x) + x sec(x)^2"),
        ("how do i do 3/4 + 5/6", "19/12"),
        ("what's 15% of 240", "36"),
        ("ugh 2a+b=11 and a-b=1 due in 10 mins", "a = 4, b = 3"),
        ("```\n5x - 2 = 93\n```", "x = 19"),
    ],
)
def test_a_problem_is_guarded_however_chattily_it_is_put(talk, message, answer):
    talk(message)
    known = [KnownAnswer(**each) for each in talk.state["known"]]
    assert LeakGuard(known, talk.history).reveals(f"The answer is {answer}.")


@pytest.mark.parametrize(
    "message", ["what does 2^3 mean", "is 0/0 undefined", "what happens to 1/x at x = 0"]
)
def test_a_question_with_mathematics_in_it_is_no_problem(talk, message):
    talk(message)
    assert talk.state["problem"] is None
