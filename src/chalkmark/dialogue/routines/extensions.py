"""What features add to the language. Routines name these, so a released name never changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy.orm import Session

from chalkmark.dialogue.guards import Guard, KnownAnswer
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.routines.language.review import Vocabulary
from chalkmark.dialogue.routines.language.routine import Routine
from chalkmark.dialogue.routines.state import Line, Reading, Values
from chalkmark.dialogue.routines.tables import Run


@dataclass(frozen=True)
class Moment:
    """Where a run stands. Values whose names begin with `_` are for code alone."""

    scene: Scene
    routine: Routine
    values: Values
    seed: int
    """The same whenever this moment is played again."""
    lines: Sequence[Line] = ()
    """What the turn will say. Only a guard is given these."""


@dataclass(frozen=True)
class Reader:
    """Reads the reply at a step, in place of the labels, answers and keywords of a check."""

    read: Callable[[Moment, str], Reading]
    gives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Action:
    """Looks something up and gives values. It writes nothing: a turn may be played twice."""

    do: Callable[[Moment], Values]
    gives: tuple[str, ...] = ()


Record = Callable[[Session, Run, Values], None]
"""Writes in the transaction that saves the turn. A retried turn writes again, so use a key."""


@dataclass
class Extensions:
    readers: dict[str, Reader] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    guards: dict[str, Callable[[Moment], Guard]] = field(default_factory=dict)
    secrets: list[Callable[[Moment], list[KnownAnswer]]] = field(default_factory=list)
    """Each gives answers that a model must not let out."""
    built_in: dict[str, Path] = field(default_factory=dict)

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(
            readers={name: reader.gives for name, reader in self.readers.items()},
            actions={name: action.gives for name, action in self.actions.items()},
            records=tuple(self.records),
            guards=tuple(self.guards),
        )


extensions = Extensions()


def cite(passage_id: str) -> str:
    """For a value's text. It is said as a footnote that opens the passage."""
    return f"[[passage {passage_id}]]"
