"""A course's map as one viewer may see it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import networkx as nx

from chalkmark.concepts.reading.mentions import Matcher
from chalkmark.concepts.reading.sentences import Sentence
from chalkmark.concepts.records import Concept, Field, Link, Relation, Topic
from chalkmark.core.errors import NotFoundError

if TYPE_CHECKING:
    Graph = nx.DiGraph[str]
else:
    Graph = nx.DiGraph


@dataclass(frozen=True)
class CourseMap:
    """Shared between requests: read it, never change it."""

    course_id: str
    concepts: Mapping[str, Concept]
    """By id, most important first."""
    topics: Mapping[str, Topic]
    """By id, in course order."""
    fields: Mapping[str, Field]
    links: tuple[Link, ...]
    merged: Mapping[str, str]
    """For each concept that was merged away, the concept that it is now part of."""
    document_ids: frozenset[str]

    def resolve(self, concept_id: str) -> str | None:
        """Today's id for any id ever given out. None if it is deleted, gone or hidden."""
        current = self.merged.get(concept_id, concept_id)
        return current if current in self.concepts else None

    def concept(self, concept_id: str) -> Concept:
        if (current := self.resolve(concept_id)) is None:
            raise NotFoundError("There is no such concept on the map.")
        return self.concepts[current]

    @cached_property
    def prerequisites(self) -> Graph:
        """Every concept, with an edge from each to those that need it. Acyclic, and frozen."""
        graph = Graph()
        graph.add_nodes_from(self.concepts)
        graph.add_edges_from(
            (link.before, link.after, {"confidence": link.confidence})
            for link in self.links
            if link.relation is Relation.PREREQUISITE
        )
        nx.freeze(graph)
        return graph

    def needs(self, concept_id: str) -> list[Concept]:
        """Direct prerequisites, surest first."""
        return self._surest(self.prerequisites.pred[concept_id])

    def unlocks(self, concept_id: str) -> list[Concept]:
        return self._surest(self.prerequisites.succ[concept_id])

    def in_topic(self, topic_id: str) -> list[Concept]:
        return [concept for concept in self.concepts.values() if concept.topic_id == topic_id]

    def named(self, name: str) -> Concept | None:
        """The concept with this name or alias, whatever its case, number and hyphens."""
        found = self._matcher.named(name)
        return None if found is None else self.concepts[found]

    def mentioned_in(self, text: str) -> list[Concept]:
        """The concepts that a text names: the most specific and most repeated first."""
        weights: Counter[str] = Counter()
        for mention in self._matcher.find(Sentence(text)):
            weights[mention.concept] += len(mention.key.split())
        found = (self.concepts[concept_id] for concept_id in weights)
        return sorted(found, key=lambda concept: -weights[concept.id] * concept.confidence)

    def taught_in(self, passage_id: str) -> list[Concept]:
        """The concepts that a passage is among the best explanations of."""
        return list(self._by_passage.get(passage_id, ()))

    def _surest(self, edges: Mapping[str, Mapping[str, float]]) -> list[Concept]:
        ids = sorted(edges, key=lambda other: -edges[other]["confidence"])
        return [self.concepts[other] for other in ids]

    @cached_property
    def _matcher(self) -> Matcher[str]:
        concepts = self.concepts.values()
        aliases = [(alias, concept.id) for concept in concepts for alias in concept.aliases]
        return Matcher([(concept.name, concept.id) for concept in concepts] + aliases)

    @cached_property
    def _by_passage(self) -> dict[str, list[Concept]]:
        found: dict[str, list[Concept]] = {}
        for concept in self.concepts.values():
            for explanation in concept.explanations:
                found.setdefault(explanation.source.passage_id, []).append(concept)
        return found
