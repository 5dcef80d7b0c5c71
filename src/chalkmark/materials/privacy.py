"""Embedding what students write, which may name them."""

from collections.abc import Sequence

from chalkmark.core.embeddings import Embedder, HostedEmbedder, Vectors
from chalkmark.core.models.privacy import Disguise
from chalkmark.core.site import Site
from chalkmark.courses.privacy import course_roster


def embed_privately(site: Site, course_id: str, model: Embedder, texts: Sequence[str]) -> Vectors:
    """A hosted model is sent placeholders for the roster's names, emails and ids."""
    if isinstance(model, HostedEmbedder):
        with site.db.read() as db:
            disguise = Disguise(course_roster(db, course_id), {})
        texts = [disguise.hide(text) for text in texts]
    return model.embed(texts)
