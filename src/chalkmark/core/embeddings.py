"""Text as unit vectors, by a small local model or a hosted one."""

import logging
import threading
import time
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.options import Options
from chalkmark.core.processes import cores_to_fill
from chalkmark.core.settings import EnvironmentSettings, Settings
from chalkmark.core.site import Site
from chalkmark.core.vault import UnreadableSecretError

if TYPE_CHECKING:
    from fastembed import TextEmbedding

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"

Vectors = NDArray[np.float32]
Source = Literal["local", "hosted", "none"]

_SECONDS_BETWEEN_DOWNLOADS = 600
_SECONDS_LEFT_ALONE = 30
_HOSTED_BATCH = 32
_RECENT_TEXTS = 32

logger = logging.getLogger(__name__)


class EmbeddingError(ChalkmarkError):
    status = 424


class Embedder(Hashable, Protocol):
    @property
    def name(self) -> str:
        """Stored with vectors: those of different names cannot be compared."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text. Safe from many threads at once."""


class _Environment(EnvironmentSettings):
    embeddings: Literal["local", "none"] = "local"


class EmbeddingOptions(Options):
    """An admin's choice. Until one is made, `CHALKMARK_EMBEDDINGS` decides."""

    stored_as = "embeddings"

    source: Source = Field(default_factory=lambda: _Environment.from_environment().embeddings)
    model: str = DEFAULT_MODEL
    url: str = ""
    encrypted_key: str | None = None

    @property
    def model_name(self) -> str | None:
        return {"local": self.model, "hosted": f"hosted:{self.model}"}.get(self.source)


class LocalEmbedder:
    def __init__(self, name: str, cache: Path) -> None:
        self.name = name
        self._model = _load(name, cache / "models")
        self._dimensions = self._model.embedding_size
        # Search, recall and linking each embed the same message, some of them at the same time.
        pool = _pool()
        self._recent = lru_cache(_RECENT_TEXTS)(lambda text: pool.submit(self._embed_one, text))

    def embed(self, texts: Sequence[str]) -> Vectors:
        # A quantised model scales by the whole batch, so only alone does a text always get the
        # same vector. One text a thread also wastes nothing on padding.
        if len(texts) == 1:
            rows = [self._recent(texts[0]).result()]
        else:
            with _pool() as pool:
                rows = list(pool.map(self._embed_one, texts))
        return np.array(rows, np.float32).reshape(len(texts), self._dimensions)

    def _embed_one(self, text: str) -> Vectors:
        text = text.encode(errors="replace").decode()
        return unit(np.asarray(next(iter(self._model.embed([text]))), np.float32))


def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(min(cores_to_fill(), 8))


class HostedEmbedder:
    """Any server with OpenAI's `/embeddings`. After a failure it is left alone for a while."""

    def __init__(self, model: str, url: str, key: str | None) -> None:
        import httpx

        self.name = f"hosted:{model}"
        self._model, self._url = model, f"{url.removesuffix('/embeddings')}/embeddings"
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._post = partial(httpx.post, headers=headers, verify=httpx.create_ssl_context())
        self._failure = (-np.inf, "")
        self._dimensions = 0

    def embed(self, texts: Sequence[str]) -> Vectors:
        import httpx

        failed_at, cause = self._failure
        if time.monotonic() - failed_at > _SECONDS_LEFT_ALONE:
            starts = range(0, len(texts), _HOSTED_BATCH)
            try:
                batches = [self._ask(texts[start : start + _HOSTED_BATCH]) for start in starts]
                return np.concatenate(batches) if batches else np.empty((0, 0), np.float32)
            except httpx.HTTPStatusError as error:
                cause = f"answered with status {error.response.status_code}"
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = f"could not be reached ({type(error).__name__})"
            except (ValueError, LookupError, TypeError):
                cause = "did not reply with one vector for each text"
            self._failure = (time.monotonic(), cause)
        raise EmbeddingError(f"The embedding server {cause}.")

    def _ask(self, texts: Sequence[str]) -> Vectors:
        response = self._post(
            self._url,
            json={"model": self._model, "input": [text or "." for text in texts]},
            timeout=10 if len(texts) == 1 else 120,
        )
        rows = sorted(response.raise_for_status().json()["data"], key=lambda r: r.get("index", 0))
        vectors = np.array([row["embedding"] for row in rows], np.float32)
        shape = len(texts), self._dimensions or vectors.shape[-1]
        if vectors.shape != shape or not (vectors.size and np.isfinite(vectors).all()):
            raise ValueError("not one vector a text")
        self._dimensions = shape[1]
        return unit(vectors)


def embedder(site: Site) -> Embedder | None:
    """The site's model, or None if it is switched off or cannot be had."""
    with site.db.read() as db:
        options = EmbeddingOptions.load(db)
    if options.source != "hosted":
        return None if options.source == "none" else _local(options.model, site.settings.cache)
    made, choice = site.part(_hosted_embedders), options.model_dump_json()
    if choice not in made:
        made[choice] = _hosted(site, options)
    return made[choice]


def try_out(site: Site, options: EmbeddingOptions) -> None:
    """Raises an `EmbeddingError` that says why, if the model that `options` name does not work."""
    if options.source == "hosted":
        _hosted(site, options).embed(["A short trial."])
    elif options.source == "local" and options.model not in _loaded:
        _loaded[options.model] = LocalEmbedder(options.model, site.settings.cache)


def local_embedder() -> Embedder | None:
    """The default model, for work that has no site. None if it cannot be downloaded."""
    return _loaded.get(DEFAULT_MODEL) or _local(DEFAULT_MODEL, Settings.from_environment().cache)


def _hosted(site: Site, options: EmbeddingOptions) -> HostedEmbedder:
    try:
        key = options.encrypted_key and site.vault.decrypt(options.encrypted_key)
    except UnreadableSecretError:
        key = None
    return HostedEmbedder(options.model, options.url, key)


def _hosted_embedders(_site: Site) -> dict[str, HostedEmbedder]:
    return {}


_loading = threading.Lock()
_loaded: dict[str, LocalEmbedder] = {}
_failed_at: dict[str, float] = {}


def _local(name: str, cache: Path) -> Embedder | None:
    with _loading:
        due = time.monotonic() - _failed_at.get(name, -np.inf) > _SECONDS_BETWEEN_DOWNLOADS
        if name not in _loaded and due:
            try:
                _loaded[name] = LocalEmbedder(name, cache)
            except EmbeddingError as error:
                _failed_at[name] = time.monotonic()
                logger.warning("%s Search will go by keywords alone.", error)
        return _loaded.get(name)


def _load(name: str, folder: Path) -> "TextEmbedding":
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    if all(model["model"] != DEFAULT_MODEL for model in TextEmbedding.list_supported_models()):
        source, file = ModelSource(hf=DEFAULT_MODEL), "onnx/model_quantized.onnx"
        TextEmbedding.add_custom_model(DEFAULT_MODEL, PoolingType.MEAN, True, source, 384, file)
    try:
        return TextEmbedding(name, cache_dir=str(folder), threads=1, cuda=False)
    except (ValueError, OSError) as error:
        raise EmbeddingError(f"The embedding model {name} could not be loaded: {error}") from error


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)
