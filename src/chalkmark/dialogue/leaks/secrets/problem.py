"""What a problem itself says, which a tutor is free to repeat."""

import re
from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase

from chalkmark.dialogue.leaks.reading import Reading, lemmas
from chalkmark.dialogue.leaks.reading.mentions import Mention
from chalkmark.dialogue.leaks.secrets.arithmetic import is_computed
from chalkmark.dialogue.leaks.secrets.cues import clause_words
from chalkmark.dialogue.leaks.secrets.values import Amount, amount_of
from chalkmark.maths.tree import Expr, Relation, children, is_op, literal, walk
from chalkmark.maths.units import is_unit, unit_named

_OPTION = re.compile(r"(?:^|(?<=\s))(?:\*\*)?\(?([A-Ha-h])[.):](?:\*\*)?\s+")
_ASKS = re.compile(
    r"\b(?:how (?:many|much)|what(?:'s| is| was| are| will be)?|find|calculate|compute|determine|"
    r"evaluate|work out|solve for)\b((?: [a-z']+){1,5})"
)
_LETTERS = {
    "acceleration": "a", "speed": "v", "velocity": "v", "force": "f", "work": "w", "energy": "e",
    "power": "p", "momentum": "p", "pressure": "p", "mass": "m", "time": "t", "long": "t",
    "period": "t", "distance": "d", "height": "h", "current": "i", "resistance": "r",
    "voltage": "v", "frequency": "f", "wavelength": "λ", "slope": "m", "area": "a", "sum": "s",
}  # fmt: skip
_FILLERS = frozenset(
    {"the", "a", "an", "its", "his", "her", "their", "of", "in", "to", "be", "do", "for", "at"}
    | {"and", "if", "it", "he", "she", "they", "have", "will", "on", "with", "from", "when"}
)


class Problem(Reading):
    """Read without its lettered choices, since one of those is the answer."""

    def __init__(
        self, written: str, working: Sequence[Reading] = (), *, has_choices: bool = True
    ) -> None:
        self._working = working
        stem, self.choices = _split_choices(written) if has_choices else (written, {})
        super().__init__(stem)

    @cached_property
    def statements(self) -> frozenset[Expr]:
        return frozenset(mention.whole for mention in (*self.quantities, *self.algebra))

    @cached_property
    def parts(self) -> frozenset[Expr]:
        return frozenset(node for statement in self.statements for node in walk(statement))

    @cached_property
    def expressions(self) -> frozenset[Expr]:
        """Those that stand alone, as what is to be evaluated or simplified does."""
        return frozenset(each for each in self.statements if not isinstance(each, Relation))

    @cached_property
    def amounts(self) -> list[Amount]:
        return [amount for mention in self.quantities for amount in amounts_in(mention.expr)]

    @cached_property
    def words(self) -> list[str]:
        return lemmas(self.text)

    @cached_property
    def asked(self) -> frozenset[str]:
        """The words that name what is wanted: "final speed" in "Find its final speed"."""
        return frozenset(lemmas(" ".join(_ASKS.findall(self.text.lower())))) - _FILLERS

    @cached_property
    def likely_names(self) -> frozenset[str]:
        """What a reply may call the thing that is wanted: a for an acceleration."""
        letters = {_LETTERS[word] for word in self.asked if word in _LETTERS}
        return self.asked | letters

    @property
    def has_percentages(self) -> bool:
        return "%" in self.text or "percentage" in self.words

    @cached_property
    def units(self) -> frozenset[Expr]:
        """Those that an answer with no unit may be in."""
        wanted = {unit_named(word) for word in self.asked if len(word) > 2 and is_unit(word)}
        written = {children(each)[1] for each in self.parts if is_op(each, "quantity")}
        return frozenset(wanted or written)

    def is_about_the_question(self, mention: Mention, amount: Amount) -> bool:
        """Whether a number of the problem is worded like its question, and not as it was given."""
        question = set(lemmas(self.sentences[-1])) - _FILLERS
        given = (
            each
            for each in self.quantities
            if any(a.written == amount.written for a in amounts_in(each.expr))
        )
        as_given = set().union(*map(clause_words, given)) - _FILLERS
        words = clause_words(mention)
        shared = words & (question - as_given)
        is_like_question = len(shared) > 1 or self.words[-1] in shared
        return is_like_question and not words & (as_given - question)

    def is_in_working(self, amount: Amount) -> bool:
        """Whether the student has calculated with this number, and not merely guessed it."""
        said = (
            mention.expr
            for message in self._working
            for mention in message.quantities
            if is_computed(mention) or not literal(mention.expr)
        )
        return any(own.written == amount.written for expr in said for own in amounts_in(expr))

    def gives(self, amount: Amount) -> bool:
        return any(
            given.written == amount.written
            and (None in (amount.dimension, given.dimension) or amount.dimension == given.dimension)
            and (given.is_measured or not amount.is_measured)
            for given in self.amounts
        )


def amounts_in(expr: Expr) -> list[Amount]:
    """The numbers, quantities and simple fractions written in `expr`."""
    if is_op(expr, "quantity"):
        return [amount] if (amount := amount_of(expr)) else []
    parts = children(expr)
    is_number = literal(expr) or (is_op(expr, "div") and all(map(literal, parts)))
    own = [amount] if is_number and (amount := amount_of(expr)) else []
    return own + [amount for part in parts for amount in amounts_in(part)]


def _split_choices(text: str) -> tuple[str, dict[str, str]]:
    marks: list[re.Match[str]] = []
    for mark in _OPTION.finditer(text):
        if mark[1].upper() == ascii_uppercase[len(marks)]:
            marks.append(mark)
        elif mark[1].upper() == "A":
            marks = [mark]
    if len(marks) < 2:
        return text, {}
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    return text[: marks[0].start()], {
        mark[1].upper(): re.sub(r"(?:[\s,;.?]|\bor\b)+$", "", text[mark.end() : end])
        for mark, end in zip(marks, ends, strict=True)
    }
