"""Finding a course's passages by their words and their meaning."""

from collections import Counter
from contextlib import suppress

import numpy as np

from chalkmark.core.embeddings import EmbeddingError, embedder
from chalkmark.core.site import Site
from chalkmark.materials import library
from chalkmark.materials.hits import Found, Hit
from chalkmark.materials.privacy import embed_privately
from chalkmark.materials.search.coverage import is_covered
from chalkmark.materials.search.index import Indexes
from chalkmark.materials.search.postings import hashed
from chalkmark.materials.search.ranking import Match
from chalkmark.materials.wording import prose, question_terms

_MOST_TERMS = 300
_LONGEST_QUESTION = 4000
_HITS_FROM_A_SECTION = 4


def search(site: Site, course_id: str, query: str, *, staff: bool, limit: int = 10) -> Found:
    """Without `staff`, the result is as if hidden and unreleased files did not exist."""
    match = _match(site, course_id, query[:_LONGEST_QUESTION], staff)
    if match is None:
        return Found([], covered=False)
    scores = {match.index.ids[n]: float(match.scores[n]) for n in _best(match, limit)}
    with site.db.read() as db:
        passages = library.passages_by_id(db, course_id, scores, staff=staff)
    hits = [Hit(passages[key], score) for key, score in scores.items() if key in passages]
    return Found(hits, covered=bool(hits) and is_covered(match))


def _match(site: Site, course_id: str, query: str, staff: bool) -> Match | None:
    """None if there is nothing to search for, or nothing to search."""
    with site.db.read() as db:
        visible = library.visible_ids(db, course_id, staff=staff)
    if not visible or not any(map(str.isalnum, query)):
        return None
    model = embedder(site)
    index = site.part(Indexes).current(course_id, model)
    allowed = np.array([key in visible for key in index.parts], bool)[index.documents]
    if not allowed.any():
        return None
    vector = None
    if model and len(index.vectors):
        with suppress(EmbeddingError):
            [vector] = embed_privately(site, course_id, model, [prose(query)])
    terms = question_terms(query)[:_MOST_TERMS]
    words = [term for term in terms if len(term) > 2 and term.isalpha()] or terms
    return Match(index, allowed, hashed(terms), hashed(words), vector)


def _best(match: Match, limit: int) -> list[int]:
    """One section cannot crowd out the rest, but fills the places that they leave."""
    chosen: list[int] = []
    surplus: list[int] = []
    taken = Counter[int]()
    for number in np.argsort(-match.scores, kind="stable"):
        if len(chosen) == limit or match.scores[number] == -np.inf:
            break
        section = match.index.sections[number]
        taken[section] += 1
        (chosen if taken[section] <= _HITS_FROM_A_SECTION else surplus).append(number)
    return sorted([*chosen, *surplus][:limit], key=lambda number: -match.scores[number])
