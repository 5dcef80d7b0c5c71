import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkmark.dialogue.guards import Action, Sentence
from chalkmark.dialogue.routines.state import Line
from chalkmark.reflection.reading.intentions import as_item, proposal_in
from chalkmark.reflection.reading.quotes import quote
from chalkmark.reflection.voice import VoiceGuard, fitted
from tests.support.reflection import assert_in_voice

PIECES = ["we ", "argued ", "I will ", "don't ", "?", "？", "—", " -- ", "“", "”", '"', ". ", "\n"]
PIECES += ["great job ", "a/b/c-d ", "* ", "&mdash;", "{item}", "😀 ", "$", "x" * 60, ", "]
typing = st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=150).map("".join)
QUESTION = [
    Line(text="Okay."),
    Line(text="How did the team settle on that plan?", instruction="Ask"),
]


@settings(max_examples=150)
@given(typing)
def test_whatever_is_quoted_the_turn_keeps_the_rules_and_its_question(reply):
    item, said = proposal_in(reply, was_asked=True), quote(reply, {"we", "trouble"})
    lines = fitted([f"I heard “{said}” and “{said}”.", f"Your item is “{item}”.", "Anything else?"])
    assert_in_voice(" ".join(lines))
    assert lines[-1] == "Anything else?"
    assert not set(item + said) & set("*`<>[]\\“”\n")


@settings(max_examples=150)
@given(st.lists(typing, min_size=1, max_size=3))
def test_a_teachers_own_wording_is_fitted_too(lines):
    if text := " ".join(fitted(lines)).strip():
        assert len(text.split()) < 45
        assert text.count("?") <= 1
        assert "—" not in text


def test_a_long_item_is_shortened_and_not_dropped():
    item = as_item("ask the drivers " + "and the builders " * 30)
    restated, question = fitted([f"Next time: “{item}”.", "Anything else?"])
    assert restated.startswith("Next time: “ask the drivers and the builders")
    assert restated.endswith("builders…”.")
    assert question == "Anything else?"


@pytest.mark.parametrize(
    "draft",
    [
        "That was a great plan, so how did your team settle on it?",
        "Why didn't your team make a plan?",
        "You should have planned more, so what was the plan?",
        "What was the plan? And who made it?",
        "What gear ratio did the lift have?",
        "How was the mood among your friends?",
        "How did your team settle on **that** plan?",
        "How did your team " + "really " * 40 + "plan?",
    ],
)
def test_a_models_question_is_refused(draft):
    ruling = VoiceGuard(QUESTION, "plan").review(Sentence(draft, "Okay.\n\n", by_model=True))
    assert ruling.action is Action.REFUSED


def test_a_models_question_is_mended_and_then_stands_alone():
    guard = VoiceGuard(QUESTION, "plan")
    ruling = guard.review(Sentence("Two groups — who decided that? ", "Okay.\n\n", by_model=True))
    assert ruling.text == "Two groups, who decided that? "
    released = "Okay.\n\n" + ruling.text
    for text, by_model in (("And what was your plan?", True), (QUESTION[1].text, False)):
        assert guard.review(Sentence(text, released, by_model)).action is Action.DROPPED
