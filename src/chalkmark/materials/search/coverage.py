"""Whether a course treats a question at all."""

import numpy as np

from chalkmark.materials.search.ranking import Match


def is_covered(match: Match) -> bool:
    found = [counts.any() for _, counts in match.counts(match.index.terms, match.terms)]
    known = float(np.mean(found)) if found else 0.0
    if match.similarity is None:
        return known > 0.7
    return bool(np.nanmax(match.similarity) + 0.5 * known > 0.82)
