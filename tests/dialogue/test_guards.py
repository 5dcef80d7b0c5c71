import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkmark.dialogue.equalities import EqualityGuard
from chalkmark.dialogue.guards import Sentence
from chalkmark.dialogue.praise import PraiseGuard


def refuses(guard, text, by_model=True):
    return guard.review(Sentence(text, "", by_model)) is not None


@pytest.mark.parametrize(
    "text",
    [
        "So $7 \\times 8 = 54$.",
        "Then $f(3) = 3^2 = 10$.",
        "By the power rule, $\\frac{d}{dx} x^3 = 2x^2$.",
        "We have $\\int 2x\\,dx = 2x^2 + C$.",
        "Expanding gives $(a+b)^2 = a^2 + b^2$.",
        "That makes 1/3 = 0.35.",
        "Remember that 2 km = 200 m.",
    ],
)
def test_a_models_false_equality_is_refused(text):
    assert refuses(EqualityGuard(), text)
    assert not refuses(EqualityGuard(), text, by_model=False)


@pytest.mark.parametrize(
    "text",
    [
        "Start from $2x + 3 = x + 7$.",
        "Expanding the left side gives $2x - 6 = x + 4$.",
        "Here $\\frac{dy}{dx} = 2x$, and $f(2) = 5$.",
        "So $\\frac{d}{dx} y^2 = 2y \\frac{dy}{dx}$.",
        "We have $\\int 2x\\,dx = x^2 + C$.",
        "That makes 1/3 = 0.33, and $\\sqrt{2} = 1.41$.",
        "So $\\pi \\approx 3$.",
        "You wrote $2 + 2 = 5$.",
        "In binary, 1 + 1 = 10.",
        "In Python, `7 // 2 == 3` and `1 + 1 = 3` fails.",
        "Let $x = \\frac{1}{$ be anything.",
    ],
)
def test_equations_roundings_and_quoted_mistakes_pass(text):
    assert not refuses(EqualityGuard(), text)


@given(st.integers(2, 999), st.integers(2, 999), st.integers(-2, 2))
def test_a_product_passes_just_when_it_is_right(a, b, slip):
    assert refuses(EqualityGuard(), f"So ${a} \\cdot {b} = {a * b + slip}$.") == bool(slip)


@pytest.mark.parametrize(
    "text",
    [
        "Great job!",
        "Yes, carry on.",
        "Your second line is **correct**.",
        "That’s absolutely right.",
        "You expanded the bracket correctly.",
        "You expanded the bracket properly.",
        "Your steps are sound.",
        "I see no mistakes here.",
        "Well done! What comes next?",
    ],
)
def test_praise_is_refused(text):
    assert refuses(PraiseGuard(), text)


@pytest.mark.parametrize(
    "text",
    [
        "Line 2 is not correct.",
        "That isn't quite right.",
        "Look at the right-hand side.",
        "Which of the two terms is right?",
        "It is good to test a value.",
    ],
)
def test_correction_is_not_praise(text):
    assert not refuses(PraiseGuard(), text)
