"""Tries each wrong rule on the line above, from the most telling to the least."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from chalkmark.marking.codes import CODES
from chalkmark.marking.diagnosis import calculus
from chalkmark.marking.diagnosis.likeness import Likeness
from chalkmark.marking.diagnosis.mutations import (
    at_one_place,
    everywhere,
    small_changes,
    wrong_root,
    wrong_sign,
)
from chalkmark.marking.diagnosis.patterns import rewriting
from chalkmark.marking.findings import Finding, Slip
from chalkmark.marking.identities import without_bounds
from chalkmark.marking.results import Diagnosis
from chalkmark.marking.subjects import Subject
from chalkmark.marking.subjects.catalogue import lineage
from chalkmark.marking.subjects.formulas import read_formula
from chalkmark.maths import Limits, MathsError, budget
from chalkmark.maths.conditions import is_condition, is_equational
from chalkmark.maths.tree import (
    Call,
    Expr,
    Op,
    children,
    has_op,
    is_op,
    size,
    symbols,
    walk,
)

_MOST_CANDIDATES = 400
_LARGEST = 300
_SHOWN, _REPLAYED, _GUESSED = 0.9, 0.85, 0.4


def named(code: str, subject: Subject, confidence: float) -> Diagnosis:
    """`code` is a general one, or one of a subject's own."""
    for each in lineage(subject):
        if own := each.errors.get(code):
            general = CODES[own.refines]
            return Diagnosis(
                general.code, general.category, own.title, own.feedback, confidence, code
            )
    general = CODES[code]
    return Diagnosis(code, general.category, general.title, general.feedback, confidence)


def diagnose(finding: Finding, subject: Subject, limits: Limits) -> Diagnosis:
    slip = finding.slip
    if finding.code or slip is None:
        return named(
            finding.code or "UNSUPPORTED_JUMP", subject, _SHOWN if finding.code else _GUESSED
        )
    guess = "UNSUPPORTED_JUMP"
    with suppress(MathsError, RecursionError), budget.allow(limits.seconds / 3):
        guess = _by_context(slip)
        if size(slip.source) < _LARGEST and (code := next(_causes(slip, subject), None)):
            return named(code, subject, _REPLAYED)
    return named(guess, subject, _GUESSED)


def _causes(slip: Slip, subject: Subject) -> Iterator[str]:
    likeness = Likeness(slip)
    if code := _of_integration(slip, likeness):
        yield code
    if _is_derivative(slip.source) and likeness.is_integral_of_operand():
        yield "OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL"
    tried = {likeness.source}
    for code, candidate in islice(_candidates(slip, likeness.source, subject), _MOST_CANDIDATES):
        if candidate not in tried and likeness.gives(candidate):
            yield code
        tried.add(candidate)
    signs = [*at_one_place(likeness.written, wrong_sign), everywhere(likeness.written, wrong_root)]
    if any(map(likeness.is_mended_by, signs)):
        yield "SIGN_ARITHMETIC_ERROR"
    if likeness.lacks_a_factor():
        yield "COEFFICIENT_OMISSION"


def _candidates(slip: Slip, source: Expr, subject: Subject) -> Iterator[tuple[str, Expr]]:
    if _is_derivative(slip.source):
        yield from calculus.wrong_derivatives(slip.source, slip.definitions)
    split = calculus.term_by_term(source)
    for each in lineage(subject):
        for code, error in () if each.physical else each.errors.items():
            for rewrite in (rewriting(read_formula(text)) for text in error.wrong):
                for form in dict.fromkeys([split, source, slip.source]):
                    changed = [*at_one_place(form, rewrite)]
                    changed += [everywhere(form, rewrite)] if len(changed) > 1 else []
                    yield from ((code, slip.definitions.resolve(x)) for x in changed)
    yield from calculus.wrong_operations(source)
    is_matrix_product = has_op(source, "matrix") and not has_op(source, "det")
    for code, candidate in () if is_matrix_product else small_changes(source):
        if symbols(source) or code == "SIGN_ARITHMETIC_ERROR":
            yield code, candidate


def _is_derivative(expr: Expr) -> bool:
    is_primed = any(isinstance(node, Call) and node.primes for node in walk(expr))
    return is_primed or has_op(expr, "derivative", "partial", "prime")


def _integrals(expr: Expr) -> list[Op]:
    return [x for x in walk(expr) if isinstance(x, Op) and x.name in ("integral", "definite")]


def _of_integration(slip: Slip, likeness: Likeness) -> str | None:
    """A change of variable and integration by parts each show in the shape of the line."""
    before, after = _integrals(slip.source), _integrals(slip.written)
    if has_op(slip.source, "differential") or has_op(slip.written, "differential"):
        return None if _is_derivative(slip.source) else "SUBSTITUTION_MAPPING_MISMATCH"
    if not before or not after:
        return None
    if before[0].args[1] != after[0].args[1]:
        unbounded = Slip(
            without_bounds(slip.source), without_bounds(slip.written), slip.definitions, True
        )
        if before[0].args[2:] and Likeness(unbounded).gives(Likeness(unbounded).source):
            return "BOUNDS_ERROR"
        is_bare = slip.written is after[0] and likeness.lacks_a_factor()
        return "COEFFICIENT_OMISSION" if is_bare else "SUBSTITUTION_MAPPING_MISMATCH"
    has_free_term = is_op(slip.written, "add") and not all(map(_integrals, children(slip.written)))
    was_product = is_op(before[0].args[0], "mul", "ln") and not is_op(slip.source, "add")
    return "INTEGRATION_BY_PARTS_ERROR" if has_free_term and was_product else None


def _by_context(slip: Slip) -> str:
    source = slip.definitions.resolve(slip.source)
    if has_op(source, "matrix", "cross") or has_op(slip.written, "matrix"):
        return "MATRIX_OPERATION_ERROR"
    if _is_derivative(slip.source) and symbols(source):
        operand = slip.definitions.resolve(next(iter(children(slip.source)), slip.source))
        varying = [part for part in children(operand) if symbols(part)]
        if is_op(operand, "mul", "div") and len(varying) > 1:
            return "PRODUCT_QUOTIENT_RULE_MISUSE"
        is_composite = any(is_op(x, "sin", "cos", "tan", "ln", "sqrt", "e") for x in walk(operand))
        return "CHAIN_RULE_MISUSE" if is_composite else "POWER_RULE_ERROR"
    if integrals := _integrals(source):
        is_polynomial = not has_op(integrals[0], "sin", "cos", "tan", "ln", "e")
        return "POWER_RULE_ERROR" if is_polynomial else "COEFFICIENT_OMISSION"
    if (
        is_condition(source)
        and not is_equational(source)
        and any(
            is_op(x, "div", "pow", "abs") and symbols(children(x)[-1 if is_op(x, "div") else 0])
            for x in walk(source)
        )
    ):
        return "DOMAIN_CONDITION_IGNORED"
    if has_op(slip.written, "ellipsis") or (not symbols(source) and has_op(slip.written, "limit")):
        return "COEFFICIENT_OMISSION"
    if has_op(source, "limit"):
        return "THEOREM_MISAPPLIED"
    if is_op(slip.written, "or") and is_op(next(iter(children(source)), source), "mul"):
        return "THEOREM_MISAPPLIED"
    has_brackets = any(
        is_op(x, "mul", "pow", "div") and symbols(x) and any(is_op(y, "add") for y in children(x))
        for x in walk(source)
    )
    if has_brackets or (
        is_condition(source)
        and has_op(source, "ln", "log") != has_op(slip.written, "ln", "log")
        and has_op(slip.written, "e")
    ):
        return "DISTRIBUTION_ERROR"
    return (
        "FINAL_CALCULATION_ERROR"
        if not symbols(source) or is_condition(source)
        else "UNSUPPORTED_JUMP"
    )
