"""Weighs a message by its meaning and its words."""

import re
from dataclasses import dataclass

from chalkmark.core.embeddings import Embedder
from chalkmark.dialogue.safety.concerns import Concern
from chalkmark.dialogue.safety.local.weights import fitted, precedents
from chalkmark.dialogue.safety.local.wording import features, is_plain_statement, respell, words

# A part lacks the context that might excuse it, and a long message has many chances to be flagged.
_DOUBT_OF_A_PART = 1.0
_MOST_WORDS = 45
_MOST_EMBEDDED = 8
_BREAK = re.compile(r"(?<=[.!?;])\s+|\n+|\b(?:also|anyway|btw)\b", re.IGNORECASE)


@dataclass(frozen=True, order=True)
class Weighing:
    """`score` is in log odds, and above zero raises `likeliest`."""

    score: float
    likeliest: Concern

    @property
    def concern(self) -> Concern | None:
        return self.likeliest if self.score > 0 else None


def weigh(message: str, embedder: Embedder | None) -> Weighing:
    """The gravest reading of the message or of any part of it."""
    whole = respell(message)
    readings = dict.fromkeys(parts(message), _DOUBT_OF_A_PART)
    if len(whole.split()) <= _MOST_WORDS or not readings:
        readings[whole] = 0.0
    # Words alone are cheap to weigh, so they choose the parts of an essay that get a closer look.
    chosen = sorted(readings, key=lambda text: _weigh_one(text, None), reverse=True)
    return max(_weigh_one(text, embedder, readings[text]) for text in chosen[:_MOST_EMBEDDED])


def _weigh_one(text: str, embedder: Embedder | None, doubt: float = 0.0) -> Weighing:
    if embedder:
        meaning = embedder.embed([text])[0]
        scores = fitted(with_meaning=True).scores(features(text), meaning)
        scores[0] += precedents().score(meaning)
    else:
        scores = fitted(with_meaning=False).scores(features(text))
    score = float(scores[0]) - doubt
    return Weighing(
        max(score, 1.0) if is_plain_statement(text) else score,
        list(Concern)[int(scores[1:].argmax())],
    )


def parts(message: str) -> list[str]:
    """Sentences, with any that run on cut into overlapping stretches."""
    parts = []
    for sentence in map(respell, _BREAK.split(message)):
        pieces = sentence.split()
        if len(pieces) > _MOST_WORDS:
            parts += [" ".join(pieces[at : at + 24]) for at in range(0, len(pieces) - 12, 12)]
        elif len(words(sentence)) >= 3:
            parts.append(sentence)
    return parts
