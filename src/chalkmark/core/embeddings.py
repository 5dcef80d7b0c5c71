"""Text as unit vectors, by a small local model or a hosted one."""

import logging
import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from chalkmark.core.errors import ChalkmarkError

if TYPE_CHECKING:
    from fastembed import TextEmbedding

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"

Vectors = NDArray[np.float32]

_SECONDS_BETWEEN_DOWNLOADS = 600
_log = logging.getLogger(__name__)


class EmbeddingError(ChalkmarkError):
    status = 502


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Stored with vectors: those of different names cannot be compared."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text."""


class LocalEmbedder:
    def __init__(self, name: str) -> None:
        self.name = name
        self._model = _load(name)

    def embed(self, texts: Sequence[str]) -> Vectors:
        # A quantised model scales by the whole batch, so only alone does a text always get the
        # same vector. One text a thread also wastes nothing on padding.
        if len(texts) <= 1:
            rows = list(map(self._embed_one, texts))
        else:
            with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
                rows = list(pool.map(self._embed_one, texts))
        return np.array(rows, np.float32).reshape(len(texts), self._model.embedding_size)

    def _embed_one(self, text: str) -> Vectors:
        return _unit(np.asarray(next(iter(self._model.embed([text]))), np.float32))


_loading = threading.Lock()
_loaded: dict[str, LocalEmbedder] = {}
_failed_at: dict[str, float] = {}


def local_embedder(name: str = DEFAULT_MODEL) -> Embedder | None:
    """The model, downloaded if need be. None if that fails; it is tried again some minutes later."""
    with _loading:
        due = time.monotonic() - _failed_at.get(name, -np.inf) > _SECONDS_BETWEEN_DOWNLOADS
        if name not in _loaded and due:
            try:
                _loaded[name] = LocalEmbedder(name)
            except EmbeddingError as error:
                _failed_at[name] = time.monotonic()
                _log.warning("%s Search will go by keywords alone.", error)
        return _loaded.get(name)


def _load(name: str) -> "TextEmbedding":
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    if all(model["model"] != DEFAULT_MODEL for model in TextEmbedding.list_supported_models()):
        source, file = ModelSource(hf=DEFAULT_MODEL), "onnx/model_quantized.onnx"
        TextEmbedding.add_custom_model(DEFAULT_MODEL, PoolingType.MEAN, True, source, 384, file)
    folder = os.environ.get("FASTEMBED_CACHE_PATH") or user_cache_path("chalkmark") / "models"
    try:
        return TextEmbedding(name, cache_dir=str(folder), threads=1, cuda=False)
    except (ValueError, OSError) as error:
        raise EmbeddingError(f"The embedding model {name} could not be loaded: {error}") from error


def _unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)
