"""A map as JSON, GraphML or SVG."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from enum import StrEnum
from typing import Any

import networkx as nx

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.drawing import draw, xml_safe
from chalkmark.concepts.records import Concept, Fragment, Link, Relation, Source

PART_OF = "part-of"


class Format(StrEnum):
    JSON = "json"
    GRAPHML = "graphml"
    SVG = "svg"


MEDIA_TYPES = {
    Format.JSON: "application/json",
    Format.GRAPHML: "application/graphml+xml",
    Format.SVG: "image/svg+xml",
}


def export(seen: CourseMap, fragments: Sequence[Fragment], form: Format) -> str:
    """Always ASCII, so that it survives any terminal's encoding."""
    if form is Format.JSON:
        return json.dumps(_as_json(seen, fragments))
    text = draw(seen) if form is Format.SVG else _as_graphml(seen, fragments)
    return text.encode("ascii", "xmlcharrefreplace").decode()


def _as_json(seen: CourseMap, fragments: Sequence[Fragment]) -> dict[str, Any]:
    def links(relation: Relation) -> list[dict[str, Any]]:
        return [_link_fields(link) for link in seen.links if link.relation is relation]

    return {
        "concepts": [_concept_fields(concept) for concept in seen.concepts.values()],
        "prerequisites": links(Relation.PREREQUISITE),
        "related": links(Relation.RELATED),
        "topics": [asdict(topic) for topic in seen.topics.values()],
        "fields": [asdict(field) for field in seen.fields.values()],
        "fragments": [
            {"concept_id": each.concept_id, "kind": each.kind.value, **_place(each.source, "text")}
            for each in fragments
        ],
    }


def _concept_fields(concept: Concept) -> dict[str, Any]:
    first = next((explanation.source for explanation in concept.explanations), None)
    return {
        "id": concept.id,
        "name": concept.name,
        "aliases": concept.aliases,
        "confidence": concept.confidence,
        "topic_id": concept.topic_id,
        "dbpedia": concept.dbpedia,
        **_place(concept.definition or first),
    }


def _link_fields(link: Link) -> dict[str, Any]:
    ends = {"before": link.before, "after": link.after}
    return {
        **ends,
        "confidence": link.confidence,
        "origin": link.origin.value,
        **_place(link.source),
    }


def _place(source: Source | None, text_as: str = "sentence") -> dict[str, Any]:
    if source is None:
        return {text_as: None, "file": None, "page": None}
    return {text_as: source.text, "file": source.file, "page": source.page}


def _as_graphml(seen: CourseMap, fragments: Sequence[Fragment]) -> str:
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()

    def add(node: str, kind: str, whole: str | None, fields: Mapping[str, Any]) -> None:
        graph.add_node(node, kind=kind, **_attributes(fields))
        if whole:
            graph.add_edge(node, whole, f"{node}-{PART_OF}", relation=PART_OF)

    for field in seen.fields.values():
        add(field.id, "field", None, {"name": field.name})
    for topic in seen.topics.values():
        add(topic.id, "topic", topic.field_id, {"name": topic.name})
    for concept in seen.concepts.values():
        aliases = {"aliases": "; ".join(concept.aliases)}
        add(concept.id, "concept", concept.topic_id, _concept_fields(concept) | aliases)
    for number, each in enumerate(fragments):
        add(f"fragment-{number}", each.kind.value, each.concept_id, _place(each.source, "text"))
    for number, link in enumerate(seen.links):
        fields = _attributes({"relation": link.relation.value, **_link_fields(link)})
        graph.add_edge(link.before, link.after, f"link-{number}", **fields)
    return "\n".join(nx.generate_graphml(graph))


def _attributes(fields: Mapping[str, Any]) -> dict[str, Any]:
    """GraphML has no nulls, and already says what is joined to what."""
    return {
        name: xml_safe(value) if isinstance(value, str) else value
        for name, value in fields.items()
        if value is not None and name not in ("id", "topic_id", "before", "after")
    }
