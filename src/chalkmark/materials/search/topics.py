"""Topics from every subject, against which a course is measured."""

from functools import lru_cache
from importlib.resources import files

import yaml

from chalkmark.core.embeddings import Embedder, Vectors


@lru_cache(maxsize=4)
def topic_vectors(model: Embedder) -> Vectors:
    subjects = yaml.safe_load(files(__package__).joinpath("topics.yaml").read_text("utf-8"))
    return model.embed([f"{name}: {topic}" for name in subjects for topic in subjects[name]])
