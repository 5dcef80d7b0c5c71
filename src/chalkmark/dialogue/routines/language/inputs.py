"""Finding where each learner input comes from, when the routine does not say."""

import networkx as nx

from chalkmark.dialogue.routines.language.flow import graph_of
from chalkmark.dialogue.routines.language.placeholders import placeholders
from chalkmark.dialogue.routines.language.routine import Route, Routine, Step, StepType


def with_inputs_gathered(routine: Routine) -> Routine:
    """An input that is quoted but never saved is the nearest earlier reply that has no other
    use. If there is none, the routine begins by asking for it."""
    steps, start = dict(routine.steps), routine.start_step
    paths = nx.single_source_shortest_path(graph_of(routine), start)
    for name, details in reversed(routine.learner_inputs.items()):
        quoting = next((path for at, path in paths.items() if _quotes(steps.get(at), name)), None)
        if not quoting or details.default is not None or _is_given(steps, name):
            continue
        earlier = [at for at in reversed(quoting[:-1]) if routine.waits_at(at)]
        if source := next((at for at in earlier if not steps[at].save_as), None):
            steps[source] = steps[source].model_copy(update={"save_as": name})
            continue
        asks = details.description.endswith("?")
        question = details.description if asks else _question(name, details.description)
        onward = Route(next=start)
        # A check can stand for an input without changing whether the other checks wait.
        ask = Step(type=StepType.CHECK, text=(question,), save_as=name, fallback=onward)
        given = Route(when=name, next=start)
        start = f"need {name}"
        gate = Step(type=StepType.BRANCH, routes=(given,), fallback=Route(next=f"ask {name}"))
        steps = {start: gate, f"ask {name}": ask, **steps}
    return routine.model_copy(update={"steps": steps, "start_step": start})


def _quotes(step: Step | None, name: str) -> bool:
    parts = (step, *step.ways_out) if step else ()
    wordings = (wording for part in parts for wording in (*part.text, part.instruction))
    return any(name in placeholders(wording) for wording in wordings)


def _is_given(steps: dict[str, Step], name: str) -> bool:
    parts = (part for step in steps.values() for part in (step, *step.ways_out))
    return any(step.save_as == name for step in steps.values()) or any(name in p.set for p in parts)


def _question(name: str, description: str) -> str:
    aside = f" ({description.rstrip('.')})" if description else ""
    return f"Before we start, what is your {name.replace('_', ' ')}{aside}?"
