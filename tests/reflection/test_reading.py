import numpy as np
import pytest

from chalkmark.core.embeddings import local_embedder
from chalkmark.reflection.reading.cues import kinds_in
from chalkmark.reflection.reading.intentions import proposal_in, revision_in, wish_in
from chalkmark.reflection.reading.local import WEIGHTS, code_reply, follow_through_in
from chalkmark.reflection.reading.quotes import quote
from tools.reflection_reader.fit import fingerprint


def test_the_weights_were_fitted_to_the_present_examples_and_cues():
    with np.load(WEIGHTS) as stored:
        assert stored["fingerprint"] == fingerprint()


@pytest.mark.parametrize("with_meaning", [True, False])
@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("fine i guess", {"stance": "superficial", "signal": "thin"}),
        ("what do you mean by goal?", {"stance": "clarifying"}),
        ("this is stupid, I don't want to", {"stance": "resisting"}),
        ("Nobody told us and we argued about it", {"signal": "breakdown", "coordination": True}),
        ("We huddled and agreed on the order", {"signal": "success", "regulation": True}),
        ("nothing changed, no problems", {"signal": "no_event", "drift": False}),
        ("I tuned the PID loop on the arm", {"coordination": False, "regulation": False}),
        ("what's your favourite song", {"drift": True}),
    ],
)
def test_plain_replies_are_coded(reply, expected, with_meaning):
    codes = code_reply(reply, local_embedder() if with_meaning else None)
    assert codes.model_dump(include=set(expected)) == expected


@pytest.mark.parametrize(
    ("reply", "was_asked", "item"),
    [
        (
            "Hmm — maybe I'll text Jo first (is that ok??), and also I will eat",
            True,
            "text Jo first",
        ),
        ("I think next time we should label cables, because we lost one", False, "label cables"),
        ("Write the goal on the board.", True, "Write the goal on the board"),
        ("Write the goal on the board.", False, ""),
        ("she said we could swap after the break", False, ""),
        ("we should have checked first", False, ""),
        ("no phones at the bench", True, "no phones at the bench"),
        ("no idea sorry", True, ""),
        ("don't drill before asking", True, "don't drill before asking"),
        ("we already do it all", True, ""),
        ("I'll tell Jo when I push", False, "tell Jo when I push"),
        ("We fixed the arm", True, ""),
        ("I will try to do better", True, ""),
        ("I don't know really", True, ""),
    ],
)
def test_an_action_item_is_one_specific_thing(reply, was_asked, item):
    assert proposal_in(reply, was_asked=was_asked) == item


def test_only_second_thoughts_replace_an_item():
    assert revision_in("actually change it to ask Theo first") == "ask Theo first"
    assert revision_in("no, I will see you next week") == ""


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("we did it and it helped", "done"),
        ("only once", "partly"),
        ("no I forgot", "not_done"),
        ("we didn't get to it", "not_done"),
        ("hmm", "unclear"),
    ],
)
def test_follow_through(reply, outcome):
    assert follow_through_in(reply, local_embedder()) == outcome


def test_an_insult_is_never_said_back():
    assert quote("Max is an idiot and broke it. We argued for an hour", {"trouble"}) == (
        "We argued for an hour"
    )


def test_a_quotation_keeps_both_of_a_pair_and_a_whole_name():
    fight = "Sam and Priya got in a fight about the design and then Priya left the room early"
    assert quote(fight, {"trouble"}) == "Sam and Priya got in a fight about the design"
    assert quote("Mr. Diaz told us the goal", {"talking"}) == "Mr Diaz told us the goal"


def test_a_trouble_that_is_denied_is_no_breakdown():
    reply = "she said to start with the frame and nobody argued"
    assert code_reply(reply, local_embedder()).signal == "success"
    assert "trouble" in kinds_in("nobody argued but the chain broke")


def test_a_need_is_an_item_only_on_looking_back():
    reply = "I think we need to take turns talking"
    assert proposal_in(reply, was_asked=False) == ""
    assert proposal_in(reply, was_asked=False, looks_back=True) == "take turns talking"


def test_an_item_loses_its_lead_in_and_a_wish_is_told_from_a_dodge():
    assert proposal_in("no I'd rather text Priya", was_asked=True) == "text Priya"
    assert wish_in("we should communicate better") == "communicate better"
    assert wish_in("I'll think about it") == ""
