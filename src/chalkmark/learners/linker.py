"""Which concepts a text is about: by the names in it, where the course treats it, and meaning."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.maps import course_map
from chalkmark.concepts.records import Concept
from chalkmark.core.embeddings import Embedder, EmbeddingError, Vectors, embedder
from chalkmark.core.site import Site
from chalkmark.learners.records import SURE, Linked
from chalkmark.learners.taught import is_trusted
from chalkmark.learners.techniques import techniques
from chalkmark.materials.hits import Found
from chalkmark.materials.passages import Passage
from chalkmark.materials.privacy import embed_privately
from chalkmark.materials.wording import prose, terms

_MOST_CANDIDATES = 30
_MOST_BY_SECTION = 12
_MOST_LINKS = 5
_RANK_DECAY = 0.7
_UNCOVERED_SHARE = 0.25
_SECTION_PAGES = 10

Shares = dict[str, float]


class Clues(NamedTuple):
    """Each from 0 to 1."""

    named: float
    words: float
    passages: float
    section: float
    topic: float
    meaning: float


_WEIGHTS = Clues(named=1.5, words=1.0, passages=1.0, section=3.0, topic=3.0, meaning=3.0)
_UNPLACED = 0.5
_EVEN_ODDS = 5.2
_RIVALRY = 4.0
_NAME_HOLDS = 0.6
_BARE_PROBLEM_WORDS = 5
_BY_RULE = 0.9
_MOST_PHRASES = 20
_INSTRUCTIONS = re.compile(r"\bshow (?:all )?(?:of )?(?:your )?work\w*", re.IGNORECASE)


def link_text(site: Site, course_id: str, text: str) -> list[Linked]:
    """The likeliest concepts, best first."""
    with site.db.read() as db:
        seen = course_map(db, course_id, staff=True)
    text = _INSTRUCTIONS.sub("", text)
    confidences = _confidences(_gather_clues(site, seen, text))
    if concept := _by_technique(seen, text):
        confidences = {each: (1 - _BY_RULE) * sure for each, sure in confidences.items()}
        confidences[concept.id] = _BY_RULE
    return _best_first(confidences)[:_MOST_LINKS]


def link_list(site: Site, course_id: str, text: str) -> list[Linked]:
    """For a text that may name several subjects, as an exam's does: the likeliest for each."""
    phrases = filter(str.strip, re.split(r"[,;:\n]|\. |\band\b", text))
    confidences: Shares = defaultdict(float)
    for phrase in dict.fromkeys([text, *islice(phrases, _MOST_PHRASES)]):
        for link in link_text(site, course_id, phrase)[:1]:
            confidences[link.concept_id] = max(confidences[link.concept_id], link.confidence)
    return _best_first(confidences)


def link_error(site: Site, course_id: str, title: str) -> list[Linked]:
    """Most kinds of mistake belong to no concept, so only one that spells a name out is sure."""
    with site.db.read() as db:
        seen = course_map(db, course_id, staff=True)
    confidences = {
        link.concept_id: link.confidence * SURE * _BY_RULE
        for link in link_text(site, course_id, title)
    }
    for concept in filter(is_trusted, seen.concepts.values()):
        if _spells_out(title, concept.name):
            confidences[concept.id] = _BY_RULE
    return _best_first(confidences)[:_MOST_LINKS]


def _spells_out(title: str, name: str) -> bool:
    """Neither "a rule for powers" nor "the power rule for integrals" is the power rule."""
    wanted, words = terms(name), iter(terms(title))
    if len(wanted) < 2 or not all(term in words for term in wanted):
        return False
    before, _, _ = title.partition(" for ")
    return before == title or not set(wanted) <= set(terms(before))


def _best_first(confidences: Shares) -> list[Linked]:
    found = (Linked(concept_id, round(sure, 3)) for concept_id, sure in confidences.items())
    return sorted(found, key=lambda link: -link.confidence)


def _by_technique(seen: CourseMap, text: str) -> Concept | None:
    """Only for a problem whose few words say nothing more exact than its formula does."""
    if len(re.findall(r"(?<!\\)\b[^\W\d]{4,}", text)) > _BARE_PROBLEM_WORDS:
        return None
    called_for = [concept for name in techniques(text) if (concept := seen.named(name))]
    named = [each for each in seen.mentioned_in(text) if " " in each.name]
    return None if named else next(iter(called_for), None)


def _gather_clues(site: Site, seen: CourseMap, text: str) -> dict[str, Clues]:
    from chalkmark.materials.search import search

    if not seen.concepts or not text.strip():
        return {}
    found = search(site, seen.course_id, text[:2000], staff=True)
    named = {concept.id: concept for concept in seen.mentioned_in(text)}
    passages, sections, topics = _support(seen, found)
    near = (concept.id for topic_id in _top(topics, 2) for concept in seen.in_topic(topic_id))
    beside = _top(sections, _MOST_BY_SECTION)
    ids = dict.fromkeys([*named, *beside, *passages, *near, *seen.concepts])
    candidates = list(islice(filter(is_trusted, map(seen.concept, ids)), _MOST_CANDIDATES))
    meanings = _meanings(site, seen.course_id, text, candidates)
    words = set(terms(text))
    return {
        concept.id: Clues(
            named=min(1.0, 0.4 + 0.3 * len(concept.name.split())) * (concept.id in named),
            words=_share_of_name(concept, words),
            passages=min(1.0, passages.get(concept.id, 0.0)),
            section=sections.get(concept.id, 0.0) if concept.topic_id else _UNPLACED,
            topic=topics.get(concept.topic_id, 0.0) if concept.topic_id else _UNPLACED,
            meaning=meaning,
        )
        for concept, meaning in zip(candidates, meanings, strict=True)
    }


def _confidences(clues: dict[str, Clues]) -> Shares:
    """Close rivals share their confidence, though a concept that is named holds on to some."""
    scores = {
        concept_id: sum(weight * clue for weight, clue in zip(_WEIGHTS, each, strict=True))
        for concept_id, each in clues.items()
    }
    whole = sum(math.exp(_RIVALRY * score) for score in scores.values())
    confidences = {}
    for concept_id, score in scores.items():
        lead = math.exp(_RIVALRY * score) / whole
        share = lead + (1 - lead) * _NAME_HOLDS * clues[concept_id].named
        confidences[concept_id] = share / (1 + math.exp(_EVEN_ODDS - score))
    return confidences


def _support(seen: CourseMap, found: Found) -> tuple[Shares, Shares, Shares]:
    """The votes of the passages most like the text: for their concepts, those near, and topics."""
    concepts: Shares = defaultdict(float)
    sections: Shares = defaultdict(float)
    topics: Shares = defaultdict(float)
    votes = [_RANK_DECAY**rank for rank in range(len(found.hits))]
    whole = sum(votes) / (1.0 if found.covered else _UNCOVERED_SHARE)
    for hit, vote in zip(found.hits, votes, strict=True):
        for concept in seen.taught_in(hit.passage.id):
            concepts[concept.id] += vote / whole
        if topic_id := _topic_of(seen, hit.passage):
            topics[topic_id] += vote / whole
            for concept in seen.in_topic(topic_id):
                if _is_near(concept, hit.passage):
                    sections[concept.id] += vote / whole
    return concepts, sections, topics


def _top(shares: Shares, count: int) -> list[str]:
    return sorted(shares, key=lambda key: -shares[key])[:count]


def _is_near(concept: Concept, passage: Passage) -> bool:
    """A topic may be a whole chapter, so go by where the concept is best explained, if anywhere."""
    return all(
        best.source.document_id == passage.document_id
        and abs(best.source.page - passage.page) <= _SECTION_PAGES
        for best in concept.explanations[:1]
    )


def _topic_of(seen: CourseMap, passage: Passage) -> str | None:
    """The map places only the passages that explain something, so go by the nearest of those."""
    distances = (
        (abs(each.source.page - passage.page), each.source.passage_id != passage.id, each.topic_id)
        for concept in seen.concepts.values()
        for each in concept.explanations
        if each.source.document_id == passage.document_id
    )
    return min(distances, default=(None,))[-1]


def _share_of_name(concept: Concept, words: set[str]) -> float:
    name = set(terms(concept.name))
    return len(name & words) / len(name) if name else 0.0


def _meanings(site: Site, course_id: str, text: str, concepts: Sequence[Concept]) -> list[float]:
    if model := embedder(site):
        vector_of = site.part(_name_vectors)
        try:
            wanted = embed_privately(site, course_id, model, [prose(text)])[0]
            return [max(0.0, float(vector_of(model, each.name) @ wanted)) for each in concepts]
        except EmbeddingError:
            pass
    words = set(terms(text))
    return [0.5 * _share_of_name(concept, words) for concept in concepts]


def _name_vectors(_site: Site) -> Callable[[Embedder, str], Vectors]:
    return lru_cache(maxsize=10_000)(lambda model, name: model.embed([name])[0])
