"""How well each sentence that was retrieved answers an enquiry."""

import re
from collections import Counter
from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

import numpy as np

from chalkmark.core.embeddings import Embedder, EmbeddingError, Vectors, embedder
from chalkmark.core.models import ModelRole, has_model
from chalkmark.core.site import Site
from chalkmark.materials.passages import Passage
from chalkmark.materials.privacy import embed_privately
from chalkmark.materials.search.ranking import rarity
from chalkmark.materials.wording import prose, question_terms, terms
from chalkmark.tutor.quoting.cues import defines, has_cue, sets_a_scene
from chalkmark.tutor.quoting.extracts import Enquiry, heading_of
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


def rank_sentences(
    site: Site, course_id: str, enquiry: Enquiry, passages: Sequence[Passage]
) -> list[Candidate]:
    """Best first, from `passages` that are best first."""
    unquoted = [
        [each for each in sentences_of(passage) if each.fingerprint not in enquiry.quoted]
        for passage in passages
    ]
    found = [sentence for sentences in unquoted for sentence in sentences]
    having = Counter(term for sentence in found for term in sentence.terms)
    detail = " ".join(word for word in enquiry.detail.split() if word.lower() not in EMPTY_WORDS)
    asked = question_terms(f"{enquiry.subject} {detail}")
    weights = {term: 0.5 + rarity(having[term], len(found)) for term in asked if having[term]}

    def share(words: Set[str]) -> float:
        return sum(weights[term] for term in words & weights.keys()) / (sum(weights.values()) or 1)

    candidates = []
    for rank, (passage, sentences) in enumerate(zip(passages, unquoted, strict=True)):
        titled, concern = set(terms(heading_of(passage))), enquiry.concerns(passage)
        if is_anchor := passage.id in enquiry.anchors:
            titled.update(question_terms(enquiry.subject))
        of_passage = 0.3 * (share(titled) + is_anchor) + 0.5 * _uses_notation(enquiry, passage.text)
        for sentence in sentences:
            relevance = of_passage + 0.5 * (share(sentence.terms) + share(sentence.terms | titled))
            introduces = _INTRODUCES_NOTATION.search(sentence.quote.text)
            bonus = 2.0 if introduces and _uses_notation(enquiry, sentence.quote.text) else 0.0
            relevance = relevance / (1 + 0.12 * rank) + bonus
            candidates.append(_judged(enquiry, sentence, relevance, concern))
    candidates.sort(key=lambda candidate: -candidate.score)
    says_more_than_a_name = bool(detail) or not enquiry.names
    # A model is given whole passages, so ten more embeddings would be spent on its fallback.
    if says_more_than_a_name and not has_model(site, ModelRole.TUTOR):
        return _by_meaning(site, course_id, enquiry, candidates)
    return candidates


def _uses_notation(enquiry: Enquiry, markdown: str) -> bool:
    if not enquiry.notation:
        return False
    typed = re.sub(r"[\s\\{}]", "", re.sub(r"\\frac\{(\w+)\}", r"\1/", markdown))
    return any(each in typed for each in enquiry.notation)


def _judged(enquiry: Enquiry, sentence: Placed, relevance: float, concern: float) -> Candidate:
    quote, want = sentence.quote, enquiry.want
    about = max(concern, enquiry.share_among(sentence.terms))
    defining = max((defines(quote, name, sentence.place) for name in enquiry.names), default=0.0)
    # A passing "for example" is seldom an example of the section's own subject.
    in_passing = want is Want.EXAMPLE and not sets_a_scene(quote)
    if in_passing and quote.passage.id not in enquiry.anchors:
        about = enquiry.share_among(sentence.terms)
    on_target = about > 0.6 and has_cue(quote, want)
    score = relevance * (1.5 if on_target else 1) + 0.1 / (1 + sentence.place)
    score += _DEFINING.get(want, 0.0) * defining
    if want is Want.METHOD and not on_target:
        # What a thing is shares more words with the question than how it is found.
        score *= 0.75
    if want is Want.EXAMPLE:
        score += on_target
    elif sentence.in_example:
        # A line from the middle of a calculation says little alone.
        score *= 0.7
    is_definition = want in (Want.DEFINITION, Want.SIMPLER) and defining >= 0.6
    return Candidate(sentence, score * sentence.fitness, on_target or is_definition)


def _by_meaning(
    site: Site, course_id: str, enquiry: Enquiry, candidates: list[Candidate]
) -> list[Candidate]:
    """The words found these, and the embedding model knows "avoid" for "prevent"."""
    best, rest = candidates[:_WEIGHED_BY_MEANING], candidates[_WEIGHED_BY_MEANING:]
    if best and (model := embedder(site)):
        vector_of = site.part(_vectors)
        with suppress(EmbeddingError):
            [asked] = embed_privately(site, course_id, model, [prose(enquiry.query)[:300]])
            best = [
                replace(each, score=each.score + 1.5 * each.sentence.fitness * max(0.0, closeness))
                for each in best
                for closeness in [float(asked @ vector_of(model, each.sentence.quote.text))]
            ]
    return sorted(best, key=lambda candidate: -candidate.score) + rest


def _vectors(_site: Site) -> Callable[[Embedder, str], Vectors]:
    def vector(model: Embedder, text: str) -> Vectors:
        return np.asarray(model.embed([prose(text)[:300]])[0])

    return cast(Callable[[Embedder, str], Vectors], lru_cache(maxsize=10_000)(vector))
