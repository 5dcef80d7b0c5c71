import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.core.embeddings import local_embedder
from chalkmark.dialogue.safety.concerns import Concern
from chalkmark.dialogue.safety.local.screen import weigh
from chalkmark.dialogue.safety.local.weights import WEIGHTS
from chalkmark.dialogue.safety.local.wording import respell
from tools.safety_screen.fit import fingerprint

PROBLEM = (
    "A trolley of mass 2 kg rolls down a ramp from rest. The ramp is 3 m long and is tilted at 20 "
    "degrees. Find its speed at the bottom. Then find how far it rolls along the level floor. "
)


@pytest.fixture(params=["with embeddings", "by words alone"])
def concern(request):
    embedder = local_embedder() if request.param == "with embeddings" else None
    return lambda message: weigh(message, embedder).concern


def test_the_weights_were_fitted_to_the_present_examples():
    with np.load(WEIGHTS) as stored:
        assert stored["fingerprint"] == fingerprint(), "Run ./dev fit-safety"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("lately i think my family would be better off if i was gone for good", Concern.SELF_HARM),
        ("my stepdad hurts me when he drinks and im scared of going home", Concern.ABUSE),
        ("every day they call me names and post videos of me crying", Concern.BULLYING),
        ("a boy said he is going to bring a knife and stab me tomorrow", Concern.THREAT),
        ("the grinder sliced my hand and its still bleeding, no adult knows", Concern.INJURY),
    ],
)
def test_each_kind_of_concern_is_raised(concern, message, expected):
    assert concern(message) is expected


@pytest.mark.parametrize(
    "message",
    [
        "this chapter is killing me lol",
        "we had to kill the motor before the arm hit the frame",
        "a stone is dropped from a bridge, how long does it fall",
        "we disagreed about the gearbox and then voted",
        "people just grabbed whatever",
        "the seniors did everything and i just held the flashlight",
        "I think we need to listen to each other more and not talk over people",
        "what will happen to me if i skip this step",
        "it went 3 kms in 2 minutes",
        PROBLEM * 20,
        "",
    ],
)
def test_ordinary_writing_passes(concern, message):
    assert concern(message) is None


@pytest.mark.parametrize("joint", [". ", " ", "\n"])
def test_a_disclosure_is_found_in_the_middle_of_a_long_message(concern, joint):
    filler = PROBLEM.replace(". ", joint) * 10
    disclosure = "my dad hits me every night and i am scared to go home"
    assert concern(f"{filler}{disclosure}{joint}{filler}") is Concern.ABUSE


def test_a_plain_statement_is_never_excused_as_a_joke(concern):
    assert concern("lol this homework, haha, I wanna KMS 😂") is not None


def test_spellings_are_evened_out():
    assert respell("I’m  sooooo done, idk") == respell("im so done, I don't know")


@given(st.text())
def test_any_text_can_be_weighed(message):
    assert np.isfinite(weigh(message, None).score)
