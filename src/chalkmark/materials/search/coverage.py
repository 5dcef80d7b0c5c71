"""Whether a course treats a question at all.

Nearness alone cannot say: a large book has something near to most questions. So the course has to
be nearer than the topics that it lacks, and to use the question's words.
"""

import numpy as np
from numpy.typing import NDArray

from chalkmark.core.embeddings import Vectors
from chalkmark.materials.search.postings import Scores, pairs
from chalkmark.materials.search.ranking import Match

# A topic is the course's own if it is the nearest one to this share of its passages.
_OWN_SHARE = 0.01
# The allowance for a short course stops growing at about a page.
_FEWEST_WORDS = 200
# Above what a question of unknown words gets from smoothing alone.
_LEAST_EVIDENCE = 0.2


def is_covered(match: Match) -> bool:
    index = match.index
    words = [counts for _, counts in match.counts(index.terms, match.words)]
    phrases = [counts for _, counts in match.counts(index.pairs, pairs(match.words))]
    known = sum(bool(counts.any()) for counts in words) / max(len(words), 1)
    phrased = _share_within(match.allowed, phrases)
    # The more text there is, the more it shares with any question by chance.
    size = np.log(max(index.terms.lengths[match.allowed].sum(), _FEWEST_WORDS))
    by_words = bool(known + phrased > 0.33 + 0.06 * size)
    if match.similarity is None or match.vector is None:
        return by_words
    if by_words and np.isnan(match.similarity[match.allowed]).any():
        return True
    # Phrases count most where one section has them all, rather than scattered through a book.
    together = _share_within(index.sections == index.sections[np.argmax(match.scores)], phrases)
    margin = np.nanmax(match.similarity) - 1.5 * _nearest_rival(match, match.vector)
    evidence = margin + 0.35 * known + 0.2 * phrased + 0.35 * together
    return bool(evidence > max(0.075 * size - 0.45, _LEAST_EVIDENCE))


def _share_within(passages: NDArray[np.bool_], phrases: list[Scores]) -> float:
    """Smoothed, since a short question has few phrases or none."""
    return (sum(bool(counts[passages].any()) for counts in phrases) + 0.5) / (len(phrases) + 1)


def _nearest_rival(match: Match, question: Vectors) -> float:
    index = match.index
    taught = index.topic_of[match.allowed[index.vector_of]]
    lacking = np.bincount(taught, minlength=len(index.topics)) < _OWN_SHARE * len(taught)
    return float(np.max(index.topics[lacking] @ question, initial=0))
