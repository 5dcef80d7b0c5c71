"""Reads the formulas of a recipe, and fills in the `<<gaps>>` of its texts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from chalkmark.maths.errors import MathsError, UndecidedError
from chalkmark.maths.printing import to_latex, to_text
from chalkmark.maths.reading import Notation, read
from chalkmark.maths.tree import (
    ZERO,
    Expr,
    Number,
    Symbol,
    is_op,
    map_children,
    size,
    substitute,
    symbols,
)
from chalkmark.practice.exercises.recipes.decimals import FIGURES, approximate, rounded
from chalkmark.practice.exercises.recipes.tidying import tidy

GAP = re.compile(r"<<(?!\s)(.+?)>>")
_CODE_GAP_OR_DOLLARS = re.compile(
    r"(?P<code>(?s:```.*?```)|`[^`\n]*`)|<<(?!\s)(?P<gap>.+?)>>|(?<!\\)\$\$?"
)
_NEEDLESS_DOT = re.compile(
    r" \\cdot (?=e\b|i\b|\\(?:left\(|sqrt|pi|ln|log|sin|cos|tan|sec|csc|cot|arc))"
)
_POWER_OF_FUNCTION = re.compile(r"(\\(?:sin|cos|tan|sec))(\\left\([^()]*\\right\))(\^\{\d\})")
_MOST_NODES = 2000

Value = Expr | str


class RecipeError(MathsError):
    """Something in a recipe that its author must put right."""


@lru_cache(maxsize=8192)
def read_formula(text: str, names: frozenset[str]) -> Expr:
    notation = Notation(
        names=frozenset(name for name in names if len(name) > 1),
        functions=frozenset("fgh") - names,
        plain_letters=names & {"e", "i"},
        bare=True,
    )
    try:
        return read(text, notation)
    except MathsError as error:
        raise RecipeError(f"“{text}” cannot be read as mathematics. {error}") from error


@dataclass(frozen=True)
class Values:
    """What each parameter stands for in one variant: mathematics, or words."""

    by_name: Mapping[str, Value]

    def work_out(self, formula: str) -> Expr:
        """A leading `~` asks for decimals, to three figures; `~~` for four, and so on."""
        bare = formula.lstrip("~ ")
        extra_figures = formula[: -len(bare) or None].count("~")
        written = read_formula(bare, frozenset(self.by_name))
        known: dict[str, Expr] = {}
        for name in symbols(written) & self.by_name.keys():
            if isinstance(value := self.by_name[name], str):
                raise RecipeError(f"“{formula}” calculates with {name}, which stands for words.")
            known[name] = value
        whole = substitute(written, known)
        if size(whole) > _MOST_NODES:
            raise RecipeError(f"“{formula}” grows too large.")
        try:
            found = tidy(whole)
            return _in_decimals(found, FIGURES + extra_figures - 1) if extra_figures else found
        except UndecidedError as error:
            raise RecipeError(f"“{formula}” cannot be worked out. {error}") from error

    def fill(self, text: str) -> str:
        """Markdown with its gaps filled. A gap may stand inside or outside `$…$`."""
        in_maths = False

        def replace(found: re.Match[str]) -> str:
            nonlocal in_maths
            if found["code"]:
                return GAP.sub(self._in_code, found["code"])
            if found["gap"] is None:
                in_maths = not in_maths
                return found[0]
            return self._shown(found["gap"].strip(), in_maths=in_maths)

        return _CODE_GAP_OR_DOLLARS.sub(replace, text)

    def as_text(self) -> dict[str, str]:
        return {
            name: value if isinstance(value, str) else to_text(value)
            for name, value in self.by_name.items()
        }

    def _in_code(self, gap: re.Match[str]) -> str:
        """Code has a `<<` of its own, so only a parameter's name is a gap there."""
        return self.as_text().get(gap[1], gap[0])

    def _shown(self, gap: str, *, in_maths: bool) -> str:
        if isinstance(words := self.by_name.get(gap), str):
            return words
        expr = self.work_out(gap)
        if isinstance(expr, Symbol) and expr.name == gap and gap not in self.by_name:
            raise RecipeError(f"A gap asks for {gap}, which is not a parameter.")
        if not in_maths and isinstance(expr, Number) and "e" not in expr.text:
            return to_text(expr)
        shown = typeset(expr)
        if gap.startswith("+"):
            shown = "" if expr == ZERO else shown if shown.startswith("-") else f"+ {shown}"
        elif re.fullmatch(r"\([^()]*\)", gap) and is_op(expr, "neg", "add", "div"):
            shown = rf"\left({shown}\right)"
        return shown if in_maths else f"${shown}$"


def typeset(expr: Expr) -> str:
    """LaTeX for reading, which can be lighter than LaTeX that must read back unambiguously."""
    return _POWER_OF_FUNCTION.sub(r"\1\3\2", _NEEDLESS_DOT.sub(" ", to_latex(expr)))


def _in_decimals(expr: Expr, figures: int) -> Expr:
    if symbols(expr) or is_op(expr, "tuple", "items"):
        return map_children(expr, lambda part: _in_decimals(part, figures))
    return rounded(approximate(expr), figures)
