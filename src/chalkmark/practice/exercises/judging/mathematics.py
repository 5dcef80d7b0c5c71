"""Judges a mathematical reply: its answer against the key, and its working by `marking`."""

import re
from dataclasses import replace

from chalkmark.maths import budget
from chalkmark.maths.errors import LimitError, MathsError, ReadError
from chalkmark.maths.limits import Limits
from chalkmark.maths.reading import Notation
from chalkmark.maths.tree import (
    Expr,
    Op,
    Relation,
    Symbol,
    children,
    equation,
    has_op,
    is_op,
    literal,
    neg,
    symbols,
)
from chalkmark.maths.units import dimension_of, has_dimension, units_in
from chalkmark.practice.exercises.exercise import AnswerForm, Exercise, Judgement, ReplyOutcome
from chalkmark.practice.exercises.judging.claims import Claim, find_claim
from chalkmark.practice.exercises.judging.forms import fault_of_form, is_plain
from chalkmark.practice.exercises.judging.phrasing import rephrased
from chalkmark.practice.exercises.judging.values import CONSTANTS, Target, bare, is_name, is_solved
from chalkmark.practice.exercises.judging.working import first_fault
from chalkmark.practice.exercises.stated import given_in, read_key, unordered, value_side

_CORRECT = Judgement(outcome=ReplyOutcome.CORRECT, answer_right=True)
_REPEATED = Judgement(
    outcome=ReplyOutcome.NO_ANSWER, feedback="That is the question again. What is the next step?"
)
_UNFINISHED = Judgement(
    outcome=ReplyOutcome.UNFINISHED, feedback="That is not the final answer yet. Carry on."
)
_SLOPES = ("derivative", "prime")
_OPERATIONS = (*_SLOPES, "integral", "definite", "limit", "sum", "between", "det")
_ANY_EQUATION = re.compile(r"(?i)\b(?:equation (?:of|for)|the (?:tangent )?line)\b")
_NO_VALUE = re.compile(r"(?i)\b(?:dne|does ?n[o'’]t exist|undefined|diverges|impossible)\b")


def judge_maths(exercise: Exercise, reply: str, limits: Limits) -> Judgement:
    key = read_key(exercise.answer)
    if len(reply) > limits.characters:
        return _no_answer(f"A reply may have at most {limits.characters:,} characters.")
    if reply.casefold() in map(str.casefold, exercise.accepted):
        return _CORRECT
    if reply == exercise.statement.strip():
        return _REPEATED
    try:
        with budget.allow(limits.seconds):
            reply = rephrased(reply, exercise, key)
            notation = Notation(physical=has_dimension(key), variables=symbols(key))
            if (claim := find_claim(reply, exercise.statement, notation, limits)) is None:
                denied = _NO_VALUE.search(reply) and "?" not in reply
                return _incorrect() if denied else _no_answer()
            claim = replace(claim, readings=tuple(_as_asked(each, key) for each in claim.readings))
            verdict = _judge_claim(exercise, claim, key)
    except ReadError as error:
        return _no_answer(f"That could not be read as mathematics. {error}")
    except LimitError as error:
        return _no_answer(str(error))
    except (MathsError, RecursionError):
        return Judgement(outcome=ReplyOutcome.UNDECIDED)
    is_explained = verdict is not _UNFINISHED and (verdict.answer_right or verdict.feedback)
    if claim.is_alone and is_explained:
        return verdict
    return _with_working(exercise, reply, claim, verdict, limits)


def _with_working(
    exercise: Exercise, reply: str, claim: Claim, verdict: Judgement, limits: Limits
) -> Judgement:
    fault = first_fault(exercise, reply, limits, is_alone=claim.is_alone)
    if fault is None or claim.is_alone:
        return fault or verdict
    # The author's own hint for this very answer says more than "this line does not follow".
    feedback = fault.feedback if fault.code or not verdict.code else verdict.feedback
    where = f"Look again at line {(fault.wrong_line or 0) + 1}."
    if verdict.answer_right:
        where = f"Your answer is right, but the working is not. {where}"
    changes = {"feedback": f"{where} {feedback}".strip(), "code": fault.code or verdict.code}
    return fault.model_copy(update=changes | {"answer_right": verdict.answer_right})


def _as_asked(claim: Expr, key: Expr) -> Expr:
    """Of several named values where one is wanted, the last; and `4 = x` turned round."""
    is_one_wanted = not is_op(bare(key), "items", "tuple", "and", "or", "set", "list")
    if is_op(claim, "and") and bare(claim) != claim and is_one_wanted:
        claim = children(claim)[-1]
    match claim:
        case Relation(("=",), (value, Symbol() as name)) if not symbols(value):
            return equation(name, value)
        case Relation(("=",), (worked, value)) if is_plain(value) and not symbols(worked):
            # `45/9 = 5` ends a calculation, and offers 5 for the unknown.
            return value if isinstance(key, Relation) else claim
    return claim


def _judge_claim(exercise: Exercise, claim: Claim, key: Expr) -> Judgement:
    if _repeats_question(exercise, claim.expr, key):
        return _REPEATED if claim.is_alone else _UNFINISHED
    if has_op(value_side(claim.expr), *_OPERATIONS) and not has_op(bare(key), *_OPERATIONS):
        return _UNFINISHED
    keys = [key, *_readable(exercise.accepted)]
    results = [
        (Target(exercise, each).met_by(reading), reading, each)
        for each in keys
        for reading in claim.readings
    ]
    for met, reading, met_key in results:
        if met:
            return _judge_form(exercise, reading, met_key)
    if _stops_short(exercise, claim.expr, key):
        return _UNFINISHED
    if found := _judge_units(exercise, claim.expr, key):
        return found
    if results[0][0] is None:
        return Judgement(outcome=ReplyOutcome.UNDECIDED)
    return _explain(exercise, claim.expr, key)


def _readable(answers: tuple[str, ...]) -> list[Expr]:
    found = []
    for answer in answers:
        try:
            found.append(read_key(answer))
        except ReadError:
            continue
    return found


def _repeats_question(exercise: Exercise, claim: Expr, key: Expr) -> bool:
    """A number from the question is a fair guess, and the question may even hold its answer."""
    said = value_side(claim) if _names_a_value(claim) else claim
    if is_op(said, *_OPERATIONS):
        said = children(said)[0]
    elif literal(said) or unordered(said) in (unordered(key), unordered(value_side(key))):
        return False
    return unordered(said) in map(unordered, given_in(exercise.statement))


def _names_a_value(expr: Expr) -> bool:
    """True of `y = 2x` and of a chain of working, but not of the equation `2x = 6`."""
    return isinstance(expr, Relation) and (is_name(expr.args[0]) or len(expr.signs) > 1)


def _judge_form(exercise: Exercise, claim: Expr, key: Expr) -> Judgement:
    if bare(key) != key or (isinstance(key, Relation) and is_solved(key)):
        is_finished = (
            is_solved(claim) or _is_chain(claim) or _ANY_EQUATION.search(exercise.statement)
        )
        if is_solved(key) and not is_finished:
            return _UNFINISHED
    elif _is_equation_to_solve(claim, key):
        return _UNFINISHED
    fault = fault_of_form(bare(claim), bare(key), exercise.form)
    is_general = not re.search(r"(?i)\ban antiderivative", exercise.statement)
    if exercise.form is AnswerForm.ANTIDERIVATIVE and is_general and not fault and symbols(key):
        constants = {name[0] for name in symbols(value_side(claim))} & CONSTANTS
        if not constants:
            missing = "Nearly: an indefinite integral needs its constant."
            return _wrong_form(missing, "INTEGRATION_CONSTANT_MISSING")
    return _wrong_form(fault) if fault else _CORRECT


def _is_chain(expr: Expr) -> bool:
    return value_side(expr) != expr and len(children(expr)) > 2


def _is_equation_to_solve(claim: Expr, key: Expr) -> bool:
    """`2x = 6`, where the answer is a number."""
    if not isinstance(claim, Relation) or _names_a_value(claim) or symbols(bare(key)):
        return False
    return bool(symbols(claim)) and not is_op(claim.args[0], "pow", "div") and not is_solved(claim)


def _stops_short(exercise: Exercise, claim: Expr, key: Expr) -> bool:
    """Whether the last line is plainly a step on the way, and not to be marked as an answer."""
    if not isinstance(claim, Relation):
        return False
    said, wanted = value_side(claim), bare(key)
    if has_dimension(said) and has_dimension(wanted) and dimension_of(said) != dimension_of(wanted):
        return not Target(exercise, key).met_but_for_units(claim)
    if not _names_a_value(claim):
        return not is_solved(claim) and is_solved(key) and bool(symbols(claim))
    if not isinstance(name := claim.args[0], Symbol | Op):
        return False
    is_formula = symbols(said) and not symbols(wanted)
    is_slope = has_op(name, *_SLOPES) and isinstance(key, Relation) and not has_op(key, *_SLOPES)
    if is_formula or is_slope:
        return True
    stated = frozenset().union(*map(symbols, given_in(exercise.statement)), symbols(key))
    letters = {letter.lstrip("d").rstrip("'") for letter in symbols(name)}
    return bool(letters & {"u", "v", "w"} - stated) and bool(symbols(said))


def _judge_units(exercise: Exercise, claim: Expr, key: Expr) -> Judgement | None:
    if not Target(exercise, key).met_but_for_units(claim):
        return None
    if units_in(claim):
        return _incorrect("Look again at your unit.", "UNIT_ERROR")
    unit = exercise.answer.rpartition(" ")[2]
    if not has_dimension(key) or re.search(rf"\bin \W*{re.escape(unit)}\b", exercise.statement):
        return _CORRECT
    return _wrong_form("Give the unit as well.")


def _explain(exercise: Exercise, claim: Expr, key: Expr) -> Judgement:
    for mistake in exercise.mistakes:
        for wrong in _readable((mistake.answer,)):
            if Target(exercise, wrong).met_by(claim):
                return _incorrect(mistake.hint, mistake.code)
    wanted = bare(key)
    parts = children(wanted) if is_op(wanted, "items", "set") else ()
    if any(Target(exercise, each).met_by(bare(claim)) for each in parts):
        code = None if is_op(key, "and") else "DOMAIN_CONDITION_IGNORED"
        return _incorrect("That is part of the answer, but there is more.", code)
    is_value = not isinstance(wanted, Relation) and not is_op(wanted, "and", "or", "items", "set")
    if is_value and Target(exercise, neg(wanted)).met_by(bare(claim)):
        return _incorrect("Go back over your signs.", "SIGN_ARITHMETIC_ERROR")
    return _incorrect()


def _incorrect(feedback: str = "", code: str | None = None) -> Judgement:
    return Judgement(outcome=ReplyOutcome.INCORRECT, feedback=feedback, code=code)


def _wrong_form(feedback: str, code: str | None = None) -> Judgement:
    outcome = ReplyOutcome.WRONG_FORM
    return Judgement(outcome=outcome, feedback=feedback, code=code, answer_right=True)


def _no_answer(feedback: str = "") -> Judgement:
    return Judgement(outcome=ReplyOutcome.NO_ANSWER, feedback=feedback)
