"""An inverted index in flat arrays. Terms are known by their hashes, so there is no vocabulary."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.int64]
Indices = NDArray[np.intp] | NDArray[np.int32]
Scores = NDArray[np.float64]

_PAIRING = 1_000_003


def hashed(terms: Sequence[str]) -> Hashes:
    return np.fromiter(map(hash, terms), np.int64, len(terms))


def pairs(terms: Hashes) -> Hashes:
    """A hash for each two terms that stand side by side."""
    return terms[:-1] * _PAIRING + terms[1:]


class Postings:
    def __init__(self, texts: Sequence[Hashes]) -> None:
        self.lengths = np.array([len(text) for text in texts], np.intp)
        terms = np.concatenate([np.empty(0, np.int64), *texts])
        order = np.argsort(terms)
        self._terms = terms[order]
        self._texts = np.repeat(np.arange(len(texts), dtype=np.int32), self.lengths)[order]

    def occurrences(self, term: int) -> NDArray[np.int32]:
        """The number of a text for each time that the term occurs in it."""
        return self._texts[self._terms.searchsorted(term) : self._terms.searchsorted(term, "right")]
