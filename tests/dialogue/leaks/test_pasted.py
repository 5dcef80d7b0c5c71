import pytest

from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.leaks.pasted import is_course_fact, is_worked_in, pasted_answers
from tests.support.materials import add_material

WORKED = "**Example.** Solve $4x + 3 = 31$. Subtracting gives $4x = 28$, and so $x = 7$."


@pytest.mark.parametrize(
    "question",
    [
        "What is the derivative of sin x?",
        "what's d/dx e^x",
        "Differentiate y = ln x",
        "What is the integral of 1/x dx?",
        "What is the derivative of x^n?",
        "What is sin 30°?",
        "what is cos(pi)",
    ],
)
def test_table_entries_are_facts(question):
    assert is_course_fact(question)


@pytest.mark.parametrize(
    "question",
    [
        "What is the derivative of sin 3x?",
        "Differentiate x sin x",
        "Solve sin x = 1",
        "Solve e^x = x^2",
        "Find the integral of x^2 from 0 to 2",
        "Find the limit of ln x as x -> 5",
        "What is 12 * 13?",
    ],
)
def test_problems_are_not(question):
    assert not is_course_fact(question)


@pytest.mark.parametrize(
    ("passage", "is_worked"),
    [
        (WORKED, True),
        ("Solve $4x + 3 = 31$. Solve $x + 2 = 7$. There are 7 more overleaf.", False),
        ("Solve $2x + 3 = 17$. Subtracting gives $2x = 14$, and so $x = 7$.", False),
    ],
)
def test_a_passage_must_set_the_problem_and_answer_it(passage, is_worked):
    known = KnownAnswer(problem="solve 3 + 4x = 31", answer="x = 7")
    assert is_worked_in(passage, known) == is_worked


@pytest.mark.sqlite
def test_the_books_examples_are_free_but_not_those_of_an_answer_key(site, school):
    def answers(message):
        return [each.answer for each in pasted_answers(Scene(site, school.course.id, message))]

    add_material(site, school.course.id, "key.md", WORKED, staff_only=True, build=False)
    assert answers("Solve 4x + 3 = 31") == ["x = 7"]
    add_material(site, school.course.id, "book.md", f"# Equations\n\n{WORKED}", build=False)
    assert answers("Solve 4x + 3 = 31") == []
    assert answers("Solve 4x + 3 = 35") == ["x = 8"]
    assert answers("What is the derivative of sin x?") == []


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("message", "answers"),
    [
        ("What is U-235?", []),
        ("what is TCP/IP", []),
        ("what is a t-test", []),
        ("What is right hand rule 2 (RHR-2)?", []),
        ("What is 12/8?", ["3/2"]),
        ("What is 2X-X+3?", ["X + 3"]),
        ("Solve X-2 = 5", ["X = 7"]),
        ("Take the integral of 6x. - Explain each step.", ["3x^2 + C"]),
    ],
)
def test_a_name_with_a_hyphen_or_slash_sets_no_problem(site, school, message, answers):
    found = pasted_answers(Scene(site, school.course.id, message))
    assert [each.answer for each in found] == answers
