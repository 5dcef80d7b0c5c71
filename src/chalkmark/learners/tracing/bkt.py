"""Bayesian Knowledge Tracing, for answers that may be partly right or count only in part."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
N = TypeVar("N", float, Floats)

# Short of certainty, so that a student who has forgotten can show it in one or two answers.
CEILING = 0.99


class Rates(NamedTuple):
    """The defaults make three unaided successes in a row mastery."""

    prior: float = 0.3
    learn: float = 0.12
    guess: float = 0.2
    slip: float = 0.1


def chance_right(known: N, guess: N, slip: N) -> N:
    return known * (1 - slip) + (1 - known) * guess


def advance(known: N, outcome: N, weight: N, learn: N, guess: N, slip: N) -> N:
    """The textbook step, with the answer's likelihood and the chance to learn scaled by weight."""
    if_known = (1 - slip) ** (outcome * weight) * slip ** ((1 - outcome) * weight)
    if_not = guess ** (outcome * weight) * (1 - guess) ** ((1 - outcome) * weight)
    believed: N = known * if_known / (known * if_known + (1 - known) * if_not)
    return believed + (1 - believed) * learn * weight


def update(known: float, outcome: float, weight: float, rates: Rates) -> float:
    """The chance that the concept is known after one answer. A failure never raises it."""
    after = advance(known, outcome, weight, rates.learn, rates.guess, rates.slip)
    return min(after, known if outcome < 0.5 else CEILING)
