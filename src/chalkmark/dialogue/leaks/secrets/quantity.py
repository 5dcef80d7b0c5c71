"""An answer that is a number, with or without a unit."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from chalkmark.dialogue.leaks.reading import Reading, lemmas
from chalkmark.dialogue.leaks.reading.mentions import Mention
from chalkmark.dialogue.leaks.secrets import cues
from chalkmark.dialogue.leaks.secrets.arithmetic import (
    base_name,
    has_subject,
    is_computed,
    is_finished,
    values_of,
)
from chalkmark.dialogue.leaks.secrets.problem import Problem, amounts_in
from chalkmark.dialogue.leaks.secrets.secret import Secret
from chalkmark.dialogue.leaks.secrets.values import Amount, alike, amount_of, close, is_worked_out
from chalkmark.maths.tree import (
    Expr,
    Relation,
    Symbol,
    literal,
    op,
    size,
    substitute,
    symbols,
)
from chalkmark.maths.units import PERCENT, units_in

_NAMES_FOR_IT = frozenset({"answer", "ans", "result", "solution", "total"})
_A_HAIR = 5e-4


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

    def offered_in(self, message: Reading) -> bool:
        """Listing guesses is not answering, and nor is passing the value on the way."""
        conclusion = self._conclusion(message)
        offers = {amount.written for each in conclusion for _, amount in values_of(each.expr)}
        return len(offers) <= 1 + len(self.others) and any(
            self._is_value_of(each)
            and (self._is_finished(each.expr) or has_subject(each) or self.others)
            for each in conclusion
        )

    def abandoned_in(self, message: Reading) -> bool:
        reached = [
            amount for each in self._conclusion(message) for _, amount in values_of(each.expr)
        ]
        right = [self.amount, *self.others]
        return bool(reached) and not any(a.matches(b) for a in reached for b in right)

    def _tells(self, mention: Mention) -> bool:
        if self._repeats_problem(mention):
            return False
        rough = cues.is_rough(mention)
        for expr, amount in values_of(mention.expr):
            if self._matches(amount, roughly=rough) and self._gives_away(mention, expr, amount):
                return True
            if self._is_all_but(amount):
                return True
        return self._is_used_in(mention)

    def _is_all_but(self, amount: Amount) -> bool:
        """As 4.99998 is 5."""
        is_long = amount.digits is not None and 0 < amount.rounding < _A_HAIR / 10
        return (
            is_long
            and close(amount.absolute, self.amount.absolute, _A_HAIR)
            and not self.problem.gives(amount)
        )

    def _repeats_problem(self, mention: Mention) -> bool:
        """A student may paste a problem together with their own `x = 5`."""
        is_solved = any(
            isinstance(s, Symbol) and base_name(s) == self.unknown for s in mention.equals
        )
        is_step = not (self._is_finished(mention.whole) or (is_solved and literal(mention.expr)))
        return is_step and mention.whole in self.problem.parts

    def _is_value_of(self, mention: Mention) -> bool:
        return any(self._matches(amount) for _, amount in values_of(mention.expr))

    def _matches(self, amount: Amount, *, roughly: bool = False) -> bool:
        if (
            amount.is_measured
            and self.unknown
            and not (self.amount.is_measured or self.problem.units)
        ):
            return False
        if amount.units == (PERCENT,) and not self.problem.has_percentages:
            amount = replace(amount, written=amount.absolute)
        if amount.matches(self.amount, roughly=roughly):
            return True
        return amount.dimension is not None and any(map(amount.matches, self._in_problems_units))

    @cached_property
    def _in_problems_units(self) -> list[Amount]:
        """An answer of 90 to a problem about minutes is also an hour and a half."""
        if self.amount.dimension is not None:
            return []
        units = self.problem.units
        return [found for unit in units if (found := amount_of(op("quantity", self.expr, unit)))]

    def _gives_away(self, mention: Mention, expr: Expr, amount: Amount) -> bool:
        if self._is_named(mention):
            return True
        if not self._is_finished(expr):
            return mention.is_last and has_subject(mention) and not self._names_another(mention)
        if self.problem.gives(amount):
            is_result = is_computed(mention) and not self.others
            is_fact = mention.whole is mention.expr and cues.is_put_as_fact(mention)
            return (
                is_result
                or (cues.is_concluded(mention) and not amount.is_everyday)
                or (
                    is_fact
                    and not self.unknown
                    and self.problem.is_about_the_question(mention, amount)
                )
            )
        if cues.is_referred_to(mention) and self.problem.is_in_working(amount):
            return False
        if not amount.is_everyday:
            return not (self.others and self._names_another(mention))
        return not self._is_incidental(mention, amount)

    def _is_named(self, mention: Mention) -> bool:
        """Whether it is called the answer, the unknown, or the very thing that is asked for."""
        if not mention.equals and cues.describes_a_part(mention, self.problem.asked):
            return False
        if cues.closes_an_announcement(mention):
            return True
        if self.unknown and self._is_said_of_unknown(mention):
            return True
        if not mention.equals:
            is_alone = not isinstance(mention.whole, Relation) and not self._counts_other(mention)
            return (
                is_alone
                and not self._is_supposed(mention)
                and cues.is_announced(mention, self.problem.asked)
            )
        for side in mention.equals:
            if isinstance(side, Symbol):
                names = {self.unknown} if self.unknown else self.problem.likely_names
                if base_name(side) in names or _NAMES_FOR_IT.intersection(lemmas(side.name)):
                    return True
            elif not self.unknown and (side in self.problem.expressions or not is_worked_out(side)):
                return self._is_finished(mention.expr) and not literal(side)
        return False

    def _is_supposed(self, mention: Mention) -> bool:
        """As in "if a product is 0, a factor is": a rule, in which 0 and 1 are everywhere."""
        return self.amount.written in (0, 1) and cues.is_in_a_condition(mention)

    def _is_said_of_unknown(self, mention: Mention) -> bool:
        clause = mention.lead.rpartition(",")[2].split()
        return self.unknown in clause[-6:] and cues.is_stated(mention) and not mention.equals

    def _names_another(self, mention: Mention) -> bool:
        """As `b = 5` does, when it is x that is 5."""
        names = [base_name(side) for side in mention.equals if isinstance(side, Symbol)]
        return bool(self.unknown and names) and all(len(name) == 1 for name in names)

    def _counts_other(self, mention: Mention) -> bool:
        noun = cues.counted_noun(mention)
        if noun is None or not literal(mention.expr) or units_in(mention.expr):
            return False
        return noun not in (self.problem.asked if self.unknown else self.problem.words)

    def _is_incidental(self, mention: Mention, amount: Amount) -> bool:
        if isinstance(mention.whole, Relation):
            if is_computed(mention):
                return bool(self.others)
            return not has_subject(mention) or self._names_another(mention)
        if self._counts_other(mention) or cues.is_operated_with(mention):
            return True
        if cues.describes_a_part(mention, self.problem.asked) or self._is_supposed(mention):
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
            if not self._counts_other(mention)
            if not isinstance(mention.whole, Relation) or is_computed(mention)
            for _, amount in values_of(mention.expr)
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
        return is_finished(expr, self.expr, to_simplify=self._is_to_simplify)

    @cached_property
    def _is_to_simplify(self) -> bool:
        return any(alike(each, self.expr) for each in self.problem.expressions)

    def _conclusion(self, message: Reading) -> list[Mention]:
        """The value, or list of values, at which a student's message arrives."""
        groups: list[list[Mention]] = []
        for mention in message.quantities:
            is_value = mention.is_last and any(values_of(mention.expr))
            if is_value and not self._repeats_problem(mention):
                is_new_working = is_computed(mention) and not has_subject(mention)
                if not (groups and mention.listed) or is_new_working:
                    groups.append([])
                groups[-1].append(mention)
        claims = [group for group in groups if any(map(self._is_claim, group))]
        return claims[-1] if claims else []

    def _is_claim(self, mention: Mention) -> bool:
        is_given = all(self.problem.gives(amount) for _, amount in values_of(mention.expr))
        is_step = isinstance(mention.whole, Relation) and not (
            has_subject(mention) or is_computed(mention)
        )
        is_aside = is_given or is_step or cues.is_operated_with(mention)
        return self._is_named(mention) or not is_aside
