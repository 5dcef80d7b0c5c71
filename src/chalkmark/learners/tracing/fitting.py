"""Fitting each concept's BKT rates to a class's answers."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from chalkmark.learners.tracing.answers import Answer
from chalkmark.learners.tracing.bkt import CEILING, Floats, Rates, advance, chance_right

_DEFAULTS = np.array(Rates())
# Within these, a right answer always speaks for knowing and nobody starts out a master.
_LOWEST = np.array(Rates(prior=0.05, learn=0.01, guess=0.02, slip=0.02))
_HIGHEST = np.array(Rates(prior=0.85, learn=0.5, guess=0.4, slip=0.3))
_DEFAULTS_WORTH = 20
"""In answers. A concept that few have tried keeps rates near the defaults."""
_STRIDES = (0.2, 0.15, 0.1, 0.1, 0.05, 0.05, 0.03, 0.02, 0.01)
_LONGEST_RUN = 200
"""Later answers on one concept say little about its rates, and each costs a pass."""


def fit_rates(answers: Sequence[Answer]) -> dict[str, Rates]:
    """The most probable rates, by a pattern search that moves all concepts at once."""
    if not answers:
        return {}
    runs = _Runs(answers)
    rates = np.tile(_DEFAULTS, (len(runs.concepts), 1))
    best = runs.log_posterior(rates)
    for stride in _STRIDES:
        for move in np.concatenate([np.eye(4), -np.eye(4)]) * stride:
            tried = np.clip(rates + move, _LOWEST, _HIGHEST)
            score = runs.log_posterior(tried)
            rates[score > best] = tried[score > best]
            best = np.maximum(best, score)
    return {name: Rates(*row) for name, row in zip(runs.concepts, rates.tolist(), strict=True)}


class _Runs:
    """Each student's answers on each concept, longest first, so that step n of all is one slice."""

    def __init__(self, answers: Sequence[Answer]) -> None:
        grouped: dict[tuple[str, str], list[Answer]] = defaultdict(list)
        for answer in answers:
            grouped[answer.student, answer.concept].append(answer)
        runs = sorted(grouped.values(), key=len, reverse=True)
        names, self._concept_of = np.unique([run[0].concept for run in runs], return_inverse=True)
        self.concepts: list[str] = names.tolist()
        steps: list[list[tuple[float, float]]] = [[] for _ in runs[0][:_LONGEST_RUN]]
        for run in runs:
            for step, answer in zip(steps, run, strict=False):
                step.append((answer.outcome, answer.weight))
        self._steps = [np.array(step, dtype=float).T.copy() for step in steps]

    def log_posterior(self, rates: Floats) -> Floats:
        known, learn, guess, slip = rates[self._concept_of].T.copy()
        total = np.zeros_like(known)
        for outcome, weight in self._steps:
            going = slice(len(outcome))
            before = known[going]
            right = chance_right(before, guess[going], slip[going])
            total[going] += weight * _log_likelihood(outcome, right)
            after = advance(before, outcome, weight, learn[going], guess[going], slip[going])
            known = np.minimum(after, np.where(outcome < 0.5, before, CEILING))
        belief = _DEFAULTS_WORTH * _log_likelihood(_DEFAULTS, rates).sum(axis=1)
        return np.asarray(np.bincount(self._concept_of, total) + belief)


def _log_likelihood(outcome: Floats, chance: Floats) -> Floats:
    return np.asarray(outcome * np.log(chance) + (1 - outcome) * np.log1p(-chance))
