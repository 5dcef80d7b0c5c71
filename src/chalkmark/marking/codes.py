"""The general error codes. A subject may refine one with a code of its own."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ErrorCode:
    code: str
    category: str
    title: str
    feedback: str


_BY_CATEGORY = {
    "procedural": {
        "CHAIN_RULE_MISUSE": (
            "The chain rule was misused",
            "Differentiate the outer function, leave the inside as it is, then multiply by the "
            "derivative of the inside.",
        ),
        "PRODUCT_QUOTIENT_RULE_MISUSE": (
            "The product or quotient rule was misused",
            "Name the two parts u and v. A product gives u′v + uv′, a quotient (u′v − uv′)/v².",
        ),
        "POWER_RULE_ERROR": (
            "A rule for powers went wrong",
            "Check what happens to the power, and what happens to the number in front.",
        ),
        "SUBSTITUTION_MAPPING_MISMATCH": (
            "A substitution does not match",
            "Check each thing you put in against what it stands for.",
        ),
        "INTEGRATION_BY_PARTS_ERROR": (
            "Integration by parts went wrong",
            "Write out u, dv, du and v, then use uv − ∫ v du.",
        ),
        "BOUNDS_ERROR": (
            "The bounds were mishandled",
            "Take the value at the upper bound minus that at the lower. After a substitution, the "
            "bounds change too.",
        ),
        "MATRIX_OPERATION_ERROR": (
            "A matrix operation went wrong",
            "Work the entries out again one at a time. A row operation acts on the whole row.",
        ),
    },
    "algebraic": {
        "SIGN_ARITHMETIC_ERROR": (
            "A sign went wrong",
            "Follow each plus, minus and inequality sign from the line above to this one.",
        ),
        "COEFFICIENT_OMISSION": (
            "A factor was dropped",
            "A constant factor went missing between the line above and this one.",
        ),
        "DISTRIBUTION_ERROR": (
            "An operation was not applied to the whole",
            "Check that what you did reached every term, and that it may be done term by term.",
        ),
        "FINAL_CALCULATION_ERROR": (
            "A calculation slipped",
            "Work the numbers in this line out again, one operation at a time.",
        ),
    },
    "conceptual": {
        "INTEGRATION_CONSTANT_MISSING": (
            "The constant of integration is missing",
            "Many functions share this derivative. Add a constant to cover them all.",
        ),
        "DOMAIN_CONDITION_IGNORED": (
            "A case or a condition was ignored",
            "Check each result in the original problem, and ask whether a step lost a case.",
        ),
        "THEOREM_MISAPPLIED": (
            "A rule was used where it does not hold",
            "State the rule in full, with its conditions, and compare it with this line.",
        ),
        "OBJECT_CONFUSION_LIMIT_DERIVATIVE_INTEGRAL": (
            "One operation was done in place of another",
            "Check whether this line calls for a limit, a derivative or an integral.",
        ),
        "UNIT_ERROR": (
            "The units do not agree",
            "Write every value with its unit, and convert before you combine them.",
        ),
    },
    "presentation": {
        "UNSUPPORTED_JUMP": (
            "This does not follow from the work above",
            "Write out the steps between the line above and this one.",
        ),
        "NOTATION_UNCLEAR": (
            "This could not be read",
            "Check the brackets, and that every sign has something on both sides.",
        ),
    },
}

CODES = {
    code: ErrorCode(code, category, title, feedback)
    for category, codes in _BY_CATEGORY.items()
    for code, (title, feedback) in codes.items()
}
