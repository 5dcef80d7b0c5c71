"""Codes a reply by its meaning and wording. `tools/reflection_reader` makes the weights."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from chalkmark.core.embeddings import Embedder, Vectors
from chalkmark.dialogue.safety.local.weights import Linear
from chalkmark.reflection.codes import Codes, FollowThrough, Signal, Stance
from chalkmark.reflection.reading.cues import features, outcome_features

WEIGHTS = Path(__file__).with_name("weights.npz")
OUTCOME_WEIGHTS = Path(__file__).with_name("follow_through.npz")
CLASSES: dict[str, list[str] | list[bool]] = {
    "stance": sorted(map(str, Stance)),
    "signal": sorted(map(str, Signal)),
    "coordination": [False, True],
    "regulation": [False, True],
    "drift": [False, True],
}
"""The weights have a column for each of these, in this order."""

_MOST_CHARACTERS = 1200
# In log odds. Turning a real answer away hurts more than letting a stray one pass.
_DOUBT: dict[tuple[str, object], float] = {
    ("stance", Stance.RESISTING): 1.0,
    ("stance", Stance.CLARIFYING): 1.0,
    ("drift", True): 0.5,
}


def code_reply(reply: str, embedder: Embedder | None) -> Codes:
    scores = iter(_scores(WEIGHTS, features, reply, embedder))
    best = {
        field: classes[int(np.argmax([next(scores) - _DOUBT.get((field, c), 0) for c in classes]))]
        for field, classes in CLASSES.items()
    }
    return _consistent(Codes.model_validate(best))


def follow_through_in(reply: str, embedder: Embedder | None) -> FollowThrough:
    scores = _scores(OUTCOME_WEIGHTS, outcome_features, reply, embedder)
    return sorted(FollowThrough)[int(scores.argmax())]


def _scores(
    weights: Path, find: Callable[[str], set[str]], reply: str, embedder: Embedder | None
) -> Vectors:
    reply = reply[:_MOST_CHARACTERS]
    meaning = embedder.embed([reply])[0] if embedder else ()
    return _fitted(weights, with_meaning=embedder is not None).scores(find(reply), meaning)


def _consistent(codes: Codes) -> Codes:
    """Each field is weighed alone, but what is no answer can show nothing of the team."""
    if codes.drift or codes.stance in (Stance.CLARIFYING, Stance.SUPERFICIAL):
        keeps_signal = codes.stance is Stance.SUPERFICIAL and codes.signal is Signal.NO_EVENT
        codes.signal = codes.signal if keeps_signal else Signal.THIN
        codes.coordination = codes.regulation = False
    codes.coordination |= codes.regulation
    return codes


@cache
def _fitted(weights: Path, *, with_meaning: bool) -> Linear:
    prefix = "full" if with_meaning else "words"
    with np.load(weights) as stored:
        parts = [stored[f"{prefix}_{part}"] for part in ("by_feature", "by_meaning", "bias")]
        rows = {name: row for row, name in enumerate(stored["features"].tolist())}
    return Linear(rows, *(part.astype(np.float32) for part in parts))
