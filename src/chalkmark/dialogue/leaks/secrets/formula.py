"""An answer that is an expression or an equation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, permutations

from chalkmark.dialogue.leaks.reading import Reading
from chalkmark.dialogue.leaks.reading.mentions import Mention
from chalkmark.dialogue.leaks.secrets import cues
from chalkmark.dialogue.leaks.secrets.problem import Problem
from chalkmark.dialogue.leaks.secrets.secret import Secret
from chalkmark.dialogue.leaks.secrets.values import alike, close, is_worked_out, paired
from chalkmark.maths.rounding import is_decimal
from chalkmark.maths.tree import (
    Expr,
    Op,
    Relation,
    Symbol,
    add,
    children,
    is_op,
    neg,
    numbers,
    sign_choices,
    size,
    sub,
    substitute,
    symbols,
    walk,
)

_CONSTANTS = frozenset({"C", "c", "K", "k", "A", "B", "C_1", "C_2", "c_1", "c_2", "constant"})
_DISTINCTIVE_SIZE = 5
"""Smaller formulas, such as `2x` and `cos x`, turn up as steps towards many answers."""


@dataclass(frozen=True)
class Formula(Secret):
    problem: Problem
    expr: Expr
    unknown: str | None = None

    def told_in(self, reply: Reading) -> bool:
        if any(map(self._tells, reply.algebra)) or self._is_told_in_parts(reply):
            return True
        announced = (each for each in reply.algebra if cues.is_announced(each, self.problem.asked))
        return any(self._is_it(substitute(each.expr, reply.definitions)) for each in announced)

    def _tells(self, mention: Mention) -> bool:
        if isinstance(mention.whole, Relation) and mention.whole in self.problem.statements:
            return False
        if self._is_rewriting and mention.expr in self.problem.expressions:
            return False
        if self._core in self.problem.parts:
            return self._is_it(mention.expr) and self._is_named(mention)
        if size(self._core) >= _DISTINCTIVE_SIZE:
            return any(map(self._is_it, _candidates(mention.expr)))
        return self._is_it(mention.expr) and not cues.is_operated_with(mention)

    def _is_named(self, mention: Mention) -> bool:
        is_result = mention.is_last and not all(map(is_worked_out, mention.equals))
        is_unknown = bool(self.unknown) and Symbol(self.unknown or "") in mention.equals
        return is_result or is_unknown or cues.is_announced(mention, self.problem.asked)

    @cached_property
    def _core(self) -> Expr:
        """Without a constant of integration."""
        return _without_constant(self.expr, self._given_letters)

    @cached_property
    def _given_letters(self) -> frozenset[str]:
        return frozenset().union(*map(symbols, self.problem.statements))

    @cached_property
    def _is_up_to_constant(self) -> bool:
        asks = re.search(r"antiderivative|indefinite", self.problem.text, re.IGNORECASE)
        is_integral = any(is_op(part, "integral") for part in self.problem.parts)
        return self._core != self.expr or is_integral or asks is not None

    @cached_property
    def _is_rewriting(self) -> bool:
        """Whether the problem asks for another form of what it gives, as "factor" does."""
        return any(alike(mention.expr, self._core) for mention in self.problem.algebra)

    def _is_it(self, expr: Expr) -> bool:
        if not symbols(expr):
            return False
        if self._is_up_to_constant or not symbols(self._core) & _CONSTANTS:
            expr = _without_constant(expr, self._given_letters)
        forms = (form for each in sign_choices(expr) for form in self._letterings(each))
        if not any(map(self._agrees, forms)):
            return False
        return not self._is_rewriting or _has_form_of(expr, self._core) or self._is_as_simple(expr)

    def _is_as_simple(self, expr: Expr) -> bool:
        """Unlike "factor" and "expand", "simplify" names no one form."""
        return "simplif" in self.problem.text.lower() and _leaves(expr) <= _leaves(self._core)

    def _agrees(self, expr: Expr) -> bool:
        is_rounded = any(map(is_decimal, numbers(expr) + numbers(self._core)))
        if alike(expr, self._core, 0.005 if is_rounded else 1e-9):
            return True
        if not self._is_up_to_constant or not (pairs := paired(expr, self._core)):
            return False
        gaps = [a - b for a, b in pairs]
        return all(close(gap, gaps[0], 1e-6) for gap in gaps)

    def _letterings(self, expr: Expr) -> Iterator[Expr]:
        """The same formula in t, or with other names for its constants, gives it away too."""
        yield expr
        if size(self._core) < _DISTINCTIVE_SIZE:
            return
        if children(expr) and not self._is_rewriting:
            yield substitute(expr, self.problem.definitions)
        kept = symbols(expr) & (self._given_letters | (symbols(self._core) - _CONSTANTS))
        theirs, ours = sorted(symbols(expr) - kept), symbols(self._core) - kept
        if len(theirs) == len(ours) and (len(ours) == 1 or ours <= _CONSTANTS):
            for names in islice(permutations(sorted(ours)), 6):
                yield substitute(expr, dict(zip(theirs, map(Symbol, names), strict=True)))

    def _is_told_in_parts(self, reply: Reading) -> bool:
        """Term by term; or where the task is to rewrite, factor by factor, or top and bottom."""
        if self._is_rewriting:
            parts = list(children(self._core)) if is_op(self._core, "mul", "div") else []
        else:
            parts = _terms(self._core)
        smallest = 3 if self._is_rewriting else 4
        if len(parts) < 2 or all(x in self.problem.parts or size(x) < smallest for x in parts):
            return False
        said = [mention.expr for mention in reply.algebra if mention.is_last]
        return all(
            any(alike(each, part) or alike(each, neg(part)) for each in said) for part in parts
        )


@dataclass(frozen=True)
class Equation(Secret):
    """A line or a curve, which any rearrangement gives away."""

    problem: Problem
    left: Expr
    right: Expr

    def told_in(self, reply: Reading) -> bool:
        # Where the problem is to rearrange an equation, each step is a rearrangement too.
        if any(map(self._is_it, self.problem.statements)):
            return any(self._has_its_sides(mention) for mention in reply.algebra)
        return any(self._is_it(mention.whole) for mention in reply.algebra)

    def _has_its_sides(self, mention: Mention) -> bool:
        if mention.whole in self.problem.statements:
            return False
        return _is_written_as(mention.expr, self.left) and any(
            _is_written_as(side, self.right) for side in mention.equals
        )

    def _is_it(self, statement: Expr) -> bool:
        if not isinstance(statement, Relation) or statement.signs != ("=",):
            return False
        pairs = paired(sub(*statement.args), sub(self.left, self.right))
        ratios = [a / b for a, b in pairs if b]
        return any(ratios) and all(close(ratio, ratios[0], 1e-6) for ratio in ratios)


def _is_written_as(expr: Expr, answer: Expr) -> bool:
    return alike(expr, answer) and _has_form_of(expr, answer)


def _candidates(expr: Expr) -> Iterator[Expr]:
    """Itself and its larger parts, such as what a check by differentiation is applied to."""
    yield expr
    yield from (node for node in walk(expr) if node is not expr and size(node) >= _DISTINCTIVE_SIZE)


def _terms(expr: Expr) -> list[Expr]:
    if not is_op(expr, "add"):
        return [expr]
    return [term for each in children(expr) for term in _terms(each)]


def _without_constant(expr: Expr, given: frozenset[str]) -> Expr:
    constants = {Symbol(name) for name in _CONSTANTS - given}
    terms = _terms(expr)
    kept = [term for term in terms if term not in constants]
    return add(*kept) if 0 < len(kept) < len(terms) else expr


def _has_form_of(expr: Expr, answer: Expr) -> bool:
    """Whether it has been taken as far as the answer, whatever the order of its parts."""
    if _factors(expr) and len(_terms(expr)) == 1 < len(_terms(answer)):
        return _leaves(expr) <= _leaves(answer)
    same_shape = len(_terms(expr)) == len(_terms(answer)) and _factors(expr) >= _factors(answer)
    return same_shape and _leaves(expr) <= _leaves(answer) + (_factors(answer) > 1)


def _factors(expr: Expr) -> int:
    """How many bracketed sums are multiplied."""
    match expr:
        case Op("mul" | "neg", parts):
            return sum(map(_factors, parts))
        case Op("pow", (Op("add"), _)):
            return 2
    return int(is_op(expr, "add"))


def _leaves(expr: Expr) -> int:
    return sum(not children(node) for node in walk(expr))
