"""A routine as a graph of its steps."""

from collections.abc import Iterator

import networkx as nx

from chalkmark.dialogue.routines.language.document import Path
from chalkmark.dialogue.routines.language.meanings import Meaning, meaning_of
from chalkmark.dialogue.routines.language.routine import END, Doing, Route, Routine

_RANKS: dict[Meaning | None, int] = {Meaning.CORRECT: 0, None: 1}


def routes_of(routine: Routine) -> Iterator[tuple[Path, Route]]:
    for index, interrupt in enumerate(routine.interrupts):
        yield ("interrupts", index), interrupt
    for name, step in routine.steps.items():
        for index, route in enumerate(step.routes):
            yield ("steps", name, "routes", index), route
        if step.fallback:
            yield ("steps", name, "fallback"), step.fallback


def parts_of(routine: Routine) -> Iterator[tuple[Path, Doing]]:
    for name, step in routine.steps.items():
        yield ("steps", name), step
    yield from routes_of(routine)


def graph_of(routine: Routine, *, interrupts: bool = True) -> "nx.DiGraph[str]":
    """`resume` only waits again, so it is no edge. Nor is a route to an unknown step."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from([*routine.steps, END])
    for name, step in routine.steps.items():
        routes = list(step.ways_out)
        if interrupts and routine.waits_at(name):
            routes += [each for each in routine.interrupts if each.covers(name)]
        graph.add_edges_from((name, route.next) for route in routes if route.next in graph)
    return graph


def before_any_reply(routine: Routine) -> set[str]:
    """The steps that can be reached, and left, before the learner has said anything."""
    graph = graph_of(routine)
    graph.remove_nodes_from([END, *filter(routine.waits_at, routine.steps)])
    if routine.start_step not in graph:
        return set()
    return {routine.start_step, *nx.descendants(graph, routine.start_step)}


def way_on(routine: Routine, waiting: str) -> Route | None:
    """A route of a question's check that can finish without asking it again."""
    graph = graph_of(routine, interrupts=False)
    graph.remove_node(waiting)
    routes = (r for r in routine.steps[routine.judge_of(waiting)].ways_out if r.next in graph)
    onward = [route for route in routes if nx.has_path(graph, route.next, END)]
    return min(onward, key=lambda route: _RANKS.get(_meaning(route), len(_RANKS)), default=None)


def _meaning(route: Route) -> Meaning | None:
    return meaning_of(route.label[0]) if route.label else None
