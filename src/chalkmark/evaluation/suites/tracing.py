"""`chalkmark eval tracing TRAIN.csv TEST.csv`: how well is the next answer foreseen?"""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from chalkmark.core.errors import InvalidInputError
from chalkmark.evaluation.answer_logs import LoggedAnswer, read_log
from chalkmark.evaluation.cases import Row
from chalkmark.learners.tracing.answers import Answer
from chalkmark.learners.tracing.bkt import Floats
from chalkmark.learners.tracing.fitting import fit_rates
from chalkmark.learners.tracing.predictor import Pupil, fit_predictor

_BINS = 10


class _Tracer:
    """The product's two models, fitted as they are to a course."""

    def __init__(self, answers: Sequence[Answer]) -> None:
        self._rates = fit_rates(answers)
        self._predictor = fit_predictor(answers, self._rates)
        self._earlier: dict[str, list[Answer]] = {}
        for answer in answers:
            self._earlier.setdefault(answer.student, []).append(answer)

    def chances(self, rows: Sequence[LoggedAnswer]) -> Iterator[tuple[float, float]]:
        """The predictor's and BKT's, each given before the row's own outcome is seen."""
        pupils: dict[str, Pupil] = {}
        for row in rows:
            if row.student not in pupils:
                pupils[row.student] = self._pupil(row.student)
            pupil = pupils[row.student]
            yield pupil.chance(row.concept, row.item), pupil.traced_chance(row.concept)
            if answer := row.answer:
                pupil.observe(answer)

    def _pupil(self, student: str) -> Pupil:
        earlier = self._earlier.get(student, [])
        pupil = Pupil(self._predictor, self._rates, counted=earlier)
        for answer in earlier:
            pupil.observe(answer)
        return pupil


def score(files: Sequence[Path]) -> Iterator[Row]:
    training, rows = _read(files, labelled=True)
    started = time.perf_counter()
    tracer = _Tracer(training)
    seconds = time.perf_counter() - started
    predicted, traced = np.array(list(tracer.chances(rows))).T
    outcomes = np.array([row.outcome for row in rows], float)
    yield {
        "answers": len(rows),
        "auc": auc(predicted, outcomes),
        "calibration_error": calibration_error(predicted, outcomes),
        "bkt_auc": auc(traced, outcomes),
        "bkt_calibration_error": calibration_error(traced, outcomes),
        "fit_seconds": seconds,
    }


def predict(files: Sequence[Path]) -> Iterator[Row]:
    training, rows = _read(files, labelled=False)
    return ({"p": round(chance, 6)} for chance, _ in _Tracer(training).chances(rows))


def auc(chances: Floats, outcomes: Floats) -> float | None:
    """How often a right answer was given a higher chance than a wrong one. Ties count half."""
    right, wrong = chances[outcomes >= 0.5], np.sort(chances[outcomes < 0.5])
    if not (len(right) and len(wrong)):
        return None
    beaten = np.searchsorted(wrong, right, "left") + np.searchsorted(wrong, right, "right")
    return float(beaten.mean() / (2 * len(wrong)))


def calibration_error(chances: Floats, outcomes: Floats) -> float:
    """The gap between chance and outcome in ten equal bins, weighted by the bins' sizes."""
    bins = np.minimum((chances * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, chances - outcomes)).sum() / len(chances))


def _read(files: Sequence[Path], *, labelled: bool) -> tuple[list[Answer], list[LoggedAnswer]]:
    if len(files) != 2:
        raise InvalidInputError("Give two files: answers to fit on, then answers to predict.")
    training = [answer for row in read_log(files[0], labelled=True) if (answer := row.answer)]
    return training, read_log(files[1], labelled=labelled)
