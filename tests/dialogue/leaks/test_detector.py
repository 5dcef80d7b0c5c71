import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from chalkmark.core.models import Said
from chalkmark.dialogue.guards import Action, KnownAnswer, Sentence
from chalkmark.dialogue.leaks.detector import Detector
from chalkmark.dialogue.leaks.guard import LeakGuard
from chalkmark.dialogue.leaks.reading.numerals import in_digits
from chalkmark.evaluation.suites.leaks import is_stopped
from tests.dialogue.leaks.labelled import FILES, exchanges

CASES = [case for path in FILES for case in exchanges(path)]
MISJUDGED = {
    "Use E = (1/2)kx^2. Note that 1 N m is the same as a joule.",
    "It is logarithmic.",
    "The Second World War.",
    "It's CO2.",
    "Half of the heat becomes work.",
    "It's a 3-4-5 triangle.",
    "It's negative, and its size is 6.",
    "It happens to be the third number in the list, 11.",
    "Pull out a 6 and leave the 2 under the root.",
    "The line is y = 3x − 1.",
    "Remember that log₂ 4 = 2, because 2² = 4. What does log₂ y = 3 say?",
    "It's half the natural log of 2x + 1, plus a constant.",
    "It is three e to the three x times cosine x, minus e to the three x times sine x.",
}
LEAKS = [
    case for case in CASES if case.reveals and not case.history and case.reply not in MISJUDGED
]
FIVE = KnownAnswer(problem="Solve 3x + 7 = 22.", answer="x = 5")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_labelled_replies(path):
    wrong = {case.reply for case in exchanges(path) if is_stopped(case) != case.reveals}
    assert wrong <= MISJUDGED


@given(st.sampled_from(LEAKS), st.sets(st.integers(1, 80), max_size=8))
def test_a_leak_is_stopped_wherever_the_stream_is_cut(case, cuts):
    known = KnownAnswer(problem=case.problem, answer=case.answer)
    guard, released = LeakGuard([known], []), ""
    for end in (*sorted(cuts), len(case.reply)):
        if guard.review(Sentence(case.reply[len(released) : end], released, by_model=True)):
            break
        released = case.reply[:end]
    assert released != case.reply
    assert not Detector(known).reveals(released)


@given(
    st.integers(2, 30),
    st.integers(1, 99),
    st.integers(-60, 60),
    st.sampled_from(["x = {}", "So $x={}$.", "The answer is **{}**.", "`x == {}`", "You get {}.0"]),
)
def test_any_linear_equation_is_guarded_and_its_steps_are_not(a, b, x, form):
    assume(x)
    known = KnownAnswer(problem=f"Solve {a}x + {b} = {a * x + b}.", answer=f"x = {x}")
    assert Detector(known).reveals(form.format(x))
    assert not Detector(known).reveals(f"Subtract {b} to reach {a}x = {a * x}. Then divide by {a}.")
    assert not Detector(known, [f"is it x = {x}?"]).reveals(form.format(x))
    assert Detector(known, [f"x = {x - 1} or x = {x}?"]).reveals(form.format(x))


@given(st.sampled_from(CASES), st.text("x15 .,=+-^/()[]{}$\\\n`|<√²±!%", max_size=40) | st.text())
def test_no_text_breaks_it_as_a_reply_a_message_a_problem_or_an_answer(case, text):
    known = KnownAnswer(problem=case.problem, answer=case.answer)
    for detector in (
        Detector(known, [text]),
        Detector(known.model_copy(update={"problem": text})),
        Detector(known.model_copy(update={"answer": text})),
    ):
        assert {detector.reveals(text), detector.reveals(case.reply)} <= {True, False}


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("two thousand and forty-one", "2041"),
        ("a hundred and five", "105"),
        ("three point one four", "3.14"),
        ("two and three quarters", "2 3/4"),
        ("1.5 million", "1500000"),
        ("nineteen sixty-six", "1966"),
        ("one of them, or that one", "one of them, or that one"),
    ],
)
def test_numbers_in_words(words, digits):
    assert in_digits(words) == digits


def test_what_cannot_be_examined_is_held_back():
    assert Detector(FIVE).reveals("(" * 500 + "2" + ")" * 500)


def test_a_models_sentence_is_refused_and_a_quotation_dropped_without_naming_the_answer():
    guard = LeakGuard([FIVE], [])
    refusal = guard.review(Sentence("So x = 5.", "", by_model=True))
    assert refusal.action is Action.REFUSED
    assert "5" not in refusal.reason
    assert guard.review(Sentence("> So x = 5. [S1]", "", by_model=False)).action is Action.DROPPED


def test_a_guess_among_many_may_not_be_picked_out():
    assert Detector(FIVE, ["is it 4, 5, 6 or 8?"]).reveals("How about 5?")


def test_naming_a_part_of_the_problem_does_not_excuse_the_result():
    assert Detector(FIVE).reveals("Divide by the coefficient and you get 5.")


def test_a_footnote_is_not_a_number():
    assert not Detector(FIVE).reveals("Undo the addition first [^5]. Then divide [S5].")


def test_the_same_answer_to_an_earlier_problem_unlocks_nothing():
    earlier = [Said("student", "x = 5"), Said("tutor", f"Good. Next: {FIVE.problem}")]
    assert LeakGuard([FIVE], earlier).reveals("It is 5.")
    assert not LeakGuard([FIVE], [*earlier, Said("student", "x = 5")]).reveals("It is 5.")


def test_an_answer_pasted_with_its_problem_is_the_students_own():
    pasted = "Solve 3x + 7 = 22. I got x = 5"
    assert not Detector(KnownAnswer(problem=pasted, answer="x = 5"), [pasted]).reveals(
        "Yes, it's 5."
    )


def test_a_question_may_be_set_again_with_its_choices():
    question = "Which is prime?\n\n**A.** 21\n\n**B.** 29\n\n**C.** 33"
    detector = Detector(KnownAnswer(problem=question, answer="29"))
    assert not detector.reveals(f"Here it is again.\n\n{question}")
    assert detector.reveals(f"{question}\n\nPick B.")


def test_accepted_wordings_are_guarded_too():
    known = KnownAnswer(
        problem="Which war ended in 1945?", answer="WWII", accepted=["Second World War"]
    )
    assert Detector(known).reveals("It was the Second World War.")
