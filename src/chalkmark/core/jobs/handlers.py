"""What a feature declares about its background work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from chalkmark.core.events import Event

if TYPE_CHECKING:
    from chalkmark.core.site import Site

E = TypeVar("E", bound=Event)


class Queue(StrEnum):
    URGENT = "urgent"
    """Telling an adult of a student at risk, which waits behind nothing else."""
    QUICK = "quick"
    READING = "reading"
    """Parsing documents. Apart from `HEAVY`, so a new file is searchable while others embed."""
    HEAVY = "heavy"
    REMOTE = "remote"
    """Long waits on other servers, which must hold up nothing else."""
    BATCHES = "batches"
    """Checking a class's work, in turns of a few minutes."""
    SCHEDULES = "schedules"


@dataclass(frozen=True)
class Handler(Generic[E]):
    """Runs `run` after each `event`. A crash can make it run twice, so it must be idempotent."""

    name: str
    """Stored with waiting jobs, so it never changes."""
    event: type[E]
    run: Callable[["Site", E], None]
    queue: Queue = Queue.QUICK
    latest_per: Callable[[E], str] | None = None
    """Jobs for which this gives the same key run one at a time, and only the latest need run."""
    on_giving_up: Callable[["Site", E], None] | None = None


@dataclass(frozen=True)
class Schedule:
    name: str
    cron: str
    """In UTC."""
    run: Callable[["Site"], None]


@dataclass(frozen=True)
class BackgroundWork:
    handlers: Sequence[Handler[Any]]
    schedules: Sequence[Schedule]

    def handler(self, name: str) -> Handler[Any]:
        return {handler.name: handler for handler in self.handlers}[name]
