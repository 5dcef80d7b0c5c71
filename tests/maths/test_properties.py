"""Seeded, so a failure can be run again."""

from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from chalkmark.marking import check, false_equalities, preview
from chalkmark.maths import Limits, MathsError, equal, read, to_latex, to_text
from chalkmark.maths.comparison import compare
from chalkmark.maths.tree import ONE, TWO, Number, Symbol, op

PIECES = [
    r"x",
    r"y",
    r"e",
    r"i",
    r"C",
    r"1",
    r"2",
    r"0",
    r"3.5",
    r"1,000",
    r"10^9",
    r"+",
    r"-",
    r"*",
    r"/",
    r"^",
    r"_",
    r"=",
    r"<",
    r">=",
    r"(",
    r")",
    r"[",
    r"]",
    r"{",
    r"}",
    r"|",
    r",",
    r";",
    r":",
    r"'",
    r"!",
    r"%",
    r"°",
    r"±",
    r"√",
    r"∫",
    r"²",
    r"∞",
    r"->",
    r"sin",
    r"ln",
    r"lim",
    r"det",
    r"dx",
    r"d/dx",
    r"f(x)",
    r"m/s",
    r"kg",
    r"\frac",
    r"\sqrt",
    r"\int",
    r"\left(",
    r"\right)",
    r"\begin{pmatrix}",
    r"&",
    r"\\",
    r"$",
    r"\end{pmatrix}",
    r"\text{",
    r"[[1,2],[3,4]]",
    r"(1,2)",
    r"so",
    r"or",
    r"and",
    r"is",
    r"let",
    r"...",
    r"R1",
    r"λ",
]
PROBLEMS = (
    "", "Solve x^2 = 4.", "Solve x + y = 3, x - y = 1.", "Differentiate f(x) = x^2.", "∫ x dx",
    "Solve y' = y.", "Find the eigenvalues of [[1,2],[3,4]].", "Find the rank of [[1,2],[3,4]].",
    "A 2 kg mass moves at 3 m/s. Find its kinetic energy.", "Solve x^2 < 4.",
)  # fmt: skip


def expression(random, depth=3):
    if depth == 0 or random.random() < 0.15:
        whole = random.randint(1, 9)
        return random.choice([Symbol("x"), Symbol("y"), Number(Fraction(whole), str(whole))])
    a, b = expression(random, depth - 1), expression(random, depth - 1)
    positive = op("add", op("pow", b, TWO), ONE)
    return random.choice([
        op("add", a, b), op("add", a, op("neg", b)), op("mul", a, b), op("div", a, positive),
        op("pow", a, TWO), op("sin", op("mul", Symbol("x"), a)), op("sqrt", positive), op("abs", a),
    ])  # fmt: skip


@pytest.mark.parametrize("write", [to_text, to_latex])
def test_printing_then_reading_changes_nothing(write):
    random = Random(1)
    for _ in range(200):
        written = expression(random)
        once = read(write(written))
        assert compare(written, once).same, write(written)
        assert read(write(once)) == once, write(once)


REWRITES = [
    ("A*(B + C)", "A*B + A*C"), ("(A + B)^2", "A^2 + 2*A*B + B^2"), ("A - (B - C)", "A - B + C"),
    ("sin(A + B)", "sin(A)*cos(B) + cos(A)*sin(B)"), ("sqrt(A^2)", "abs(A)"),
    ("ln((A^2 + 1)*(B^2 + 1))", "ln(A^2 + 1) + ln(B^2 + 1)"),
]  # fmt: skip


def rewritings(seed):
    random = Random(seed)
    for _ in range(60):
        parts = {ord(name): f"({to_text(expression(random, 2))})" for name in "ABC"}
        yield [side.translate(parts) for side in random.choice(REWRITES)]


def test_a_valid_rewrite_is_never_refuted():
    for before, after in rewritings(2):
        assert equal(before, after).equal is not False, (before, after)
        assert check(f"Simplify {before}", [f"= {after}"]).verdict != "incorrect", (before, after)


@pytest.mark.parametrize("mutation", [" + 1", " - 1/10^12", " + x^2/1000"])
def test_a_mutated_rewrite_is_never_proved(mutation):
    for before, after in rewritings(3):
        assert equal(before, after + mutation).equal is not True, (before, after)
        result = check(f"Simplify {before}", [f"= {after}{mutation}"])
        assert result.verdict != "correct", (before, after)


def test_a_slip_in_a_linear_equation_is_found_on_its_line():
    random = Random(4)
    for _ in range(60):
        a, b, x = random.randint(2, 9), random.randint(1, 9), random.randint(-9, 9)
        c, wrong = a * (x + b), random.choice([None, 0, 1, 2])
        slips = [int(wrong is not None and line >= wrong) * a for line in range(3)]
        steps = [f"{a}x + {a * b} = {c + slips[0]}", f"{a}x = {a * x + slips[1]}"]
        result = check(f"Solve {a}(x + {b}) = {c}", [*steps, f"x = {x + slips[2] // a}"])
        assert result.first_error == wrong
        assert result.verdict == ("correct" if wrong is None else "incorrect")


def noise(random):
    pieces = random.choices(PIECES, k=random.randint(1, 9))
    return "".join(piece + random.choice(["", " "]) for piece in pieces)


def test_noise_is_read_or_refused():
    random, readable = Random(5), 0
    for _ in range(2500):
        text = noise(random)
        with suppress(MathsError):
            readable += bool(to_latex(read(text)))
        assert all(line.span.end <= len(line.text) for line in preview(text) if line.span)
    assert readable > 100


def test_noise_is_judged_or_refused():
    random, limits = Random(6), Limits(seconds=0.5)
    for _ in range(300):
        steps = [noise(random), f"{noise(random)} = {noise(random)}", f"x = {noise(random)}"]
        problem = random.choice([*PROBLEMS, f"Solve {noise(random)}"])
        assert len(check(problem, steps, limits=limits).steps) == 3
        assert equal(steps[0], steps[1], limits=limits).evidence
        assert all(each.text in steps[1] for each in false_equalities(steps[1], limits=limits))
