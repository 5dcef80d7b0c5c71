"""A routine's flow, for the editor to draw. It is given even while there are mistakes."""

from chalkmark.dialogue.routines.language.parsing import Parsed
from chalkmark.dialogue.routines.language.routine import END, RESUME, Route
from chalkmark.dialogue.routines.schemas import FlowEdge, FlowStep, RoutineReview


def review_of(parsed: Parsed) -> RoutineReview:
    routine, lines = parsed.draft, parsed.step_lines
    labels: dict[tuple[str, str], list[str]] = {}
    for name, step in routine.steps.items():
        asking = (
            at for at in routine.steps if routine.waits_at(at) and routine.judge_of(at) == name
        )
        resumed = next(asking, RESUME)
        for route in step.ways_out:
            after = resumed if route.next == RESUME else route.next
            if after == END or after in routine.steps:
                label = _label(route) or "otherwise" * bool(step.routes)
                labels.setdefault((name, after), []).append(label)
    return RoutineReview(
        mistakes=parsed.mistakes,
        start_step=routine.start_step,
        steps=[
            FlowStep(
                name=name, type=step.type, line=lines.get(name, 1), waits=routine.waits_at(name)
            )
            for name, step in routine.steps.items()
        ],
        edges=[
            FlowEdge(before=before, after=after, label=", ".join(dict.fromkeys(words)))
            for (before, after), words in labels.items()
        ],
        interrupts=[
            FlowEdge(before=", ".join(each.only), after=each.next, label=_label(each))
            for each in routine.interrupts
        ],
    )


def _label(route: Route) -> str:
    budgets = (f"{budget} left" for budget in route.spend)
    return " and ".join(filter(None, [", ".join(route.label), route.when, *budgets]))
