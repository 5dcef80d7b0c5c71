"""Finding the memories that bear on a message, without saying one thing twice."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sqlalchemy import select, update

from chalkmark.core.embeddings import DEFAULT_MODEL, Embedder, EmbeddingError, Vectors, embedder
from chalkmark.core.site import Site
from chalkmark.learners.records import Learner
from chalkmark.learners.settings import LearnerSettings
from chalkmark.learners.tables import Memory
from chalkmark.materials.privacy import embed_privately
from chalkmark.materials.wording import prose, question_terms

_OVERFETCH = 3
_BATCH = 64
_LATEST_BY_WORDS = 300
_WORD_BUCKETS = 2048


class Thresholds(NamedTuple):
    similarity: float = 0.60
    overlap: float = 0.65


# Models spread their similarities differently. `benchmarks/recall.py` measures where to cut.
_CALIBRATED = {DEFAULT_MODEL: Thresholds(0.40, 0.75)}
_FOR_WORDS = Thresholds(0.2, 0.8)


def recall(site: Site, learner: Learner, message: str, count: int = 5) -> list[Memory]:
    """By meaning, or with no embedding model by the words in the latest memories."""
    ids, vectors, wanted, thresholds = _by_meaning(site, learner, message) or _by_words(
        site, learner, message
    )
    picked = [ids[index] for index in pick(vectors, wanted, count, thresholds)]
    with site.db.read() as db:
        found = {each.id: each for each in db.scalars(select(Memory).where(Memory.id.in_(picked)))}
    return [found[memory_id] for memory_id in picked if memory_id in found]


def pick(vectors: Vectors, wanted: Vectors, count: int, thresholds: Thresholds) -> list[int]:
    """The rows most like `wanted`, passing over any that is too like one already picked."""
    similarities = np.einsum("ij,j->i", vectors, wanted)  # Waking BLAS's threads costs more.
    picked: list[int] = []
    for index in np.argsort(-similarities, kind="stable")[: count * _OVERFETCH].tolist():
        if similarities[index] < thresholds.similarity or len(picked) == count:
            break
        if (vectors[picked] @ vectors[index] <= thresholds.overlap).all():
            picked.append(index)
    return picked


def embed_new(site: Site, learner: Learner) -> None:
    """Give a vector to each memory that has none from the site's present model."""
    if (model := embedder(site)) is None:
        return
    theirs = select(Memory.id, Memory.text).filter_by(**learner.ids)
    with site.db.read() as db:
        rows = db.execute(theirs.where(Memory.vector_model.is_distinct_from(model.name))).all()
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        vectors = embed_privately(
            site, learner.course_id, model, [prose(row.text) for row in batch]
        )
        with site.db.write() as db:
            for row, vector in zip(batch, vectors, strict=True):
                # Matching the text keeps an old vector off a memory that was edited meanwhile.
                unchanged = update(Memory).filter_by(id=row.id, text=row.text)
                db.execute(unchanged.values(vector=_packed(vector), vector_model=model.name))


_Space = tuple[Sequence[str], Vectors, Vectors, Thresholds]


def _by_meaning(site: Site, learner: Learner, message: str) -> _Space | None:
    if (model := embedder(site)) is None:
        return None
    theirs = select(Memory.id, Memory.vector).filter_by(**learner.ids, vector_model=model.name)
    with site.db.read() as db:
        # The driver's own tuples: thousands of row objects cost more than the query does.
        rows = db.connection().execute(theirs).cursor.fetchall()
    if not rows:
        return None
    try:
        wanted = embed_privately(site, learner.course_id, model, [prose(message)])[0]
    except EmbeddingError:
        return None
    ids, packed = zip(*rows, strict=True)
    return ids, _unpacked(packed), wanted, _thresholds(site, model)


def _packed(vector: Vectors) -> bytes:
    """A byte a dimension: reading vectors is most of recall's time, and the error is tiny."""
    return bytes(np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes())


def _unpacked(packed: Sequence[bytes]) -> Vectors:
    vectors = np.frombuffer(b"".join(packed), np.int8).reshape(len(packed), -1).astype(np.float32)
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    return vectors


def _thresholds(site: Site, model: Embedder) -> Thresholds:
    settings, usual = (
        site.feature_settings(LearnerSettings),
        _CALIBRATED.get(model.name, Thresholds()),
    )
    return Thresholds(
        usual.similarity if settings.recall_similarity is None else settings.recall_similarity,
        usual.overlap if settings.recall_overlap is None else settings.recall_overlap,
    )


def _by_words(site: Site, learner: Learner, message: str) -> _Space:
    latest = select(Memory.id, Memory.text).filter_by(**learner.ids).order_by(Memory.id.desc())
    with site.db.read() as db:
        rows = db.execute(latest.limit(_LATEST_BY_WORDS)).all()
    vectors = _word_vectors([message, *(row.text for row in rows)])
    return [row.id for row in rows], vectors[1:], vectors[0], _FOR_WORDS


def _word_vectors(texts: Sequence[str]) -> Vectors:
    vectors = np.zeros((len(texts), _WORD_BUCKETS), np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        buckets = {zlib.crc32(term.encode()) % _WORD_BUCKETS for term in question_terms(text[:400])}
        vector[list(buckets)] = max(1, len(buckets)) ** -0.5
    return vectors
