"""How well each sentence that was retrieved answers an enquiry."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

import numpy as np

from chalkmark.core.embeddings import Embedder, EmbeddingError, Vectors, embedder
from chalkmark.core.site import Site
from chalkmark.materials.passages import Passage
from chalkmark.materials.search.ranking import rarity
from chalkmark.materials.wording import prose, question_terms, terms
from chalkmark.tutor.quoting.cues import defines, fitness, has_cue, sets_a_scene
from chalkmark.tutor.quoting.extracts import Enquiry, fingerprint, heading_of
from chalkmark.tutor.quoting.sentences import Placed, sentences_of
from chalkmark.tutor.understanding.phrases import EMPTY_WORDS
from chalkmark.tutor.understanding.utterance import Want

# How much it counts that a sentence defines the thing asked about.
_DEFINING = {Want.DEFINITION: 1.2, Want.SIMPLER: 1.2, Want.FORMULA: 0.7, Want.REASON: 0.1}
_WEIGHED_BY_MEANING = 10
_INTRODUCES_NOTATION = re.compile(r"\b(?:written|we write|denote[sd]?|stands for)\b")


@dataclass(frozen=True)
class Candidate:
    sentence: Placed
    score: float
    on_target: bool


def rank_sentences(site: Site, enquiry: Enquiry, passages: Sequence[Passage]) -> list[Candidate]:
    """Best first, from `passages` that are best first."""
    found = [
        (rank, sentence, set(terms(sentence.quote.text)))
        for rank, passage in enumerate(passages)
        for sentence in sentences_of(passage)
        if fingerprint(sentence.quote) not in enquiry.quoted
    ]
    having = Counter(term for _, _, words in found for term in words)
    detail = " ".join(word for word in enquiry.detail.split() if word.lower() not in EMPTY_WORDS)
    asked = question_terms(f"{enquiry.subject} {detail}")
    weights = {term: 0.5 + rarity(having[term], len(found)) for term in asked if having[term]}

    notation = re.findall(r"[\w']*[+=^/][\w']\S*?(?=[?.,]?(?:\s|$))", enquiry.query)

    def share(words: set[str]) -> float:
        return sum(weights[term] for term in words & weights.keys()) / (sum(weights.values()) or 1)

    candidates = []
    for rank, sentence, words in found:
        passage = sentence.quote.passage
        titled = set(terms(heading_of(passage)))
        if passage.id in enquiry.anchors:
            titled.update(question_terms(enquiry.subject))
        relevance = 0.5 * share(words) + 0.5 * share(words | titled) + 0.3 * share(titled)
        relevance += 0.3 * (passage.id in enquiry.anchors)
        if any(each in _squashed(passage.text) for each in notation):
            relevance += 1.0 if _INTRODUCES_NOTATION.search(sentence.quote.text) else 0.5
        candidates.append(_judged(enquiry, sentence, relevance / (1 + 0.12 * rank)))
    candidates.sort(key=lambda candidate: -candidate.score)
    says_more_than_a_name = bool(detail) or not enquiry.names
    return _by_meaning(site, enquiry, candidates) if says_more_than_a_name else candidates


def _squashed(markdown: str) -> str:
    return re.sub(r"[\s\\{}]", "", re.sub(r"\\frac\{(\w+)\}", r"\1/", markdown))


def _judged(enquiry: Enquiry, sentence: Placed, relevance: float) -> Candidate:
    quote, want = sentence.quote, enquiry.want
    about = max(enquiry.concerns(quote.passage), enquiry.share_in(quote.text))
    defining = max((defines(quote, name, sentence.place) for name in enquiry.names), default=0.0)
    # A passing "for example" is seldom an example of the section's own subject.
    in_passing = want is Want.EXAMPLE and not sets_a_scene(quote)
    if in_passing and quote.passage.id not in enquiry.anchors:
        about = enquiry.share_in(quote.text)
    on_target = about > 0.6 and has_cue(quote, want)
    score = relevance * (1.5 if on_target else 1) + 0.1 / (1 + sentence.place)
    score += _DEFINING.get(want, 0.0) * defining
    if want is Want.EXAMPLE:
        score += on_target
    elif sentence.in_example:
        # A line from the middle of a calculation says little alone.
        score *= 0.7
    is_definition = want in (Want.DEFINITION, Want.SIMPLER) and defining >= 0.6
    return Candidate(sentence, score * fitness(quote), on_target or is_definition)


def _by_meaning(site: Site, enquiry: Enquiry, candidates: list[Candidate]) -> list[Candidate]:
    """The words found these, and the embedding model knows "avoid" for "prevent"."""
    best, rest = candidates[:_WEIGHED_BY_MEANING], candidates[_WEIGHED_BY_MEANING:]
    if model := embedder(site):
        vector_of = site.part(_vectors)
        with suppress(EmbeddingError):
            asked = vector_of(model, enquiry.query)
            best = [
                replace(each, score=each.score + 1.5 * fitness(quote) * max(0.0, closeness))
                for each in best
                for quote in [each.sentence.quote]
                for closeness in [float(asked @ vector_of(model, quote.text))]
            ]
    return sorted(best, key=lambda candidate: -candidate.score) + rest


def _vectors(_site: Site) -> Callable[[Embedder, str], Vectors]:
    def vector(model: Embedder, text: str) -> Vectors:
        return np.asarray(model.embed([prose(text)[:300]])[0])

    return cast(Callable[[Embedder, str], Vectors], lru_cache(maxsize=10_000)(vector))
