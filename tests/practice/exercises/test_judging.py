from random import Random

import pytest

from chalkmark.practice.exercises.bank import try_out
from chalkmark.practice.exercises.judging import judge
from chalkmark.practice.exercises.recipes.recipe import Recipe


def case(statement, answer, recipe=None, **replies):
    exercise = {"statement": statement, "answer": answer} | (recipe or {})
    return [
        pytest.param(exercise, reply, outcome, id=f"{answer}: {reply}")
        for outcome, texts in replies.items()
        for reply in texts
    ]


def made(**recipe):
    return try_out(Recipe(**recipe), 1)[0]


CASES = [
    *case(
        "Solve $9x + 5 = 50$.",
        "x = 5",
        correct=[
            "50-5=45, 45/9=5",
            "subtract 5 to get 9x=45 then divide by 9, x=5",
            "x=5 I think, not sure",
            "hmm I think five",
        ],
        incorrect=["x=6 I think", "55/9 = 5"],
    ),
    *case(
        "Solve $x + y = 3$ and $y = 2x$.",
        "x = 1 and y = 2",
        correct=["x=1 y=2"],
        incorrect=["x=2 y=1"],
    ),
    *case(
        "For which $x$ is $\\sqrt{x - 6}$ defined?",
        "x >= 6",
        correct=["6 or more", "x is at least 6", "x must be greater than or equal to 6"],
        incorrect=["x is greater than 6", "6 or less"],
    ),
    *case("Solve $x^2 < 25$.", "-5 < x < 5", correct=["between -5 and 5"]),
    *case(
        "How many litres flow in?",
        "145",
        correct=["145 litres", "145 L"],
        incorrect=["140 L"],
    ),
    *case(
        "A radius grows by 5 units a second. How fast does the area?",
        "100 pi",
        correct=["100π units^2/s"],
        unfinished=["A = pi r^2"],
    ),
    *case("At what fraction of $c$ does it move?", "0.94", correct=["0.94c"], incorrect=["1.4c"]),
    *case(
        "How warm is it?",
        "46.7 °C",
        correct=["46.7 C", "46.7 degrees", "46.7 degrees Celsius"],
        incorrect=["46.7 K"],
    ),
    *case("How fast is it?", "63 m/s", correct=["63 ms^-1", "63 ms⁻¹"], incorrect=["63 ms"]),
    *case("How far does a car at 90 km/h go?", "44.6 m", unfinished=["90 km/h = 25 m/s"]),
    *case("Find the tangent line to $y = 2x^2$ at $x = 1$.", "y = 4x - 2", unfinished=["y' = 4x"]),
    *case("When was Caesar killed?", "44 BC", correct=["44 bc"]),
    *case("Is 7 prime?", "TRUE", correct=["yes"], incorrect=["no"]),
    *case(
        "Solve $2x + 3 = 11$.",
        "x = 4",
        correct=[
            "4",
            "x=4",
            "4 = x",
            "X = 4",
            "I think it's 4",
            "is it 4?",
            "four",
            "x = 4.0",
            "$x = 4$",
            "2x = 8\nx = 4",
            "2x = 8, x = 4",
            "2x = 8 so x = 4",
            "x = 8/2 = 4",
            r"\boxed{4}",
            "x = 4\nCheck: 2(4) + 3 = 11",
            "not sure but I got 4",
            "4 because 2*4 + 3 = 11",
            "I subtracted 3 and divided by 2 to get 4",
            "1. 2x = 8\n2. x = 4",
        ],
        incorrect=["7", "x = -4", "3", "4 or 5", "1, 2, 3, 4", "2x = 14\nx = 4", "2x = 14", "4.01"],
        unfinished=["2x = 8"],
        no_answer=[
            "2x + 3 = 11",
            "3 + 2x = 11",
            "Solve 2x + 3 = 11.",
            "do I subtract 3?",
            "I don't know",
            "why is it 4?",
            "it is not 4",
            "I have 2 cats",
            "my brother is 4",
            "hint",
            "?",
            "",
            "what's for lunch",
            "x = (4",
            "can you give me 1 more hint",
            "ok",
            "lol",
        ],
    ),
    *case(
        "Differentiate $\\sin(x^2)$.",
        "2x cos(x^2)",
        correct=[
            "cos(x^2)*2x",
            "f'(x) = 2x cos(x²)",
            r"\frac{dy}{dx} = 2x\cos(x^{2})",
            "2xcos(x**2)",
            "2x cos(x^2) by the chain rule",
            "d/dx sin(x^2) = cos(x^2) * 2x",
            "u = x^2\nu' = 2x\ny' = 2x cos(x^2)",
            "y' = 2x cos(x^2)",
        ],
        incorrect=["cos(x^2)", "-2x cos(x^2)", "cos(2x)"],
        unfinished=["u = x^2"],
        no_answer=["sin(x^2)", "d/dx sin(x^2)", "is the inside x^2?", "how do I differentiate x^2"],
    ),
    *case(
        "Solve $x^2 - 5x + 6 = 0$.",
        "x = 2 or x = 3",
        correct=[
            "2, 3",
            "3 and 2",
            "x = 3, x = 2",
            "(x-2)(x-3) = 0\nx = 2 or 3",
            "x = 2\nx = 3",
            "{2, 3}",
            "x1 = 2, x2 = 3",
        ],
        incorrect=["x = 2", "2, 3, 4", "x = -2 or x = -3", "no solutions"],
        unfinished=["(x - 2)(x - 3) = 0"],
    ),
    *case(
        "Solve $x + y = 5$ and $x - y = 1$.",
        "x = 3 and y = 2",
        correct=["x = 3, y = 2", "y=2 and x=3", "(3, 2)", "2x = 6\nx = 3\ny = 2", "3, 2"],
        incorrect=["x = 2, y = 3", "(2, 3)", "2, 3"],
    ),
    *case(
        "Solve $-2x < 6$.",
        "x > -3",
        correct=["-3 < x", "(-3, ∞)"],
        incorrect=["x < -3", "x >= -3", "-3"],
        unfinished=["-x < 3"],
    ),
    *case(
        "Factor $2x^2 - 8$.",
        "2(x - 2)(x + 2)",
        correct=["2(x+2)(x-2)", "2x^2 - 8 = 2(x^2 - 4) = 2(x - 2)(x + 2)"],
        wrong_form=["2(x^2 - 4)", "(2x - 4)(x + 2)", "1*(2x^2 - 8)"],
        no_answer=["2x^2 - 8", "-8 + 2x^2"],
    ),
    *case(
        "Expand $(x + 1)^2$.",
        "x^2 + 2x + 1",
        correct=["1 + 2x + x²"],
        wrong_form=["(x+1)(x+1)", "x^2 + x + x + 1"],
        incorrect=["x^2 + 1"],
    ),
    *case(
        "Simplify $6/8$.", "3/4", correct=["3/4", "0.75"], wrong_form=["9/12"], no_answer=["6/8"]
    ),
    *case(
        "What is $12 \\times 13$?",
        "156",
        correct=["156"],
        wrong_form=["150 + 6"],
        no_answer=["13 * 12"],
    ),
    *case(
        "Find $\\int 2x\\,dx$.",
        "x^2 + C",
        correct=["x^2 + C", "x^2 + c", "∫ 2x dx = x^2 + K", "x^2 + 1 + C"],
        wrong_form=["x^2"],
        incorrect=["2", "2x^2 + C", "C x^2"],
        no_answer=["∫ 2x dx"],
    ),
    *case(
        "What share is one of three?",
        "1/3",
        correct=["0.333", "2/6", "33.3%"],
        incorrect=["0.3", "0.334"],
    ),
    *case(
        "Halve 25.",
        "12.5",
        correct=["25/2", "12,5", "12 1/2", "12.50"],
        incorrect=["12.53", "13", "1253/100"],
    ),
    *case(
        "In which year did it begin?",
        "1789",
        correct=["1789", "in 1789"],
        incorrect=["1790", "1800"],
    ),
    *case(
        "How fast is it?",
        "~110/9",
        {"unit": "m/s"},
        correct=[
            "12.2 m/s",
            "12.22m/s",
            "12 m/s",
            "44 km/h",
            "v = 110/9 = 12.2 m/s",
            "about 12.2 metres per second",
            "t = 9 s\nv = 12.2 m/s",
        ],
        wrong_form=["12.2"],
        incorrect=["12.2 km/h", "12.2 kg", "13 m/s", "10 m/s", "12.6 m/s", "15"],
        unfinished=["t = 9 s"],
    ),
    *case("How long is it, in cm?", "50 cm", correct=["50", "0.5 m", "50cm"], incorrect=["50 m"]),
    *case(
        "Find the line.",
        "y = 2x + 1",
        correct=["y - 3 = 2(x - 1)", "2x + 1", "y = 1 + 2x"],
        incorrect=["y = 2x"],
    ),
    *case(
        "Which process splits a body cell in two?",
        "mitosis",
        {"accepted": ["mitotic division"]},
        correct=[
            "Mitosis.",
            "it's mitosis",
            "the process is mitosis",
            "mitotic division",
            "mitossis",
            "is it mitosis?",
        ],
        incorrect=["meiosis", "osmosis"],
        undecided=[
            "not mitosis",
            "mitosis or meiosis",
            "the one where a nucleus copies itself and pulls apart",
        ],
        no_answer=["what is mitosis?", "no idea", "help", "thanks"],
    ),
    *case("Name the family.", "alkane", correct=["alkanes"], incorrect=["alkene"]),
    *case("Is it so?", "no", correct=["No", "no, it isn't"], incorrect=["yes"]),
    *case(
        "What does it print?",
        "[1, 2]",
        {"kind": "words"},
        correct=["[1,2]", "`[1, 2]`"],
        incorrect=["(1, 2)", "[2, 1]"],
    ),
    *case("What does it print?", "True", {"kind": "words"}, correct=["true"], incorrect=["False"]),
    *case("What is water?", "H2O", correct=["h2o"], incorrect=["CO2"]),
]


@pytest.mark.parametrize(("recipe", "reply", "outcome"), CASES)
def test_a_reply_gets_its_outcome(recipe, reply, outcome):
    assert judge(made(**recipe), reply).outcome == outcome


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        *((each, "correct") for each in ("B", "b)", "(B)", "I think it's B", "b. Paris", "paris")),
        *((each, "correct") for each in ("option b", "B because it is the seat of government")),
        *((each, "incorrect") for each in ("A", "Lyon", "it's c")),
        *((each, "no_answer") for each in ("A or B", "give me a hint", "a what?", "D", "not B")),
    ],
)
def test_a_choice_is_taken_by_letter_or_by_words(reply, outcome):
    exercise = made(statement="Which is the capital?", answer="Paris", distractors=["Lyon"])
    exercise = exercise.model_copy(update={"choices": ("Lyon", "Paris", "Nice")})
    assert judge(exercise, reply).outcome == outcome


def test_a_right_answer_from_wrong_working_names_the_line():
    exercise = made(statement="Solve $3(x + 2) = 18$.", answer="x = 4")
    judgement = judge(exercise, "3x + 2 = 18\n3x = 12\nx = 4")
    assert (judgement.outcome, judgement.wrong_line) == ("incorrect", 0)
    assert judgement.answer_right
    assert "line 1" in judgement.feedback


def test_feedback_is_aimed_at_the_error_and_keeps_the_answer():
    judgement = judge(
        made(statement="Differentiate $(3x + 1)^5$.", answer="15(3x + 1)^4"), "5(3x + 1)^4"
    )
    assert judgement.code == "CHAIN_RULE_MISUSE"
    assert "inside" in judgement.feedback
    assert "15" not in judgement.feedback


def test_no_reply_raises_or_is_right_by_accident():
    random = Random(6)
    pieces = [
        *[
            "x",
            "y",
            "(",
            ")",
            "=",
            "+",
            "-",
            "*",
            "/",
            "^",
            ",",
            ".",
            "2",
            "3",
            "0",
            "|",
            "<",
            "[",
            "]",
            "{",
            "}",
            "$",
            "!",
            "%",
            "\n",
        ],
        " or ",
        " m",
        "sin",
    ]
    pieces += ["∫", "dx", "lim", "9^9^9^9", "\\frac", " is ", "∞", "'", " and ", "±", "\0"]
    answers = ["x = 417", "417 m", "x^417 + 1", "x > 417", "417, 418", "[[417, 1], [0, 1]]"]
    exercises = [made(statement="Find it.", answer=answer) for answer in answers]
    exercises.append(made(statement="Find $\\int 417 x^2 dx$.", answer="139x^3"))
    for _ in range(400):
        reply = "".join(random.choices(pieces, k=random.randint(1, 8)))
        assert judge(random.choice(exercises), reply).outcome != "correct", reply


def test_feedback_on_a_bare_answer_speaks_of_no_working():
    exercise = made(statement="Simplify $(3x^5)^3/x^2$.", answer="27x^13")
    guess, slip = judge(exercise, "42"), judge(exercise, "9x^13")
    assert (guess.outcome, guess.feedback, guess.code) == ("incorrect", "", None)
    assert slip.code == "COEFFICIENT_OMISSION"
    assert "line above" not in slip.feedback
