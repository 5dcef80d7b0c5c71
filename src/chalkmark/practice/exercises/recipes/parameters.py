"""The lines that say how an exercise's numbers vary, and drawing values from them."""

import operator
import re
from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from random import Random

from chalkmark.maths.reading.vocabulary import FUNCTIONS, GREEK
from chalkmark.maths.tree import Expr, Op, Relation, Symbol, neg, number, sub
from chalkmark.practice.exercises.recipes.decimals import approximate, decimal
from chalkmark.practice.exercises.recipes.formulas import RecipeError, Value, Values, read_formula
from chalkmark.practice.exercises.recipes.tidying import tidy, value_of

_MOST_LINES = 40
_MOST_VALUES = 10**9
_NUMBER = r"[-−]?\d{1,12}(?:\.\d{1,12})?"
_RANGE = re.compile(
    rf"({_NUMBER})\s*(?:\.\.\.?|…|\bto\b)\s*({_NUMBER})(?:\s+step\s+({_NUMBER}))?"
    rf"(?:\s+except\s+({_NUMBER}(?:\s*,\s*{_NUMBER})*))?",
    re.IGNORECASE,
)
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "=": operator.eq, "≠": operator.ne, "<": operator.lt, ">": operator.gt,
    "≤": operator.le, "≥": operator.ge,
}  # fmt: skip


@dataclass(frozen=True)
class _Range:
    low: Fraction
    step: Fraction
    places: Sequence[int]
    """How many steps above `low` a value may be."""
    excepted: frozenset[Fraction]

    def draw(self, random: Random, _: Values) -> tuple[Value, ...] | None:
        value = self.low + self.step * random.choice(self.places)
        if value in self.excepted:
            return None
        if value.denominator == 1:
            return (number(value),)
        return (decimal(value) if value > 0 else neg(decimal(-value)),)

    def among(self, sizes: Collection[Fraction]) -> "_Range":
        places = {(sign * size - self.low) / self.step for size in sizes for sign in (1, -1)}
        kept = sorted(
            int(each) for each in places if each.denominator == 1 and 0 <= each < len(self.places)
        )
        return replace(self, places=kept) if kept else self


@dataclass(frozen=True)
class _Options:
    """A formula is the case of one option."""

    rows: tuple[tuple[str, ...], ...]

    def draw(self, random: Random, known: Values) -> tuple[Value, ...] | None:
        row = random.choice(self.rows) if len(self.rows) > 1 else self.rows[0]
        return tuple(
            cell.strip('"“”') if _is_words(cell, known) else known.work_out(cell) for cell in row
        )


@dataclass(frozen=True)
class Parameters:
    lines: tuple[tuple[tuple[str, ...], _Range | _Options] | str, ...]
    """Names with what they are drawn from, or a condition."""

    def draw(self, random: Random) -> Values | None:
        """None if these values break a condition: draw again."""
        values: dict[str, Value] = {}
        for line in self.lines:
            if isinstance(line, str):
                if not _holds(Values(values).work_out(line), line):
                    return None
            elif (drawn := line[1].draw(random, Values(values))) is None:
                return None
            else:
                values |= zip(line[0], drawn, strict=True)
        return Values(values)

    def among(self, sizes: Collection[Fraction], names: Set[str]) -> "Parameters":
        """With the ranges of `names` cut down to these numbers and their negatives, if any fit."""
        return Parameters(
            tuple(
                (line[0], line[1].among(sizes))
                if not isinstance(line, str) and isinstance(line[1], _Range) and line[0][0] in names
                else line
                for line in self.lines
            )
        )


@lru_cache(maxsize=2048)
def read_parameters(text: str) -> Parameters:
    lines = [line.strip() for line in re.split(r"[;\n]", text) if line.strip()]
    if len(lines) > _MOST_LINES:
        raise RecipeError(f"An exercise can have at most {_MOST_LINES} parameters and conditions.")
    return Parameters(tuple(map(_read_line, lines)))


def _read_line(line: str) -> tuple[tuple[str, ...], _Range | _Options] | str:
    if condition := re.fullmatch(r"where\s+(.+)", line, re.IGNORECASE):
        return condition[1]
    if not (parts := re.fullmatch(r"([^=:]+)[=:](.+)", line)):
        raise RecipeError(f"“{line}” is not a parameter. Write one as “a = 2..9”.")
    names, rest = tuple(map(_name, parts[1].split(","))), parts[2].strip()
    source: _Range | _Options
    if span := _RANGE.fullmatch(rest):
        source, widths = _read_range(span), {1}
    elif ".." in rest:
        raise RecipeError(f"“{rest}” is not a range. Write one as “-5..5 step 0.5 except 0”.")
    else:
        listed = re.fullmatch(r"one of\s+(.+)", rest, re.IGNORECASE)
        options = _split(listed[1]) if listed else [rest]
        rows = [_split(each[1:-1]) if len(names) > 1 else [each] for each in options]
        source, widths = _Options(tuple(map(tuple, rows))), set(map(len, rows))
    if widths != {len(names)}:
        raise RecipeError(f"In “{line}”, each option needs a value for each name, in brackets.")
    return names, source


def _name(written: str) -> str:
    """As the reader will name it in a formula: `theta` is θ, and `v0` is v_0."""
    written = written.strip()
    if re.fullmatch(r"[^\W\d_]+_?\w*", written) and written not in FUNCTIONS:
        if len(written) > 1 and written.isalpha() and written not in GREEK:
            return written
        if isinstance(found := read_formula(written, frozenset("ei")), Symbol):
            return found.name
    raise RecipeError(f"“{written}” cannot name a parameter. Use a letter or a plain word.")


def _read_range(span: re.Match[str]) -> _Range:
    def exact(text: str) -> Fraction:
        return Fraction(text.replace("−", "-").strip())

    low, high = exact(span[1]), exact(span[2])
    places = max(len(end.partition(".")[2]) for end in (span[1], span[2]))
    step = exact(span[3]) if span[3] else Fraction(1, 10**places)
    if step <= 0 or high < low:
        raise RecipeError(f"“{span[0]}” is empty: it must run upwards, in steps above zero.")
    if (count := (high - low) // step + 1) > _MOST_VALUES:
        raise RecipeError(f"“{span[0]}” has too many values. Give it a larger step.")
    excepted = frozenset(map(exact, span[4].split(",") if span[4] else ()))
    return _Range(low, step, range(count), excepted)


def _split(text: str) -> list[str]:
    """At the commas that stand outside brackets and quotation marks."""
    cells, depth, quoted = [""], 0, False
    for character in text:
        quoted ^= character in '"“”'
        depth += 0 if quoted else (character in "([{") - (character in ")]}")
        if character == "," and not depth and not quoted:
            cells.append("")
        else:
            cells[-1] += character
    return [cell.strip() for cell in cells]


def _is_words(cell: str, known: Values) -> bool:
    if cell.startswith(('"', "“")):
        return True
    if not re.fullmatch(r"[^\W\d_]{3,}(?:[ -][^\W\d_]+)*", cell):
        return False
    first = re.split("[ -]", cell)[0]
    return first not in FUNCTIONS and first not in GREEK and first not in known.by_name


def _holds(condition: Expr, written: str) -> bool:
    match condition:
        case Op("and" | "or" as joint, parts):
            return (all if joint == "and" else any)(_holds(part, written) for part in parts)
        case Relation(signs) if set(signs) <= _COMPARISONS.keys():
            return all(
                _COMPARISONS[sign](_difference(left, right), 0)
                for left, sign, right in condition.links()
            )
    raise RecipeError(f"“{written}” is not a condition. Write one as “where a > b”.")


def _difference(left: Expr, right: Expr) -> float:
    gap = tidy(sub(left, right))
    exact = value_of(gap)
    return approximate(gap) if exact is None else (exact > 0) - (exact < 0)
