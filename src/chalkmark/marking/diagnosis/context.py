"""When no wrong rule gives the line: the likeliest cause, from what the line was doing."""

from chalkmark.marking.findings import Slip
from chalkmark.marking.solved import assignments
from chalkmark.maths.conditions import is_condition, is_equational
from chalkmark.maths.polynomials import coefficients
from chalkmark.maths.tree import (
    INFINITY,
    ZERO,
    Call,
    Expr,
    Op,
    Relation,
    Symbol,
    children,
    has_op,
    is_op,
    numbers,
    sub,
    symbols,
    walk,
)

_TRANSCENDENTAL = ("sin", "cos", "tan", "ln", "e")


def is_derivative(expr: Expr) -> bool:
    is_primed = any(isinstance(node, Call) and node.primes for node in walk(expr))
    return is_primed or has_op(expr, "derivative", "partial", "prime")


def integrals_in(expr: Expr) -> list[Op]:
    return [x for x in walk(expr) if isinstance(x, Op) and x.name in ("integral", "definite")]


def operand_of(rate: Expr) -> Expr:
    """What was differentiated."""
    if isinstance(rate, Call):
        return Call(rate.name, rate.args, max(0, rate.primes - 1))
    return children(rate)[0] if is_op(rate, "derivative", "partial", "prime") else rate


def likeliest_cause(slip: Slip) -> str:
    source, written = slip.definitions.resolve(slip.source), slip.written
    if has_op(source, "matrix", "cross") or has_op(written, "matrix"):
        return "MATRIX_OPERATION_ERROR"
    if is_derivative(slip.source) and symbols(source) and not is_condition(source):
        return _in_differentiating(slip.definitions.resolve(operand_of(slip.source)))
    if integrals := integrals_in(source):
        if Symbol("v") in slip.definitions and Symbol("u") in slip.definitions:
            return "INTEGRATION_BY_PARTS_ERROR"
        is_polynomial = not has_op(integrals[0], *_TRANSCENDENTAL)
        return "POWER_RULE_ERROR" if is_polynomial else "COEFFICIENT_OMISSION"
    if slip.antiderivative and "u" in symbols(slip.source) - symbols(written):
        return "SUBSTITUTION_MAPPING_MISMATCH"
    if has_op(written, "ellipsis", "limit"):
        return "COEFFICIENT_OMISSION"
    if has_op(source, "limit") or source == INFINITY:
        return "THEOREM_MISAPPLIED"
    if is_condition(source):
        return _in_solving(source, written)
    if isinstance(slip.source, Call) and not symbols(source) and len(numbers(written)) > 1:
        is_other = not set(numbers(slip.source)) <= set(numbers(written)) and has_op(written, "pow")
        return "SUBSTITUTION_MAPPING_MISMATCH" if is_other else "FINAL_CALCULATION_ERROR"
    if _has_brackets(source) or _has_brackets(written):
        return "DISTRIBUTION_ERROR"
    is_collecting = is_op(source, "add") and symbols(source) == symbols(written)
    return (
        "UNSUPPORTED_JUMP" if symbols(source) and not is_collecting else "FINAL_CALCULATION_ERROR"
    )


def _in_differentiating(operand: Expr) -> str:
    if is_op(operand, "mul", "div") and sum(bool(symbols(x)) for x in children(operand)) > 1:
        return "PRODUCT_QUOTIENT_RULE_MISUSE"
    is_composite = has_op(operand, "sqrt", *_TRANSCENDENTAL) or _has_brackets(operand)
    return "CHAIN_RULE_MISUSE" if is_composite else "POWER_RULE_ERROR"


def _in_solving(source: Expr, written: Expr) -> str:
    if "λ" in symbols(source) and source.span is None:
        # The characteristic equation as it was worked out here, which the student never wrote.
        return "MATRIX_OPERATION_ERROR"
    if _degree(source) > 2 and assignments(written) and len(children(children(source)[0])) > 2:
        return "UNSUPPORTED_JUMP"
    if not is_equational(source) and any(map(_has_cases, walk(source))):
        return "DOMAIN_CONDITION_IGNORED"
    if is_op(written, "or") and is_op(children(source)[0], "mul") and ZERO not in children(source):
        return "THEOREM_MISAPPLIED"
    if has_op(source, "ln", "log") and not has_op(written, "ln", "log"):
        return "DISTRIBUTION_ERROR" if has_op(written, "e") else "THEOREM_MISAPPLIED"
    is_same_unknown = symbols(source) == symbols(written)
    if is_same_unknown and _has_unknown_exponent(source) and not _has_unknown_exponent(written):
        return "THEOREM_MISAPPLIED"
    if source.span is None and symbols(source) == symbols(written) == {"x", "y"}:
        # The tangent as it was worked out here.
        return "SUBSTITUTION_MAPPING_MISMATCH"
    if (
        len(symbols(source)) > 2
        and symbols(source) == symbols(written)
        and not has_op(source, "add")
    ):
        return "THEOREM_MISAPPLIED"
    if any(is_op(side, "add") and has_op(side, "div") for side in children(source)):
        return "DISTRIBUTION_ERROR"
    is_split = has_op(source, "pow") and not has_op(written, "pow")
    is_squared = has_op(source, "sqrt") and (symbols(children(written)[-1]) or is_split)
    return (
        "DISTRIBUTION_ERROR" if _has_brackets(source) or is_squared else "FINAL_CALCULATION_ERROR"
    )


def _degree(source: Expr) -> int:
    """Of a polynomial equation in one unknown, and otherwise 0."""
    if not isinstance(source, Relation) or len(symbols(source)) != 1:
        return 0
    return max(0, len(coefficients(sub(*source.args[:2]), min(symbols(source))) or ()) - 1)


def _has_unknown_exponent(expr: Expr) -> bool:
    return any(is_op(node, "pow") and symbols(children(node)[1]) for node in walk(expr))


def _has_cases(node: Expr) -> bool:
    match node:
        case Op("div", (_, part)) | Op("pow" | "abs", (part, *_)):
            return bool(symbols(part))
    return False


def _has_brackets(expr: Expr) -> bool:
    outer = (node for node in walk(expr) if is_op(node, "mul", "pow", "div"))
    return any(is_op(part, "add") and symbols(part) for node in outer for part in children(node))
