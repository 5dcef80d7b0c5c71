"""Finding a course's passages by their words and their meaning."""

from contextlib import suppress

import numpy as np

from chalkmark.core.embeddings import Embedder, EmbeddingError, Vectors, embedder
from chalkmark.core.site import Site
from chalkmark.materials import library
from chalkmark.materials.hits import Found, Hit
from chalkmark.materials.search.coverage import is_covered
from chalkmark.materials.search.index import Indexes
from chalkmark.materials.search.postings import hashed
from chalkmark.materials.search.ranking import Match
from chalkmark.materials.wording import question_prose, question_terms

_MOST_TERMS = 300


def search(site: Site, course_id: str, query: str, *, staff: bool, limit: int = 10) -> Found:
    """Without `staff`, the result is as if hidden and unreleased files did not exist."""
    found = match(site, course_id, query, staff=staff)
    if found is None:
        return Found([], covered=False)
    best = np.argsort(-found.scores, kind="stable")[:limit]
    scores = {found.index.ids[n]: float(found.scores[n]) for n in best if found.scores[n] > -np.inf}
    with site.db.read() as db:
        passages = library.passages_by_id(db, course_id, scores, staff=staff)
    hits = [Hit(passages[key], score) for key, score in scores.items() if key in passages]
    return Found(hits, covered=bool(hits) and is_covered(found))


def match(site: Site, course_id: str, query: str, *, staff: bool) -> Match | None:
    """None if there is nothing to search for, or nothing to search."""
    with site.db.read() as db:
        visible = library.visible_ids(db, course_id, staff=staff)
    if not visible or not any(map(str.isalnum, query)):
        return None
    model = embedder(site)
    index = site.part(Indexes).current(course_id, model and model.name)
    allowed = np.array([key in visible for key in index.parts], bool)[index.documents]
    if not allowed.any():
        return None
    vector = _vector(model, query) if model and len(index.vectors) else None
    return Match(index, allowed, hashed(question_terms(query)[:_MOST_TERMS]), vector)


def _vector(model: Embedder, query: str) -> Vectors | None:
    with suppress(EmbeddingError):
        return np.asarray(model.embed([question_prose(query)])[0])
    return None
