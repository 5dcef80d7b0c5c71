"""The chance of success on the next item: a logistic model of the item and the student's past."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from chalkmark.learners.tracing.answers import Answer
from chalkmark.learners.tracing.bkt import Floats, Rates, chance_right, update

_USUAL_SUCCESS = 0.6
_CONCEPT_PRIOR_WORTH = 20
_ITEM_PRIOR_WORTH = 4
_DIFFICULTY_SPAN = 3.0
"""Log odds between an author's easiest item and their hardest."""
_DEFAULT_WEIGHTS_WORTH = 30.0


class Features(NamedTuple):
    """What is known before an answer. A *surprise* is an outcome less the class's on that item."""

    constant: float
    item_ease: float
    concept_ease: float
    traced: float
    ability: float
    form: float
    momentum: float
    concept_ability: float
    concept_momentum: float
    concept_wins: float
    concept_losses: float
    first_try: float
    same_concept: float
    item_surprise: float


# Until a course has data: trust mastery, shift it by how the item differs from its concept's
# others, and a little by how the student usually does.
DEFAULT_WEIGHTS = Features(*[0.0] * len(Features._fields))._replace(
    constant=0.5, item_ease=1.0, concept_ease=-1.0, traced=0.8, ability=1.5
)

Tally = tuple[float, float]
"""Weighted successes, and weighted tries."""


@dataclass(frozen=True)
class Predictor:
    weights: Features = DEFAULT_WEIGHTS
    concepts: dict[str, Tally] = field(default_factory=dict)
    items: dict[str, Tally] = field(default_factory=dict)


@dataclass(slots=True)
class _Trend:
    """Surprises, averaged over all time, lately (`form`) and just now (`momentum`)."""

    wins: float = 0.0
    tries: float = 0.0
    surprise: float = 0.0
    form: float = 0.0
    momentum: float = 0.0

    def add(self, answer: Answer, surprise: float) -> None:
        self.wins += answer.weight * answer.outcome
        self.tries += answer.weight
        self.surprise += answer.weight * surprise
        self.form += 0.08 * answer.weight * (surprise - self.form)
        self.momentum += 0.4 * answer.weight * (surprise - self.momentum)

    @property
    def ability(self) -> float:
        return self.surprise / (self.tries + 5)


class Pupil:
    """One student's history. Ask for a `chance`, then `observe` what happened."""

    def __init__(
        self, predictor: Predictor, rates: Mapping[str, Rates], counted: Iterable[Answer] = ()
    ) -> None:
        """`counted` are their own answers in the predictor's tallies, which are taken out again."""
        self._predictor, self._rates = predictor, rates
        self._own = _tallies((answer.item, answer) for answer in counted)
        self._known: dict[str, float] = {}
        self._overall = _Trend()
        self._by_concept: dict[str, _Trend] = defaultdict(_Trend)
        self._item_surprises: dict[str | None, float] = {}
        self._last_concept: str | None = None

    def chance(
        self, concept: str, item: str | None = None, difficulty: float | None = None
    ) -> float:
        features = self.features(concept, item, difficulty)
        return _chance(sum(map(float.__mul__, self._predictor.weights, features)))

    def traced_chance(self, concept: str) -> float:
        """BKT's own prediction."""
        rates = self._rates.get(concept) or Rates()
        return chance_right(self._known.get(concept, rates.prior), rates.guess, rates.slip)

    def features(self, concept: str, item: str | None, difficulty: float | None) -> Features:
        overall, here = self._overall, self._by_concept[concept]
        concept_ease, item_ease = self._ease(concept, item, difficulty)
        return Features(
            constant=1.0,
            item_ease=_log_odds(item_ease),
            concept_ease=_log_odds(concept_ease),
            traced=_log_odds(self.traced_chance(concept)),
            ability=overall.ability,
            form=overall.form,
            momentum=overall.momentum,
            concept_ability=here.ability,
            concept_momentum=here.momentum,
            concept_wins=math.log1p(here.wins),
            concept_losses=math.log1p(max(0.0, here.tries - here.wins)),
            first_try=float(not here.tries),
            same_concept=overall.momentum if concept == self._last_concept else 0.0,
            item_surprise=self._item_surprises.get(item, 0.0) if item else 0.0,
        )

    def observe(self, answer: Answer) -> None:
        concept = answer.concept
        surprise = answer.outcome - self._ease(concept, answer.item, answer.difficulty)[1]
        self._overall.add(answer, surprise)
        self._by_concept[concept].add(answer, surprise)
        self._item_surprises[answer.item] = surprise
        self._last_concept = concept
        rates = self._rates.get(concept) or Rates()
        known = self._known.get(concept, rates.prior)
        self._known[concept] = update(known, answer.outcome, answer.weight, rates)

    def _ease(
        self, concept: str, item: str | None, difficulty: float | None
    ) -> tuple[float, float]:
        """How often others succeed on the concept, and on the item."""
        wins, tries = self._predictor.concepts.get(concept, (0.0, 0.0))
        usual = (wins + _USUAL_SUCCESS * _CONCEPT_PRIOR_WORTH) / (tries + _CONCEPT_PRIOR_WORTH)
        expected = usual
        if difficulty is not None:
            expected = _chance(_log_odds(usual) + (0.5 - difficulty) * _DIFFICULTY_SPAN)
        wins, tries = self._predictor.items.get(item or "", (0.0, 0.0))
        own_wins, own_tries = self._own.get(item or "", (0.0, 0.0))
        others_wins, others_tries = wins - own_wins, tries - own_tries
        return usual, (others_wins + expected * _ITEM_PRIOR_WORTH) / (
            others_tries + _ITEM_PRIOR_WORTH
        )


def fit_predictor(answers: Sequence[Answer], rates: Mapping[str, Rates]) -> Predictor:
    if not answers:
        return Predictor()
    tallied = Predictor(
        concepts=_tallies((answer.concept, answer) for answer in answers),
        items=_tallies((answer.item, answer) for answer in answers),
    )
    rows = np.fromiter(
        _training_rows(answers, tallied, rates), (float, len(Features._fields) + 2), len(answers)
    )
    weights = _regress(rows[:, 2:], outcomes=rows[:, 0], counts=rows[:, 1])
    return Predictor(Features(*weights.tolist()), tallied.concepts, tallied.items)


def _training_rows(
    answers: Sequence[Answer], tallied: Predictor, rates: Mapping[str, Rates]
) -> Iterator[tuple[float, ...]]:
    by_student: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        by_student[answer.student].append(answer)
    for history in by_student.values():
        pupil = Pupil(tallied, rates, counted=history)
        for answer in history:
            features = pupil.features(answer.concept, answer.item, answer.difficulty)
            yield answer.outcome, answer.weight, *features
            pupil.observe(answer)


def _regress(features: Floats, outcomes: Floats, counts: Floats) -> Floats:
    """Logistic regression, drawn towards the default weights.

    Each step uses the greatest curvature that the loss can have, so none can overshoot.
    """
    defaults = np.array(DEFAULT_WEIGHTS)
    curvature = (features.T * counts) @ features / 4 + _DEFAULT_WEIGHTS_WORTH * np.eye(
        len(defaults)
    )
    weights = defaults.copy()
    for _ in range(200):
        chances = (1 + np.tanh(features @ weights / 2)) / 2
        slope = features.T @ (counts * (outcomes - chances))
        step = np.linalg.solve(curvature, slope - _DEFAULT_WEIGHTS_WORTH * (weights - defaults))
        weights += step
        if np.abs(step).max() < 1e-4:
            break
    return weights


def _tallies(named: Iterable[tuple[str | None, Answer]]) -> dict[str, Tally]:
    found: dict[str, Tally] = {}
    for name, answer in named:
        if name:
            wins, tries = found.get(name, (0.0, 0.0))
            found[name] = wins + answer.weight * answer.outcome, tries + answer.weight
    return found


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
