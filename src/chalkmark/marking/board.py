"""What stands on the board at one moment: all that the next line may rest on."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from itertools import islice, product

from chalkmark.marking.arithmetic import Precision
from chalkmark.marking.claims import Claim
from chalkmark.marking.definitions import Definitions
from chalkmark.marking.findings import Slip
from chalkmark.marking.physics.knowns import Known
from chalkmark.marking.problem import Problem
from chalkmark.maths.conditions import holds
from chalkmark.maths.evaluation import Point
from chalkmark.maths.tree import Expr, Relation, is_op, numbers, symbols

_MOST_POINTS = 12


@dataclass(slots=True)
class Board:
    """Every field is immutable, so a copy can be tried out and thrown away."""

    problem: Problem
    definitions: Definitions
    precision: Precision
    conditions: tuple[Expr, ...] = ()
    """Equations and inequalities taken to be true, with their names resolved."""
    values: tuple[tuple[str, Expr], ...] = ()
    """Values that variables have been given or found to have, at which lines may be evaluated."""
    chain: tuple[Expr, ...] = ()
    """The sides of the latest run of equalities."""
    thread: tuple[Expr, ...] = ()
    """The run that began from the problem's own expression, which side work may interrupt."""
    statement: Expr | None = None
    """The latest equation or inequality, as written."""
    adjacent: bool = False
    """Whether nothing else has been claimed since `statement`."""
    results: tuple[Expr, ...] = ()
    offered: Expr | None = None
    """What the latest bare value says of the unknowns, as “the answer is 8” does."""
    ahead: tuple[Claim, ...] = ()
    """The next few claims."""
    matrix: Expr | None = None
    """The latest matrix of a row reduction."""
    knowns: tuple[Known, ...] = ()
    formulas: tuple[Relation, ...] = ()
    laws: tuple[Relation, ...] = ()
    """Those of the `formulas` that are laws of the subject, or follow from them."""
    unfinished: dict[str, Relation] = field(default_factory=dict)
    """For each physical unknown, the latest equation in it alone."""

    @classmethod
    def of(cls, problem: Problem) -> "Board":
        board = cls(problem, problem.definitions, problem.precision, values=problem.values)
        board.conditions = tuple(map(problem.definitions.resolve, problem.conditions))
        board.statement = problem.conditions[-1] if problem.conditions else None
        board.adjacent = problem.is_closed
        board.chain = board.thread = (problem.target,) if problem.target else ()
        board.matrix, board.knowns = problem.matrix, problem.knowns
        return board

    def copy(self) -> "Board":
        return replace(self)

    def become(self, trial: "Board") -> None:
        for each in fields(self):
            setattr(self, each.name, getattr(trial, each.name))

    def resolve(self, expr: Expr) -> Expr:
        return self.definitions.resolve(expr)

    def slip(self, source: Expr, written: Expr, *, antiderivative: bool = False) -> Slip:
        meaning = self.definitions.values.get(source)
        source = meaning if meaning and is_op(meaning, "partial") else source
        return Slip(source, written, self.definitions, antiderivative)

    def note_rounding(self, expr: Expr) -> None:
        new = {number.value for number in numbers(expr)} - self.precision.given
        inexact = {value for value in new if value.denominator > 1 or value > 99}
        self.precision = replace(self.precision, rounded=self.precision.rounded | inexact)

    def allows(self, point: Point) -> bool:
        """Whether the point meets the problem's restrictions, such as x > 0."""
        restrictions = self.problem.restrictions
        return all(holds(each, point) for each in restrictions if symbols(each) <= set(point))

    def variables(self) -> frozenset[str]:
        """The letters that already mean something, without being defined."""
        in_use = [*self.definitions.values.values(), *self.conditions]
        return self.problem.variables.union(*map(symbols, in_use))

    def points(self, names: frozenset[str]) -> Iterator[dict[str, Expr]]:
        """Each way of giving known values to some of `names`, latest first."""
        options: dict[str, list[Expr]] = {}
        for name, value in reversed(self.values):
            if name in names and value not in options.setdefault(name, []):
                options[name].append(value)
        for chosen in islice(product(*options.values()), _MOST_POINTS if options else 0):
            yield dict(zip(options, chosen, strict=True))
