"""What judging one claim finds, before the end of the work settles what is still in doubt."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from chalkmark.marking.definitions import Definitions
from chalkmark.maths.comparison import Method
from chalkmark.maths.tree import Expr, Position


class Standing(IntEnum):
    """From best to worst. A step stands as the worst of its claims."""

    REMARK = 0
    """Asserts nothing that could be tested."""
    DEFINES = 1
    HOLDS = 2
    ASSUMED = 3
    """Brings in something that neither the problem nor the work above establishes."""
    UNREAD = 4
    SUSPECT = 5
    """May be one case of several. It is to blame only if the result turns out wrong."""
    DOUBTFUL = 6
    """As a suspect, but a right result does not clear it."""
    CONFLICTS = 7
    """Wrong as it stands. If the result turns out right, it may have been misunderstood."""
    WRONG = 8


@dataclass(frozen=True, slots=True)
class Slip:
    """What a wrong line came from and what it says, so that wrong rules can be replayed."""

    source: Expr
    written: Expr
    definitions: Definitions
    antiderivative: bool = False


@dataclass(frozen=True, slots=True)
class Finding:
    standing: Standing
    evidence: str
    method: Method | None = None
    span: Position | None = None
    slip: Slip | None = None
    code: str | None = None
    """The cause, where judging has already shown it."""
    is_undecided: bool = False
    """It makes a claim that could not be worked out."""

    @property
    def is_fault(self) -> bool:
        return self.standing >= Standing.CONFLICTS


REMARK = Finding(Standing.REMARK, "There is nothing to test here.")


def holds(evidence: str, method: Method = "proved") -> Finding:
    return Finding(Standing.HOLDS, evidence, method)


def assumed(evidence: str = "This is taken on trust: nothing above establishes it.") -> Finding:
    return Finding(Standing.ASSUMED, evidence)


def undecided(evidence: str) -> Finding:
    return Finding(Standing.ASSUMED, evidence, is_undecided=True)


def fault(
    evidence: str,
    slip: Slip | None = None,
    code: str | None = None,
    standing: Standing = Standing.WRONG,
) -> Finding:
    return Finding(standing, evidence, "proved", slip.written.span if slip else None, slip, code)


def worst(findings: Iterable[Finding]) -> Finding:
    """The first of the worst. A sample is weaker than a proof."""
    return max(findings, key=lambda x: (x.standing, x.method == "sampled"), default=REMARK)
