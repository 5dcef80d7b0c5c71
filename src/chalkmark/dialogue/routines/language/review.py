"""The mistakes that show only when a routine is seen whole."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import networkx as nx

from chalkmark.dialogue.routines.language.conditions import ConditionError, names_in
from chalkmark.dialogue.routines.language.document import Path
from chalkmark.dialogue.routines.language.flow import (
    before_any_reply,
    graph_of,
    parts_of,
    routes_of,
)
from chalkmark.dialogue.routines.language.meanings import Meaning, meaning_of
from chalkmark.dialogue.routines.language.mistakes import did_you_mean
from chalkmark.dialogue.routines.language.placeholders import placeholders
from chalkmark.dialogue.routines.language.routine import END, RESUME, Routine, StepType

ALWAYS_KNOWN = (
    *("reply", "label", "question", "last_said", "command"),
    *("earlier_runs", "turns", "attempts", "hints", "score", "title", "goal", "goals"),
)


@dataclass(frozen=True)
class Vocabulary:
    """The names that features have added. Readers and actions map to the values they give."""

    readers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    actions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    records: tuple[str, ...] = ()
    guards: tuple[str, ...] = ()


class Fault(NamedTuple):
    path: Path
    message: str
    is_warning: bool = False
    may_echo: bool = True
    """It could be no more than the effect of a misspelt key in the same step."""


def review(routine: Routine, vocabulary: Vocabulary) -> Iterator[Fault]:
    yield from _targets(routine)
    yield from _flow(routine)
    yield from _steps(routine)
    yield from _checks(routine)
    yield from _declared_names(routine, vocabulary)
    yield from _values(routine, known_values(routine, vocabulary))


def known_values(routine: Routine, vocabulary: Vocabulary) -> set[str]:
    known = {*ALWAYS_KNOWN, *routine.learner_inputs, *routine.counters, *routine.budgets}
    known.update(step.save_as for step in routine.steps.values() if step.save_as)
    for reader in (routine.reader, *(step.reader for step in routine.steps.values())):
        known.update(vocabulary.readers.get(reader, ()))
    for _, part in parts_of(routine):
        known.update(part.set, *(vocabulary.actions.get(action, ()) for action in part.do))
    return known


def _targets(routine: Routine) -> Iterator[Fault]:
    named: list[tuple[Path, str]] = [
        ((*path, "next"), route.next)
        for path, route in routes_of(routine)
        if route.next not in (END, RESUME)
    ]
    named.append((("start_step",), routine.start_step or "end"))
    for index, interrupt in enumerate(routine.interrupts):
        named += [(("interrupts", index, "only"), name) for name in interrupt.only]
        named += [(("interrupts", index, "except"), name) for name in interrupt.except_]
    for path, name in named:
        if name not in routine.steps:
            advice = did_you_mean(name, {*routine.steps, "end"}, "steps")
            yield Fault(path, f"Unknown target: there is no step called “{name}”. {advice}")


def _flow(routine: Routine) -> Iterator[Fault]:
    graph = graph_of(routine)
    if routine.start_step in routine.steps:
        reached = {routine.start_step, *nx.descendants(graph, routine.start_step)}
        for name in (name for name in routine.steps if name not in reached):
            message = f"Step “{name}” is unreachable: nothing leads to it."
            yield Fault(("steps", name), message, may_echo=False)
        is_whole = all(step.fallback for step in routine.steps.values())
        if END not in reached and is_whole and not any(_targets(routine)):
            message = "No path reaches `end`, so this goes on until the learner stops it."
            yield Fault(("start_step",), message, is_warning=True)
    graph.remove_nodes_from(list(filter(routine.waits_at, routine.steps)))
    for group in nx.strongly_connected_components(graph):
        first = next((name for name in routine.steps if name in group), None)
        if first is not None and (len(group) > 1 or graph.has_edge(first, first)):
            cycle = nx.find_cycle(graph.subgraph(group), first)
            names = [edge[0] for edge in cycle]
            yield Fault(
                ("steps", names[0]),
                f"The loop {' → '.join([*names, names[0]])} never waits for the learner. "
                "Send it through a learner_input step.",
            )


def _steps(routine: Routine) -> Iterator[Fault]:
    early = before_any_reply(routine)
    for name, step in routine.steps.items():
        path = ("steps", name)
        if step.type is StepType.MESSAGE and not step.speaks and step.routes:
            yield Fault(path, f"“{name}” has no `text`. A step that only chooses is a `branch`.")
        elif step.type is StepType.MESSAGE and not step.speaks and _leads_on(routine, name):
            yield Fault(path, f"“{name}” is a tutor_message with no `text`.")
        if not step.fallback and step.routes and step.type is StepType.CHECK:
            message = f"“{name}” has no `fallback`, so a reply that fits no route is asked again."
            yield Fault(path, message, is_warning=True)
        elif not step.fallback and not any(route.is_certain for route in step.routes):
            yield Fault(path, f"“{name}” does not say where to go. Add `next`: a step, or `end`.")
        if name in early and step.type is StepType.CHECK:
            yield Fault(path, f"“{name}” has no reply to check. Put a learner_input before it.")
        elif name in early and any(route.next == RESUME for route in step.ways_out):
            yield Fault(path, f"A route of “{name}” has no `next`, and no question to go back to.")
    for where, part in parts_of(routine):
        if part.instruction and not part.text:
            message = "With no model, only a stock phrase is said here. Add `text` too."
            yield Fault((*where, "instruction"), message, is_warning=True)


def _leads_on(routine: Routine, name: str) -> bool:
    return any(route.next != END for route in routine.steps[name].ways_out)


def _checks(routine: Routine) -> Iterator[Fault]:
    for name, step in routine.steps.items():
        meanings = {meaning_of(label) for route in step.routes for label in route.label}
        has_key = step.has_key or any(e.keywords for e in step.labels.values())
        if Meaning.CORRECT in meanings and not (has_key or routine.reader_at(name)):
            message = f"“{name}” has no `answer` or `keywords`, so it may need a model to mark."
            yield Fault(("steps", name), message, is_warning=True)
        if step.type is StepType.CHECK and step.text and not routine.waits_at(name):
            message = f"“{name}” checks the learner_input before it, so its text is not said."
            yield Fault(("steps", name, "text"), message, is_warning=True)
    for index, interrupt in enumerate(routine.interrupts):
        if interrupt.is_certain:
            yield Fault(("interrupts", index), "An interrupt needs a `label` or a `when`.")


def _declared_names(routine: Routine, vocabulary: Vocabulary) -> Iterator[Fault]:
    def unknown(path: Path, names: tuple[str, ...], known: set[str], what: str) -> Iterator[Fault]:
        for name in filter(lambda name: name and name not in known, names):
            advice = did_you_mean(name, known, f"{what}s")
            yield Fault(path, f"There is no {what} called “{name}”. {advice}")

    readers, counters = set(vocabulary.readers), set(routine.counters)
    yield from unknown(("reader",), (routine.reader,), readers, "reader")
    yield from unknown(("guards",), routine.guards, set(vocabulary.guards), "guard")
    for name, step in routine.steps.items():
        yield from unknown(("steps", name, "reader"), (step.reader,), readers, "reader")
    for path, part in parts_of(routine):
        yield from unknown((*path, "do"), part.do, set(vocabulary.actions), "action")
        yield from unknown((*path, "record"), part.record, set(vocabulary.records), "record")
        yield from unknown((*path, "count"), part.count, counters, "counter")
        resettable = {*counters, *routine.budgets, "attempts", "hints"}
        yield from unknown((*path, "reset"), part.reset, resettable, "counter")
    for path, route in routes_of(routine):
        yield from unknown((*path, "spend"), route.spend, set(routine.budgets), "budget")


def _values(routine: Routine, known: set[str]) -> Iterator[Fault]:
    used: list[tuple[Path, str, str]] = []
    for path, part in parts_of(routine):
        wordings: list[tuple[Path, str]] = [(("instruction",), part.instruction)]
        wordings += [(("text", index), text) for index, text in enumerate(part.text)]
        wordings += [(("set", key), v) for key, v in part.set.items() if isinstance(v, str)]
        for where, wording in wordings:
            advice = "List it under `learner_inputs`, or put mathematics between $ signs."
            used += [((*path, *where), name, advice) for name in placeholders(wording)]
    for name, step in routine.steps.items():
        for key in ("answer", "choices"):
            named = (each for wording in getattr(step, key) for each in placeholders(wording))
            used += [
                (("steps", name, key), each, "Put mathematics between $ signs.") for each in named
            ]
    for path, route in routes_of(routine):
        try:
            names = names_in(route.when) if route.when else []
        except ConditionError as error:
            yield Fault((*path, "when"), str(error))
        else:
            used += [
                ((*path, "when"), name, "If it is a word, put it in quotes.") for name in names
            ]
    for path, name, advice in used:
        if (root := name.partition(".")[0]) not in known:
            guess = did_you_mean(root, known, "values")
            yield Fault(path, f"Nothing gives a value to “{root}”. {guess} {advice}")
