"""Every template, on several draws, against a route to its answer that shares no code with it."""

import re
from collections import Counter
from functools import cache
from itertools import islice
from pathlib import Path

import pint
import pytest
import sympy
import yaml
from sympy.calculus.util import continuous_domain

from chalkmark import marking
from chalkmark.practice.exercises.exercise import AnswerKind, ExerciseSource, ReplyOutcome
from chalkmark.practice.exercises.judging import judge
from chalkmark.practice.exercises.recipes.making import make, variants
from chalkmark.practice.exercises.stated import shows_answer
from chalkmark.practice.exercises.templates import templates

DRAWS = 3
ORACLES = yaml.safe_load((Path(__file__).parent / "oracles.yaml").read_text("utf-8"))
x, y, z = sympy.symbols("x y z", real=True)
units = cache(pint.UnitRegistry)
HELPERS = {
    "x": x,
    "y": y,
    "z": z,
    "continuous_domain": continuous_domain,
    "si": lambda size, unit: units().Quantity(float(size), unit).to_base_units().magnitude,
    "root": lambda expr: max(sympy.solve(expr, x)),
    "rise": lambda expr, start, end: expr.subs(x, end) - expr.subs(x, start),
    "boost": lambda speed: sympy.Matrix([[1, -speed], [-speed, 1]]) / sympy.sqrt(1 - speed**2),
    "words": lambda *parts: tuple(map(str, parts)),
}
every_template = pytest.mark.parametrize("template", templates().values(), ids=templates())


def drawn(template, count=DRAWS):
    return list(islice(variants(template, 7, template.key, ExerciseSource.TEMPLATE), count))


def second_route(template, exercise):
    values = {
        name: sympy.Rational(text)
        for name, text in exercise.values.items()
        if re.fullmatch(r"[-\d./]+", text)
    }
    return eval(ORACLES[template.subject][template.id], vars(sympy) | HELPERS | values)


def typed(found, exercise):
    """SymPy's result as a student would type it."""
    match found:
        case dict():
            return " and ".join(f"{name} = {value}" for name, value in found.items())
        case list() | sympy.FiniteSet():
            return ", ".join(typed(each, exercise) for each in found)
        case sympy.Interval():
            lower = f"{found.start} {'<' if found.left_open else '<='} x"
            return lower + (f" < {found.end}" if found.end.is_finite else "")
        case sympy.MatrixBase():
            return str(tuple(found) if found.cols == 1 else found.tolist())
    if exercise.tolerance:
        return f"{float(found):.6g}"
    return str(found).replace("log", "ln")


@every_template
@pytest.mark.parametrize("draws", [1, pytest.param(15, marks=pytest.mark.soak)])
def test_the_answer_agrees_with_a_second_route(template, draws):
    for exercise in drawn(template, draws):
        found = second_route(template, exercise)
        if exercise.kind is AnswerKind.CHOICE:
            pattern = ".*".join(re.escape(re.sub(r"[*\s]", "", part)) for part in found)
            fits = [c for c in exercise.choices if re.search(pattern, re.sub(r"[\s^{}]", "", c))]
            assert fits == [exercise.answer]
            continue
        constant = " + C" if exercise.form == "antiderivative" else ""
        reply = f"{typed(found, exercise)}{constant} {template.unit}"
        # The key has three figures. Any more room than their rounding would hide a wrong formula.
        strict = exercise.model_copy(update={"tolerance": min(exercise.tolerance, 0.006)})
        assert judge(strict, reply).outcome is ReplyOutcome.CORRECT, (reply, exercise.answer)


@every_template
def test_the_answer_is_accepted_and_each_expected_mistake_is_named(template):
    recognised = set()
    for exercise in drawn(template):
        for each in filter(None, (exercise, exercise.simpler)):
            assert judge(each, each.shown_answer).outcome is ReplyOutcome.CORRECT, each.shown_answer
            assert not judge(each, each.statement).is_attempt
        for number, mistake in enumerate(exercise.mistakes):
            judgement = judge(exercise, mistake.answer)
            if (judgement.code, judgement.feedback) == (mistake.code, mistake.hint):
                recognised.add(number)
    assert len(recognised) == len(template.mistakes)


@every_template
def test_hints_climb_without_giving_the_answer(template):
    exercise = make(template, 3, template.key, ExerciseSource.TEMPLATE)
    assert len(exercise.hints) >= 2
    assert "<<" not in exercise.model_dump_json()
    for hint in exercise.hints[1:]:
        assert not shows_answer(exercise, hint.partition("\n\n")[2])


def test_every_subject_has_a_range_of_templates():
    for subject in marking.list_subjects():
        own = [each for each in templates().values() if each.subject == subject.name]
        assert len(own) >= 8
        assert {each.difficulty for each in own} == {1, 2, 3}
        assert len({each.bloom for each in own}) >= 2


def test_every_error_code_has_templates_and_no_template_invents_one():
    exercised = Counter(code for each in templates().values() for code in drawn(each)[0].codes)
    assert exercised.keys() == marking.CODES.keys()
    assert min(exercised.values()) >= 2
