"""Works out a recipe's answer, and what kind of answer it is."""

import re
from dataclasses import dataclass

from chalkmark.maths import budget, symbolic
from chalkmark.maths.errors import MathsError
from chalkmark.maths.limits import DEFAULT_LIMITS
from chalkmark.maths.printing import to_text
from chalkmark.maths.reading.vocabulary import FUNCTIONS, GREEK, SPELLED_SIGNS
from chalkmark.maths.tree import Op, has_op
from chalkmark.maths.units import is_unit
from chalkmark.practice.exercises.exercise import AnswerForm
from chalkmark.practice.exercises.recipes.formulas import GAP, RecipeError, Values, typeset
from chalkmark.practice.exercises.recipes.tidying import tidy
from chalkmark.practice.exercises.stated import read_key

_OPERATIONS = ("derivative", "integral", "definite", "limit", "sum")
_WORD = re.compile(r"(?<![\\\w])[^\W\d_]{3,}")
_GAP_AND_UNIT = re.compile(r"<<([^<>]+)>>\s*([^<>]*)")
_COUNTED = re.compile(r"(\d[\d.,/]*|<<[^<>]+>>) ([a-z]{4,})")
_SYMBOLS_OF_ELEMENTS = re.compile(r"(?:[A-Z][a-z]?\d*)+")
_ERA_OR_ORDER = re.compile(r"\d+ ?(?:BCE?|AD|CE)|(?:AD|CE) ?\d+|[OΘΩ]\(.+\)")
_AMBIGUOUS_COMMA = re.compile(r"-?\d+,(?!\d{3}\b)\d+(?: .*)?")
_ASKED_FORMS = {
    AnswerForm.ANTIDERIVATIVE: r"\b(?:an|the|general) antiderivative\b|indefinite integral"
    r"|(?:∫|\\int(?![a-z]))(?!\s*(?:\\limits)?\s*[_^₀-₉])",
    AnswerForm.FACTORED: r"(?:^|[.:] )(?:fully )?factor(?:i[sz]e)?\b",
    AnswerForm.EXPANDED: r"(?:^|[.:] )(?:expand|multiply out)\b",
    AnswerForm.SIMPLIFIED: r"(?:^|[.:] )simplify\b|lowest terms|simplest form",
}


@dataclass(frozen=True)
class Worked:
    text: str
    """As a student might type it."""
    shown: str


def is_maths(answer: str, values: Values) -> bool:
    formula, _ = _formula_and_unit(answer)
    known = {*FUNCTIONS, *GREEK, *SPELLED_SIGNS, *values.by_name, "and"}
    if isinstance(values.by_name.get(formula), str):
        return False
    if _SYMBOLS_OF_ELEMENTS.fullmatch(formula) and not values.by_name:
        return False
    if _ERA_OR_ORDER.fullmatch(formula):
        return False
    if any(word not in known and not is_unit(word) for word in _WORD.findall(formula)):
        # `3xyz` is a product, but `mitosis` is not.
        return bool(re.search(r"[=^+*/\\]", formula)) and not re.search(r"[^\W\d_]{4}", formula)
    if formula.isalpha() and len(formula) > 1:
        return formula in {*GREEK, *SPELLED_SIGNS, *values.by_name}
    try:
        read_key(formula.lstrip("~ "))
    except MathsError:
        # Mistyped mathematics is to be refused, and not quietly marked as words.
        return bool(
            values.by_name or re.fullmatch(r"(?=.*\d)(?=.*[+*/^=])[\w\s+*/^=().-]+", formula)
        )
    return True


def work_out_answer(answer: str, unit: str, values: Values) -> Worked:
    formula, own_unit = _formula_and_unit(answer)
    unit = unit or own_unit
    if _AMBIGUOUS_COMMA.fullmatch(formula):
        raise RecipeError(
            f"“{formula}” could be one number or two. Write a decimal with a point, "
            "and a list with a space after each comma."
        )
    is_as_typed = not values.by_name and not formula.startswith("~")
    try:
        expr = read_key(formula) if is_as_typed else values.work_out(formula)
    except RecipeError:
        raise
    except MathsError as error:
        if not is_as_typed:
            raise
        raise RecipeError(f"“{formula}” cannot be read as mathematics. {error}") from error
    if isinstance(expr, Op) and has_op(expr, *_OPERATIONS):
        try:
            with budget.allow(DEFAULT_LIMITS.seconds):
                expr, is_as_typed = tidy(symbolic.work_out(expr)), False
        except MathsError as error:
            raise RecipeError(f"“{formula}” cannot be worked out. {error}") from error
    gap = "" if unit in ("", "°") else " "
    text = formula if is_as_typed else to_text(expr)
    shown_unit = re.sub(r"\^2\b", "²", re.sub(r"\^3\b", "³", unit))
    return Worked(f"{text}{gap}{unit}", f"${typeset(expr)}${gap}{shown_unit}")


def asked_form(statement: str) -> AnswerForm:
    asked = (
        form for form, words in _ASKED_FORMS.items() if re.search(words, statement, re.IGNORECASE)
    )
    return next(asked, AnswerForm.ANY)


def _formula_and_unit(answer: str) -> tuple[str, str]:
    """An answer is a formula already, but may be written with gaps like the other texts."""
    counted = _COUNTED.fullmatch(answer)
    if counted and not is_unit(counted[2]) and counted[2] not in {*FUNCTIONS, *GREEK}:
        answer = counted[1]
    parts = _GAP_AND_UNIT.fullmatch(answer)
    if parts and (not parts[2] or is_unit(re.split(r"[/^ *]", parts[2])[0])):
        return parts[1].strip(), parts[2]
    return GAP.sub(r"(\1)", answer), ""
