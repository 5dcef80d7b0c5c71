"""Tries each wrong rule on the line above, from the most telling to the least."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from chalkmark.marking.codes import CODES
from chalkmark.marking.diagnosis import calculus
from chalkmark.marking.diagnosis.context import integrals_in, is_derivative, likeliest_cause
from chalkmark.marking.diagnosis.likeness import Likeness
from chalkmark.marking.diagnosis.mutations import (
    at_one_place,
    everywhere,
    small_changes,
    wrong_root,
    wrong_sign,
)
from chalkmark.marking.diagnosis.patterns import rewriting
from chalkmark.marking.diagnosis.solving import wrong_quadratic_formulas
from chalkmark.marking.findings import Finding, Slip
from chalkmark.marking.identities import without_bounds
from chalkmark.marking.results import Diagnosis
from chalkmark.marking.subjects import Subject
from chalkmark.marking.subjects.catalogue import lineage
from chalkmark.marking.subjects.formulas import read_formula
from chalkmark.maths import Limits, MathsError, budget
from chalkmark.maths.evaluation import try_evaluate
from chalkmark.maths.tree import (
    Expr,
    Op,
    Symbol,
    children,
    has_op,
    is_op,
    neg,
    size,
    substitute,
    symbols,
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
        guess = likeliest_cause(slip)
        if size(slip.source) < _LARGEST and (code := next(_causes(slip, subject), None)):
            return named(code, subject, _REPLAYED)
    return named(guess, subject, _GUESSED)


def _causes(slip: Slip, subject: Subject) -> Iterator[str]:
    likeness = Likeness(slip)
    if code := _of_integration(slip, likeness):
        yield code
    if is_derivative(slip.source) and likeness.is_integral_of_operand():
        yield "OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL"
    tried = {likeness.source}
    for code, candidate in islice(_candidates(slip, likeness.source, subject), _MOST_CANDIDATES):
        if candidate not in tried and likeness.gives(candidate):
            yield code
        tried.add(candidate)
    signs = [
        *at_one_place(likeness.written, wrong_sign),
        everywhere(likeness.written, wrong_root),
        neg(likeness.written),
    ]
    if any(map(likeness.is_mended_by, signs)):
        yield "SIGN_ARITHMETIC_ERROR"
    if likeness.lacks_a_factor():
        yield "POWER_RULE_ERROR" if _integrates_a_power(slip.source) else "COEFFICIENT_OMISSION"


def _integrates_a_power(source: Expr) -> bool:
    """With no coefficient to drop, a wrong one can only come from the rule."""
    match source:
        case Op("integral", (Op("pow" | "sqrt", (base, *_)), variable)):
            return base == variable
    return False


def _candidates(slip: Slip, source: Expr, subject: Subject) -> Iterator[tuple[str, Expr]]:
    if is_derivative(slip.source):
        yield from calculus.wrong_derivatives(slip.source, slip.definitions)
    if has_op(source, "limit"):
        # A limit is one number, which a slip of algebra can give by chance.
        yield from calculus.wrong_operations(source)
    split = calculus.term_by_term(source)
    for each in lineage(subject):
        for code, error in () if each.physical else each.errors.items():
            for rewrite in (rewriting(read_formula(text)) for text in error.wrong):
                for form in dict.fromkeys([split, source, slip.source]):
                    changed = [*at_one_place(form, rewrite)]
                    changed += [everywhere(form, rewrite)] if len(changed) > 1 else []
                    yield from ((code, slip.definitions.resolve(x)) for x in changed)
    yield from calculus.wrong_operations(source)
    yield from wrong_quadratic_formulas(source)
    yield from _not_substituted_back(slip)
    is_matrix_product = has_op(source, "matrix") and not has_op(source, "det")
    for code, candidate in () if is_matrix_product else small_changes(source):
        if symbols(source) or code == "SIGN_ARITHMETIC_ERROR":
            yield code, candidate


def _not_substituted_back(slip: Slip) -> Iterator[tuple[str, Expr]]:
    """The u of a substitution is simply renamed x."""
    definitions = slip.definitions
    for name in sorted(symbols(slip.source) - symbols(slip.written)):
        if definitions.variable in symbols(definitions.resolve(Symbol(name))) and name in "uwt":
            renamed = substitute(slip.source, {name: Symbol(definitions.variable)})
            yield "SUBSTITUTION_MAPPING_MISMATCH", definitions.resolve(renamed)


def _of_integration(slip: Slip, likeness: Likeness) -> str | None:
    """A change of variable and integration by parts each show in the shape of the line."""
    before, after = integrals_in(slip.source), integrals_in(slip.written)
    if has_op(slip.source, "differential") or has_op(slip.written, "differential"):
        return None if is_derivative(slip.source) else "SUBSTITUTION_MAPPING_MISMATCH"
    if has_op(slip.written, "between") and isinstance(try_evaluate(slip.source), float):
        return "DOMAIN_CONDITION_IGNORED"
    has_new_bounds = has_op(slip.source, "definite") and has_op(slip.written, "between")
    if has_new_bounds and not after and likeness.gives(likeness.source):
        return "BOUNDS_ERROR"
    if not before or not after:
        return None
    if before[0].args[1] != after[0].args[1]:
        unbounded = Slip(
            without_bounds(slip.source), without_bounds(slip.written), slip.definitions, True
        )
        if before[0].args[2:] and Likeness(unbounded).gives(Likeness(unbounded).source):
            return "BOUNDS_ERROR"
        if likeness.is_mended_by(neg(likeness.written)):
            return "SIGN_ARITHMETIC_ERROR"
        integrand = after[0].args[0]
        is_scaled = is_op(integrand, "mul") and not symbols(children(integrand)[0])
        is_bare = slip.written is after[0] and not is_scaled and likeness.lacks_a_factor()
        return "COEFFICIENT_OMISSION" if is_bare else "SUBSTITUTION_MAPPING_MISMATCH"
    has_free_term = is_op(slip.written, "add") and not all(
        map(integrals_in, children(slip.written))
    )
    was_product = is_op(before[0].args[0], "mul", "ln") and not is_op(slip.source, "add")
    return "INTEGRATION_BY_PARTS_ERROR" if has_free_term and was_product else None
