"""What a problem gives and what it asks."""

from dataclasses import dataclass, field

from chalkmark.marking.arithmetic import Precision
from chalkmark.marking.definitions import Definitions
from chalkmark.marking.forms import Form
from chalkmark.marking.goals import Goal, Value
from chalkmark.marking.physics.knowns import Known
from chalkmark.marking.subjects import Subject
from chalkmark.maths.conditions import holds
from chalkmark.maths.evaluation import Point
from chalkmark.maths.tree import Expr, Relation, symbols


@dataclass(frozen=True, slots=True)
class Ode:
    function: str
    equation: Relation
    initial: tuple[Relation, ...]


@dataclass(slots=True)
class Problem:
    text: str
    subject: Subject
    precision: Precision
    definitions: Definitions = field(default_factory=Definitions)
    statements: tuple[Expr, ...] = ()
    """Everything that it states, as written."""
    conditions: tuple[Expr, ...] = ()
    restrictions: tuple[Expr, ...] = ()
    """Such as x > 0, beside an equation or an expression."""
    values: tuple[tuple[str, Expr], ...] = ()
    """Such as the x = 2 of “at x = 2”."""
    variables: frozenset[str] = frozenset()
    target: Expr | None = None
    """What a first line that begins with “=” continues."""
    form: Form = "any"
    goals: tuple[Goal, ...] = ()
    """Empty when the task was not recognised, and then every line is judged more warily."""
    is_closed: bool = False
    """Its conditions are all there is to go on, so any other equation must follow from them."""
    terms: dict[str, Expr] = field(default_factory=dict)
    """What words such as “determinant” mean here."""
    conventions: dict[str, Expr] = field(default_factory=dict)
    """What letters usually mean in such a task, as m does a tangent's gradient."""
    ode: Ode | None = None
    line: Relation | None = None
    """The tangent or normal that is asked for."""
    centre: Expr | None = None
    """Of the series that is asked for."""
    matrix: Expr | None = None
    unknowns: tuple[str, ...] = ()
    """Those that the columns of `matrix` stand for."""
    wants_eigenvectors: bool = False
    in_degrees: bool = False
    is_physical: bool = False
    knowns: tuple[Known, ...] = ()

    @property
    def differentials(self) -> frozenset[str]:
        return frozenset(f"d{name}" for name in self.variables | {self.definitions.variable})

    def admits(self, point: Point) -> bool:
        """Whether the point meets everything the problem says of its variables."""
        said = (*map(self.definitions.resolve, self.conditions), *self.restrictions)
        return all(holds(each, point) for each in said if symbols(each) <= set(point))

    def asks_for(self, value: Expr) -> bool:
        values = (goal for goal in self.goals if isinstance(goal, Value))
        return any(goal.is_stated_by(value, self.precision) for goal in values)
