"""Whether a course treats a question at all.

Nearness alone cannot say: a large book has something near to most questions. So the course has to
be nearer than the topics that it lacks, and to use the question's words.
"""

import numpy as np

from chalkmark.core.embeddings import Vectors
from chalkmark.materials.search.postings import Hashes, Postings, pairs
from chalkmark.materials.search.ranking import Match

# A topic is the course's own if it is the nearest one to this share of its passages.
_OWN_SHARE = 0.01
# The allowance for a short course stops growing at about a page.
_FEWEST_WORDS = 200


def is_covered(match: Match) -> bool:
    found, asked = _found(match, match.index.terms, match.words)
    known = found / max(asked, 1)
    found, asked = _found(match, match.index.pairs, pairs(match.words))
    phrased = (found + 0.5) / (asked + 1)
    # The more text there is, the more it shares with any question by chance.
    size = np.log(max(match.index.terms.lengths[match.allowed].sum(), _FEWEST_WORDS))
    by_words = bool(known + phrased > 0.33 + 0.06 * size)
    if match.similarity is None or match.vector is None:
        return by_words
    if by_words and np.isnan(match.similarity[match.allowed]).any():
        return True
    margin = np.nanmax(match.similarity) - _nearest_rival(match, match.vector)
    return bool(margin + 0.35 * phrased + 0.2 * known > 0.022 + 0.035 * size)


def _found(match: Match, postings: Postings, terms: Hashes) -> tuple[int, int]:
    present = [bool(counts.any()) for _, counts in match.counts(postings, terms)]
    return sum(present), len(present)


def _nearest_rival(match: Match, question: Vectors) -> float:
    index = match.index
    taught = index.topic_of[match.allowed[index.vector_of]]
    lacking = np.bincount(taught, minlength=len(index.topics)) < _OWN_SHARE * len(taught)
    return float(np.max(index.topics[lacking] @ question, initial=0))
