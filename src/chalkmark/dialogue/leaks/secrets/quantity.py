"""An answer that is a number, with or without a unit."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from chalkmark.dialogue.leaks.reading import Reading, lemmas
from chalkmark.dialogue.leaks.reading.mentions import Mention
from chalkmark.dialogue.leaks.secrets import cues
from chalkmark.dialogue.leaks.secrets.problem import Problem, amounts_in
from chalkmark.dialogue.leaks.secrets.secret import Secret
from chalkmark.dialogue.leaks.secrets.values import Amount, amount_of, is_worked_out
from chalkmark.maths.tree import (
    Expr,
    Number,
    Op,
    Relation,
    Symbol,
    children,
    has_op,
    is_op,
    literal,
    op,
    sign_choices,
    size,
    substitute,
    symbols,
    walk,
)
from chalkmark.maths.units import units_in, without_units

_COLLECTIONS = ("tuple", "list", "set", "items")
_NAMES_FOR_IT = frozenset({"answer", "ans", "result", "solution", "total"})


@dataclass(frozen=True)
class Quantity(Secret):
    problem: Problem
    expr: Expr
    amount: Amount
    unknown: str | None = None
    others: list[Amount] = field(default_factory=list)
    """The other values of an answer that has several."""

    def told_in(self, reply: Reading) -> bool:
        return any(map(self._tells, reply.quantities)) or self._is_listed_with_others(reply)

    def appears_in(self, reply: Reading) -> bool:
        return any(map(self._is_value_of, reply.quantities))

    def offered_in(self, message: Reading) -> bool:
        """Listing guesses is not answering, and nor is passing the value on the way."""
        conclusion = self._conclusion(message)
        offers = {amount.written for each in conclusion for _, amount in _values(each.expr)}
        return len(offers) <= 1 + len(self.others) and any(map(self._is_value_of, conclusion))

    def abandoned_in(self, message: Reading) -> bool:
        reached = [amount for each in self._conclusion(message) for _, amount in _values(each.expr)]
        return bool(reached) and not any(a.matches(b) for a in reached for b in self.others)

    def _tells(self, mention: Mention) -> bool:
        if self._repeats_problem(mention):
            return False
        rough = cues.is_rough(mention)
        for expr, amount in _values(mention.expr):
            if self._matches(amount, roughly=rough) and self._gives_away(mention, expr, amount):
                return True
        return self._is_used_in(mention)

    def _repeats_problem(self, mention: Mention) -> bool:
        return mention.whole in self.problem.parts and not self._is_finished(mention.whole)

    def _is_value_of(self, mention: Mention) -> bool:
        return any(self._matches(amount) for _, amount in _values(mention.expr))

    def _matches(self, amount: Amount, *, roughly: bool = False) -> bool:
        if amount.matches(self.amount, roughly=roughly):
            return True
        return amount.dimension is not None and any(map(amount.matches, self._in_problems_units))

    @cached_property
    def _in_problems_units(self) -> list[Amount]:
        """An answer of 90 to a problem about minutes is also an hour and a half."""
        if self.amount.dimension is not None:
            return []
        units = {children(each)[1] for each in self.problem.parts if is_op(each, "quantity")}
        return [found for unit in units if (found := amount_of(op("quantity", self.expr, unit)))]

    def _gives_away(self, mention: Mention, expr: Expr, amount: Amount) -> bool:
        if self._is_named(mention):
            return True
        if not self._is_finished(expr):
            return mention.is_last and _has_subject(mention) and not self._names_another(mention)
        if self.problem.gives(amount):
            is_result = _is_computed(mention) and not self.others
            return is_result or (cues.is_concluded(mention) and not amount.is_everyday)
        if not amount.is_everyday:
            return not (self.others and self._names_another(mention))
        return not self._is_incidental(mention, amount)

    def _is_named(self, mention: Mention) -> bool:
        """Whether it is called the answer, the unknown, or the very thing that is asked for."""
        if self.unknown and self._is_said_of_unknown(mention):
            return True
        if not mention.equals:
            is_alone = not isinstance(mention.whole, Relation) and not self._counts_other(mention)
            return is_alone and cues.is_announced(mention, self.problem.asked)
        for side in mention.equals:
            if isinstance(side, Symbol):
                names = {self.unknown} if self.unknown else self.problem.asked
                if _base_name(side) in names or _NAMES_FOR_IT.intersection(lemmas(side.name)):
                    return True
            elif not self.unknown and (side in self.problem.expressions or not is_worked_out(side)):
                return self._is_finished(mention.expr) and not literal(side)
        return False

    def _is_said_of_unknown(self, mention: Mention) -> bool:
        clause = mention.lead.rpartition(",")[2].split()
        return self.unknown in clause[-6:] and cues.is_stated(mention) and not mention.equals

    def _names_another(self, mention: Mention) -> bool:
        """As `b = 5` does, when it is x that is 5."""
        names = [_base_name(side) for side in mention.equals if isinstance(side, Symbol)]
        return bool(self.unknown and names) and all(len(name) == 1 for name in names)

    def _counts_other(self, mention: Mention) -> bool:
        noun = cues.counted_noun(mention)
        if noun is None or not literal(mention.expr) or units_in(mention.expr):
            return False
        return noun not in (self.problem.asked if self.unknown else self.problem.words)

    def _is_incidental(self, mention: Mention, amount: Amount) -> bool:
        if isinstance(mention.whole, Relation):
            if _is_computed(mention):
                return bool(self.others)
            return not _has_subject(mention) or self._names_another(mention)
        if self._counts_other(mention) or cues.is_operated_with(mention):
            return True
        if self.others or amount.written in (0, 1):
            return bool(self.others) or not (cues.is_stated(mention) or cues.counted_noun(mention))
        return False

    def _is_listed_with_others(self, reply: Reading) -> bool:
        """As in "the lines cross at (4, 5)" and "try 5 and -3"."""
        if not self.others:
            return False
        alone = [
            amount
            for mention in reply.quantities
            if mention.is_last and not cues.is_operated_with(mention)
            if not isinstance(mention.whole, Relation) or _is_computed(mention)
            for _, amount in _values(mention.expr)
        ]
        wanted = [self.amount, *self.others]
        if all(map(self.problem.gives, wanted)):
            return False
        return all(any(amount.matches(each) for amount in alone) for each in wanted)

    def _is_used_in(self, mention: Mention) -> bool:
        """As in "check that 3(5) + 7 is 22", where it is one number of a calculation."""
        if literal(mention.expr):
            return False
        if not self.amount.is_everyday and not (self.others and symbols(mention.expr)):
            used = (each for each in amounts_in(mention.expr) if not self.problem.gives(each))
            is_distinctive = abs(self.amount.written) > 12 or self.amount.written.real % 1
            if is_distinctive and any(each.matches(self.amount) for each in used):
                return True
        return mention.expr in self._substitutions

    @cached_property
    def _substitutions(self) -> set[Expr]:
        sides = (mention.expr for mention in self.problem.algebra if size(mention.expr) > 2)
        return {
            substitute(side, {self.unknown: self.expr})
            for side in sides
            if self.unknown and symbols(side) == {self.unknown}
        }

    def _is_finished(self, expr: Expr) -> bool:
        """Whether it could be handed in as it is, unlike `15/3` or `2.5 × 8`."""
        expr = without_units(expr)
        if isinstance(expr, Relation) or symbols(expr):
            return False
        if literal(expr) or expr == without_units(self.expr):
            return True
        if fraction := _fraction(expr):
            return math.gcd(*fraction) == 1 and fraction[1] != 1
        if is_op(expr, "add") and len(children(expr)) == 2 and _is_mixed_number(expr):
            return True
        is_irrational = has_op(expr, "pi", "e", "i", "sqrt", "ln")
        return is_irrational and size(expr) <= size(self.expr) + 3 and not literal(self.expr)

    def _conclusion(self, message: Reading) -> list[Mention]:
        """The value, or list of values, at which a student's message arrives."""
        groups: list[list[Mention]] = []
        for mention in message.quantities:
            is_value = mention.is_last and any(_values(mention.expr))
            if is_value and not self._repeats_problem(mention):
                is_new_working = _is_computed(mention) and not _has_subject(mention)
                if not (groups and mention.listed) or is_new_working:
                    groups.append([])
                groups[-1].append(mention)
        claims = [group for group in groups if any(map(self._is_claim, group))]
        return claims[-1] if claims else []

    def _is_claim(self, mention: Mention) -> bool:
        is_given = all(self.problem.gives(amount) for _, amount in _values(mention.expr))
        is_step = isinstance(mention.whole, Relation) and not (
            _has_subject(mention) or _is_computed(mention)
        )
        is_aside = is_given or is_step or cues.is_operated_with(mention)
        return self._is_named(mention) or not is_aside


def _values(expr: Expr) -> Iterator[tuple[Expr, Amount]]:
    for member in children(expr) if is_op(expr, *_COLLECTIONS) else (expr,):
        for choice in sign_choices(member):
            if amount := amount_of(choice):
                yield choice, amount


def _base_name(symbol: Symbol) -> str:
    return symbol.name.partition("_")[0].lower()


def _has_subject(mention: Mention) -> bool:
    return any(isinstance(side, Symbol) or not is_worked_out(side) for side in mention.equals)


def _is_computed(mention: Mention) -> bool:
    """Whether it ends a calculation, as in `7 - 2 = 5`."""
    sides = (without_units(side) for side in mention.equals)
    return mention.is_last and any(size(side) > 1 and not _has_letters(side) for side in sides)


def _has_letters(expr: Expr) -> bool:
    return any(isinstance(node, Symbol) and len(node.name) == 1 for node in walk(expr))


def _fraction(expr: Expr) -> tuple[int, int] | None:
    match expr:
        case Op("neg", (inner,)):
            return _fraction(inner)
        case Op("div" | "ratio", (top, bottom)):
            a, b = literal(top), literal(bottom)
            if a and b and a.value.denominator == b.value.denominator == 1:
                return int(a.value), int(b.value)
    return None


def _is_mixed_number(expr: Expr) -> bool:
    whole, part = children(expr)
    # The reader gives no place in the text to the fraction of `1 1/2`, but does to that of a sum.
    return isinstance(whole, Number) and is_op(part, "div") and part.span is None
