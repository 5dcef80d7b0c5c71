"""Scoring passages for a question. Hidden passages count for nothing, not even in statistics."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from chalkmark.core.embeddings import Vectors
from chalkmark.materials.search.index import CourseIndex
from chalkmark.materials.search.postings import Hashes, Indices, Postings, Scores, pairs

# BM25's k1 and b. A section is long, so repeats of a word go on telling for longer.
_IN_PASSAGES, _IN_SECTIONS = (1.2, 0.75), (5.0, 0.6)
# How far below a section's best passage another may score, and still speak for the section.
_SUPPORT = 0.3


@dataclass(frozen=True)
class Match:
    """A question against the passages marked in `allowed`, of which there is at least one.

    `words` are its `terms` without numbers and symbols.
    """

    index: CourseIndex
    allowed: NDArray[np.bool_]
    terms: Hashes
    words: Hashes
    vector: Vectors | None

    @cached_property
    def scores(self) -> Scores:
        """Minus infinity for a passage that is hidden, or has nothing to do with the question."""
        index = self.index
        passage, section = self._keywords(index.terms, self.terms)
        passage_pairs, section_pairs = self._keywords(index.pairs, pairs(self.terms))
        own = _scaled(passage + 0.3 * passage_pairs) + 0.6 * self._naming() - 0.8 * index.bare
        context = _scaled(section + 0.2 * section_pairs)
        related = passage > 0
        if self.similarity is not None and self.vector is not None:
            embedded = ~np.isnan(self.similarity)
            meaning = np.where(embedded, self.similarity, 0)
            # A passage that is still waiting for its vector is taken to be as close as its words.
            meaning = np.where(embedded, meaning, _scaled(passage) * meaning.max())
            theme = np.einsum("ij,j->i", index.section_vectors, self.vector)[index.sections]
            own += 5 * meaning
            context += 1.5 * np.where(embedded, theme, meaning)
            related |= embedded
        return np.where(related, own + context + self._support(own, related), -np.inf)

    @cached_property
    def similarity(self) -> Scores | None:
        """Each passage's cosine with the question; NaN for one that is hidden or has no vector."""
        index = self.index
        if self.vector is None:
            return None
        best = np.full(len(index.ids), np.nan)
        # einsum, because BLAS would wake a pool of threads for a millisecond's work.
        np.fmax.at(best, index.vector_of, np.einsum("ij,j->i", index.vectors, self.vector))
        best[~self.allowed] = np.nan
        return None if np.isnan(best).all() else best

    def counts(self, postings: Postings, terms: Hashes) -> Iterator[tuple[int, Scores]]:
        """For each distinct term, how often it is in the question, and in each passage."""
        for term, asked in zip(*np.unique(terms, return_counts=True), strict=True):
            found = postings.occurrences(term)
            yield int(asked), _totals(found, self.allowed[found], len(self.allowed))

    def _keywords(self, postings: Postings, terms: Hashes) -> tuple[Scores, Scores]:
        """BM25 for each passage, and for the section that it is in."""
        sections = self.index.sections
        lengths = postings.lengths * self.allowed
        passage = _Bm25(lengths, *_IN_PASSAGES)
        section = _Bm25(np.bincount(sections, lengths), *_IN_SECTIONS)
        for asked, counts in self.counts(postings, terms):
            if counts.any():
                passage.add(asked, counts)
                section.add(asked, _totals(sections, counts))
        return passage.scores, section.scores[sections]

    def _support(self, own: Scores, related: NDArray[np.bool_]) -> Scores:
        """More for each passage of a section in which several others match almost as well."""
        sections = self.index.sections
        best = np.full(sections[-1] + 1, own.min())
        np.maximum.at(best, sections[related], own[related])
        below = np.where(related, own - best[sections], -np.inf)
        votes = np.bincount(sections, np.exp(below / _SUPPORT))
        support: Scores = _SUPPORT * np.log(np.maximum(votes, 1))
        return support[sections]

    def _naming(self) -> Scores:
        """How nearly a passage's heading, and a phrase that it stresses, are what was asked."""
        stressed = np.zeros(len(self.allowed))
        np.maximum.at(stressed, self.index.stressed_in, self._overlap(self.index.stressed))
        return self._overlap(self.index.headings) + stressed

    def _overlap(self, names: Postings) -> Scores:
        asked = np.unique(self.terms)
        shared = np.zeros(len(names.lengths))
        for term in asked:
            shared[names.occurrences(term)] += 1
        return (2 * shared / np.maximum(names.lengths + len(asked), 1)) ** 2


class _Bm25:
    def __init__(self, lengths: Scores | Indices, saturation: float, length_bias: float) -> None:
        self._texts = max(int(np.count_nonzero(lengths)), 1)
        relative = lengths * self._texts / max(lengths.sum(), 1)
        self._half_way = saturation * (1 - length_bias + length_bias * relative)
        self.scores = np.zeros(len(lengths))

    def add(self, asked: int, counts: Scores) -> None:
        having = np.flatnonzero(counts)
        weight = rarity(len(having), self._texts) * 3 * asked / (asked + 2)
        self.scores[having] += weight * counts[having] / (counts[having] + self._half_way[having])


def rarity(having: int, texts: int) -> float:
    return float(np.log(1 + (texts - having + 0.5) / (having + 0.5)))


def _totals(places: Indices, amounts: Scores | NDArray[np.bool_], length: int = 0) -> Scores:
    return np.asarray(np.bincount(places, amounts, length), np.float64)


def _scaled(scores: Scores) -> Scores:
    return scores / max(scores.max(), 1e-9)
