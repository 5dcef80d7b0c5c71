"""A problem's mathematics, sorted by what each piece is."""

import re
from dataclasses import dataclass, field

from chalkmark.marking.claims import Claim
from chalkmark.maths.tree import Expr, Relation

# Words by which a problem asks for more than the plain result of its mathematics.
_ELABORATE = re.compile(
    r"\b(?:how many|number of|sum of(?! the (?:\w+ ){0,2}series)|"
    r"product of (?:all|the (?:roots|sol|val))|all possible|largest|"
    r"smallest|greatest|least|integers?|digits?|remainder|prime|divisi|nearest|probability|modulo|"
    r"base \$?\d|sequence|ordered|positive difference|such that .* for all|coefficient|degree of|"
    r"domain|range of|asymptote)|\\[pb]mod",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Wording:
    text: str
    claims: tuple[Claim, ...]
    is_whole: bool
    """Every piece of its mathematics could be read."""
    defined: list[Expr] = field(default_factory=list)
    """The names that it defines."""
    equations: list[Relation] = field(default_factory=list)
    inequalities: list[Expr] = field(default_factory=list)
    samples: list[Relation] = field(default_factory=list)
    """Values of a function, such as y(0) = 1."""
    expressions: list[Expr] = field(default_factory=list)
    numbers: list[Expr] = field(default_factory=list)

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})", self.text, re.IGNORECASE))

    @property
    def length(self) -> int:
        """In words, without its mathematics."""
        return len(re.findall(r"(?<![\\{])\b[A-Za-z]{2,}\b", self.text))

    @property
    def is_plain(self) -> bool:
        return self.is_whole and not _ELABORATE.search(self.text)
