import re
from random import Random

import pytest

from chalkmark.core.errors import InvalidInputError
from chalkmark.maths import equal
from chalkmark.practice.exercises.bank import try_out
from chalkmark.practice.exercises.recipes.recipe import Recipe


def drawn(parameters, statement="<<a>>", answer="a", count=1, **more):
    return try_out(Recipe(parameters=parameters, statement=statement, answer=answer, **more), count)


@pytest.mark.parametrize(
    ("parameters", "statement", "shown"),
    [
        ("a = 1; b = -3", "$<<a x + b>>$", "$x - 3$"),
        ("a = -1; b = 0", "$<<a x^2 + b x>>$", "$-x^{2}$"),
        ("a = 2", "<<a>> eggs at <<a/4>> each", r"2 eggs at $\frac{1}{2}$ each"),
        ("a = -2", "$5 <<+a>> \\cdot <<(a)>>$", r"$5 -2 \cdot \left(-2\right)$"),
        ("a = 2", "<<~a/3>> or <<~~a/3>>", "0.667 or 0.6667"),
        ('a = 1; who = "Ada"', "<<who>> ran", "Ada ran"),
        ("a = 1", "`cout << x >> y`", "`cout << x >> y`"),
        ("", "`a<<b>>c`", "`a<<b>>c`"),
    ],
)
def test_gaps_are_filled_as_a_textbook_would_write_them(parameters, statement, shown):
    assert drawn(parameters, statement)[0].statement == shown


def test_ranges_keep_to_their_steps_exceptions_and_conditions():
    variants = drawn("a = -1..1 step 0.5 except 0\nb = one of 0, 5\nwhere a < b", count=200)
    pairs = {(each.values["a"], each.values["b"]) for each in variants}
    assert pairs == {("-1", "0"), ("-0.5", "0"), *((a, "5") for a in ("-1", "-0.5", "0.5", "1"))}


def test_values_that_leave_no_answer_are_drawn_again():
    assert {each.answer for each in drawn("a = 0..1", answer="1/a", count=20)} == {"1"}


@pytest.mark.parametrize(
    ("answer", "kind", "text"),
    [
        ("<<3a>> m/s", "maths", "6 m/s"),
        ("x = <<a>>", "maths", "x = 2"),
        ("d/dx (a x^3)", "maths", "6x^2"),
        ("<<a>> apples", "maths", "2"),
        ("the Treaty of Paris", "words", "the Treaty of Paris"),
        ("DNA", "words", "DNA"),
    ],
)
def test_the_kind_of_answer_follows_from_how_it_is_written(answer, kind, text):
    (exercise,) = drawn("a = 2", answer=answer)
    assert (exercise.kind, exercise.answer) == (kind, text)


@pytest.mark.parametrize(
    ("parameters", "answer", "message"),
    [
        ("a 2 9", "a", "is not a parameter"),
        ("a = 9..2", "a", "must run upwards"),
        ("a = 1..3; where a > 5", "a", "No values meet"),
        ("a = 0", "1/a", "divides by zero"),
        ("a = 9", "a^a^a^a", "too large"),
        ("a = 2", "(a + ", "cannot be read"),
        ("sin = 2", "1", "cannot name a parameter"),
        ("b = 2..5", "b", "a, which is not a parameter"),
        ("", "2,5", "one number or two"),
        ("", "3 +* 4)", "cannot be read"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_cause(parameters, answer, message):
    with pytest.raises(InvalidInputError, match=message):
        drawn(parameters, "<<a>>" if parameters else "What?", answer)


def test_tidying_never_changes_a_value():
    random = Random(4)

    def formula(depth):
        if not depth:
            return random.choice(["a", "b", "x", "1", "2", "0.5"])
        left, right = formula(depth - 1), formula(depth - 1)
        return random.choice([f"({left}){sign}({right})" for sign in "+-*"] + [f"({left})^2/3"])

    for _ in range(120):
        written, a, b = formula(2), random.randint(-2, 2), random.randint(-9, 9)
        written = written.replace("0.5", "0.5" if "/" not in written else "5")
        (exercise,) = drawn(f"a = {a}; b = {b}", answer=written)
        assert equal(exercise.answer, re.sub("b", f"({b})", re.sub("a", f"({a})", written))).equal
