"""Keeping prerequisites acyclic, whoever writes them."""

from collections.abc import Iterable

import networkx as nx

from chalkmark.concepts.course_map import Graph
from chalkmark.concepts.records import Link, Origin, Relation

_TRUST = (Origin.TEACHER, Origin.MODEL, Origin.RULES)


def by_trust(link: Link) -> tuple[int, float]:
    return _TRUST.index(link.origin), -link.confidence


def without_cycles(links: Iterable[Link]) -> list[Link]:
    """Where prerequisites contradict each other, the least trusted gives way."""
    ranked = sorted(links, key=by_trust)
    knots = nx.strongly_connected_components(graph_of(ranked))
    knot_of = {concept: number for number, knot in enumerate(knots) for concept in knot}
    accepted = Graph()
    accepted.add_nodes_from(knot_of)
    kept = []
    for link in ranked:
        if link.relation is Relation.PREREQUISITE and knot_of[link.before] == knot_of[link.after]:
            if nx.has_path(accepted, link.after, link.before):
                continue
            accepted.add_edge(link.before, link.after)
        kept.append(link)
    return kept


def graph_of(links: Iterable[Link]) -> Graph:
    graph = Graph()
    graph.add_edges_from(
        (link.before, link.after) for link in links if link.relation is Relation.PREREQUISITE
    )
    return graph


def path_between(graph: Graph, start: str, end: str) -> list[str] | None:
    try:
        return list(nx.shortest_path(graph, start, end))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None


def cycle_in(graph: Graph) -> list[str] | None:
    cycle = next(nx.simple_cycles(graph), None)
    return cycle and [*cycle, cycle[0]]
