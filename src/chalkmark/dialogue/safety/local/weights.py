"""The local screen's fitted weights. `./dev fit-safety` makes them from the examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from chalkmark.core.embeddings import Vectors

WEIGHTS = Path(__file__).with_name("weights.npz")
STEPS = 127
"""The meanings of examples are stored as whole numbers of these, to keep the file small."""

_SHARPNESS = 3.0


@dataclass(frozen=True)
class Linear:
    """Column 0 scores whether there is a concern, above zero; the others, each `Concern`."""

    rows: dict[str, int]
    by_feature: Vectors
    by_meaning: Vectors
    bias: Vectors

    def scores(self, features: set[str], meaning: Sequence[float] | Vectors = ()) -> Vectors:
        known = sorted(self.rows[feature] for feature in features & self.rows.keys())
        total = self.bias + self.by_feature[known].sum(axis=0) + meaning @ self.by_meaning
        return np.asarray(total, np.float32)


@dataclass(frozen=True)
class Precedents:
    """Examples near the border. Each pulls a message that means much the same to its own side."""

    meanings: Vectors
    pulls: Vectors

    def score(self, meaning: Vectors) -> float:
        return float(likeness(meaning, self.meanings) @ self.pulls)


def likeness(meanings: Vectors, others: Vectors) -> Vectors:
    """A Gaussian kernel, for vectors of length one."""
    return np.asarray(np.exp(_SHARPNESS * (meanings @ others.T - 1)), np.float32)


@cache
def precedents() -> Precedents:
    with np.load(WEIGHTS) as stored:
        return Precedents(stored["precedents"].astype(np.float32) / STEPS, stored["pulls"])


@cache
def fitted(*, with_meaning: bool) -> Linear:
    prefix = "full" if with_meaning else "words"
    with np.load(WEIGHTS) as stored:
        rows = {str(feature): row for row, feature in enumerate(stored["features"])}
        parts = (stored[f"{prefix}_{part}"] for part in ("by_feature", "by_meaning", "bias"))
        return Linear(rows, *(part.astype(np.float32) for part in parts))
