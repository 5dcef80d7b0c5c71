import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.core.models.privacy import Disguise, Person, Roster, Verbatim

ROSTER = Roster(
    [
        Person("Max Tan", ("mtan2", "20451")),
        Person("Zoë O'Brien-Taylor", ("zoe.obt", "12")),
        Person("Will Young", ("wyoung",)),
        Person("王小明"),
    ]
)


def hide(text, **context):
    return Disguise(ROSTER, context).hide(text)


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("Max Tan helped me", "Name1 Name2 helped me"),
        ("max tan helped me", "Name1 Name2 helped me"),
        ("Tan, Max", "Name1, Name2"),
        ("i'm max", "i'm Name1"),
        ("Max said so, and Max's right", "Name1 said so, and Name1's right"),
        ("ask zoe or ZOË", "ask Name1 or Name2"),
        ("Ms O'Brien-Taylor", "Ms O'Name1-Name2"),
        ("I asked Will", "I asked Name1"),
        ("Will said no", "Name1 said no"),
        ("mail max.tan@school.example.", "mail Email1."),
        ("I am mtan2, number 20451.", "I am Id1, number Id2."),
        ("log in as zoe.obt or wyoung", "log in as Id1 or Name2"),
        ("我是王小明", "我是 Name1 "),
        ("It was $5 and Zoe paid $3", "It was $5 and Name1 paid $3"),
        ("**Zoe** did it", "**Name1** did it"),
        ("Zoe/Max did it", "Name1/Name2 did it"),
        ("see zoe_notes", "see Name1_notes"),
    ],
)
def test_people_are_replaced(text, sent):
    assert hide(text) == sent


@pytest.mark.parametrize(
    "text",
    [
        "Tan x = 3",
        "find tan(x) and Max(a, b)",
        "Max of f is 2 Tan θ",
        "$Max + Tan$ and \\(Zoe\\) and \\tan y",
        "y = Tan",
        "what is the max value, and will it grow?",
        "Will this converge?",
        "20451 * 2 and 12",
    ],
)
def test_mathematics_and_everyday_words_stay(text):
    assert hide(text) == text


def test_a_term_of_the_course_stays():
    passages = [{"text": Verbatim("The Taylor series of f")}]
    assert hide("Taylor said a Taylor series", passages=passages) == "Name1 said a Taylor series"


@given(st.lists(st.sampled_from(["Max", "tan", "Zoë", "$", "x", "=", "a@b.org", "20451", "\n"])))
def test_hiding_can_be_undone(words):
    disguise, text = Disguise(ROSTER, {}), " ".join(words)
    assert disguise.restore(disguise.hide(text)) == text
