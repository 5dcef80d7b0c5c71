"""The many ways in which people write a routine, brought to the one that `Routine` reads."""

import re
from collections.abc import Mapping

from chalkmark.dialogue.routines.language.document import Fields, Items, Node, Text
from chalkmark.dialogue.routines.language.meanings import Meaning, meaning_of
from chalkmark.dialogue.routines.language.mistakes import RoutineMistake
from chalkmark.dialogue.routines.language.routine import END, RESUME, StepType


def _synonyms(**spellings: str) -> dict[str, str]:
    return {other: name for name, others in spellings.items() for other in others.split()}


_FALLBACK = "default else otherwise fallback_step fallback_next fallback_route default_route _ *"
_ROUTINE = _synonyms(
    name="id routine routine_id slug",
    description="summary",
    goals="goal learning_goals learning_goal objectives objective learning_objectives",
    learner_inputs="inputs learner_input student_inputs variables",
    constraints="teaching_constraints constraint rules",
    start_step="start first_step start_at initial_step",
    steps="flow",
    fallback=_FALLBACK,
)
_DOING = _synonyms(
    text="message messages say says content prompt question ask template variants tutor_message",
    instruction="instructions guidance",
    next="next_step goto go_to then to target",
    count="increment add",
)
_STEP = _DOING | _synonyms(
    type="kind step_type",
    routes="route branches transitions on",
    fallback=_FALLBACK,
    choices="options buttons",
    save_as="save save_to store store_as store_in variable var input input_key input_name field "
    "capture collect key into",
    answer="answers expected expect expects expected_answer expected_answers correct_answer "
    "accept accepted accepted_answers solution",
    keywords="keyword contains must_include expected_keywords",
    criteria="rubric check evaluate success_criteria",
    labels="categories outcomes",
)
_ROUTE = _DOING | _synonyms(label="labels on case result match", when="if condition", next="step")
_DETAILS = _synonyms(description="prompt question label text", keywords="words examples contains")
_TYPES = _synonyms(
    tutor_message="message tutor say end",
    learner_input="input student_input ask question",
    learner_check="check student_check",
)
# Notes for whoever reads the file.
_NOTES = {"description", "notes", "note", "comment", "title", "author", "version", "goal", "tags"}


def snake(text: str) -> str:
    return re.sub(r"[\s-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", text)).lower()


class Speller:
    """What cannot be respelt is left as it is, for validation to report."""

    def __init__(self, mistakes: list[RoutineMistake]) -> None:
        self._mistakes = mistakes
        self._names: list[str] = []

    def routine(self, root: Fields) -> Fields:
        for key, inner in root.items():
            if snake(key) == "routine" and isinstance(inner, Fields):
                root = _merged(root, inner, without=key)
        routine = self._respelt(root, _ROUTINE, notes=_NOTES - {"title", "description", "goal"})
        for key in {"goals", "constraints"} & routine.keys():
            routine[key] = Items(_sentences(routine[key]), routine[key].line)
        if "learner_inputs" in routine:
            routine["learner_inputs"] = self._described(routine["learner_inputs"])
        if "counters" in routine:
            routine["counters"] = self._by_name(routine["counters"], bare="0")
        steps = self._by_name(routine.pop("steps", Fields(root.line)))
        self._names = list(steps)
        fallback = routine.pop("fallback", None)
        for name, step in steps.items():
            steps[name] = self._step(name, step, fallback)
        routine.put("steps", steps, routine.lines.get("steps"))
        if "interrupts" in routine:
            routine["interrupts"] = self._routes(routine["interrupts"])
        start = routine.get("start_step", Text(next(iter(steps), ""), steps.line))
        routine.put("start_step", self._target(start))
        return routine

    def _respelt(self, fields: Fields, synonyms: Mapping[str, str], notes: set[str]) -> Fields:
        respelt = Fields(fields.line)
        for key, value in fields.items():
            name = synonyms.get(snake(key), snake(key))
            if name in notes or (value == "" and name != "next"):
                continue
            if name in respelt:
                message = f"“{key}” means the same as what is on line {respelt.lines[name]}."
                self._mistakes.append(RoutineMistake(line=fields.lines[key], message=message))
            respelt.put(name, value, fields.lines[key])
        return respelt

    def _by_name(self, node: Node, bare: str = "") -> Fields:
        """A mapping, or a list of names, of one-entry mappings, or of things that have an id."""
        if isinstance(node, Fields):
            return node
        named = Fields(node.line)
        for item in node if isinstance(node, Items) else [node]:
            name, value = _name_and_value(item, bare)
            if name is None or name in named:
                message = f"“{name}” is here twice." if name else "Give this an `id`."
                self._mistakes.append(RoutineMistake(line=item.line, message=message))
            else:
                named.put(name, value, item.line)
        return named

    def _described(self, node: Node, list_is: str = "description") -> Fields:
        named = self._by_name(node)
        for name, value in named.items():
            if isinstance(value, Fields):
                named[name] = self._respelt(value, _DETAILS, notes={"type", "required", "options"})
            elif isinstance(value, Items) and list_is == "keywords":
                named[name] = Fields(value.line, keywords=value)
            else:
                description = Text(", ".join(map(str, _sentences(value))), value.line)
                named[name] = Fields(value.line, description=description)
        return named

    def _step(self, name: str, node: Node, shared_fallback: Node | None) -> Node:
        if isinstance(node, Text) and name.lower() == "end":
            node = Fields(node.line, text=node)
        if not isinstance(node, Fields):
            return node
        step = self._respelt(_with_type_as_value(node), _STEP, notes=_NOTES | {"id", "name"})
        written = snake(str(step.get("type", "")))
        kind = _TYPES.get(written, written) or _implied_type(step)
        step.put("type", Text(kind, step.lines.get("type", step.line)))
        if "labels" in step:
            step["labels"] = self._described(step["labels"], list_is="keywords")
        if kind == StepType.MESSAGE and "hint" not in step and "hint" in snake(name).split("_"):
            step.put("hint", Text(str(bool(step.keys() & {"text", "instruction"})), step.line))
        if (
            kind == StepType.CHECK
            and "instruction" in step
            and not step.keys() & {"text", "criteria"}
        ):
            step.put("criteria", step.pop("instruction"))
        ends = str(step.pop("end", "")).lower() in ("true", "yes") or "end" in (
            written,
            name.lower(),
        )
        if ends or (name == self._names[-1] and not step.keys() & {"next", "routes", "fallback"}):
            step.put("next", Text(END, step.line))
        self._ways_out(step, shared_fallback if kind == StepType.CHECK else None)
        return step

    def _ways_out(self, step: Fields, shared_fallback: Node | None) -> None:
        routes = self._routes(step.pop("routes", Items((), step.line)))
        for key in [key for key in step if key.startswith(("on_", "if_")) or key in list(Meaning)]:
            label = Text(re.sub(r"^(on|if)_", "", key), step.lines[key])
            routes.append(self._route(step.pop(key), label))
        fallback = step.pop("fallback", None)
        if routes and isinstance(routes[-1], Fields) and _is_fallback(routes[-1]):
            routes[-1].pop("label", None)
            fallback = routes.pop() if fallback is None else fallback
        onward = step.pop("next", None)
        if onward is not None and fallback is not None and str(step["type"]) == StepType.CHECK:
            # With both, `next` is where a good reply leads.
            labels = (str(route.get("label", "")) for route in routes if isinstance(route, Fields))
            if Meaning.CORRECT not in map(meaning_of, labels):
                routes.append(self._route(onward, Text(Meaning.CORRECT, onward.line)))
            onward = None
        step.put("routes", routes)
        for way in (onward, fallback, shared_fallback):
            if way is not None:
                step.put("fallback", self._route(way))
                break

    def _routes(self, node: Node) -> Items:
        routes = Items((), node.line)
        if isinstance(node, Fields):
            for label, value in node.items():
                for each in value if isinstance(value, Items) else [value]:
                    routes.append(self._route(each, Text(label, node.lines[label])))
            routes.sort(key=lambda route: isinstance(route, Fields) and _is_fallback(route))
            return routes
        for item in node if isinstance(node, Items) else [node]:
            keys = (
                [_ROUTE.get(snake(k), snake(k)) for k in item] if isinstance(item, Fields) else []
            )
            is_short = len(keys) == 1 and keys[0] not in ("next", "text")
            routes += self._routes(item) if is_short else [self._route(item)]
        return routes

    def _route(self, node: Node, label: Text | None = None) -> Node:
        if isinstance(node, Text):
            is_sentence = re.search(r" .*[.!?]$", node) and node not in self._names
            node = Fields(node.line, **{"text" if is_sentence else "next": node})
        if not isinstance(node, Fields):
            return node
        route = self._respelt(node, _ROUTE, notes=_NOTES | {"id", "name"})
        if label:
            is_condition = re.search(r"[=<>]", label)
            route.put("when" if is_condition else "label", label)
        if "next" in route:
            route["next"] = self._target(route["next"])
        return route

    def _target(self, node: Node) -> Node:
        if not isinstance(node, Text) or node in self._names:
            return node
        known = {snake(name): name for name in self._names}
        special = {"end": END, RESUME: RESUME}
        return Text((special | known).get(snake(node), node), node.line)


def _merged(outer: Fields, inner: Fields, without: str) -> Fields:
    merged = Fields(outer.line)
    for fields in (outer, inner):
        for key, value in fields.items():
            if fields is inner or key != without:
                merged.put(key, value, fields.lines[key])
    return merged


def _sentences(node: Node) -> list[Node]:
    if isinstance(node, Items):
        return [sentence for item in node for sentence in _sentences(item)]
    if isinstance(node, Fields):
        pairs = ((key, "; ".join(map(str, _sentences(value)))) for key, value in node.items())
        return [Text(f"{key.replace('_', ' ')}: {said}", node.lines[key]) for key, said in pairs]
    return [node]


def _name_and_value(item: Node, bare: str) -> tuple[str | None, Node]:
    if isinstance(item, Text):
        return str(item), Text(bare, item.line)
    if isinstance(item, Fields):
        spelt = {snake(key): key for key in item}
        for key in (spelt[each] for each in ("id", "step", "step_id", "name") if each in spelt):
            if len(item) > 1 or key != "name":
                return str(item[key]), _merged(item, Fields(item.line), without=key)
        if len(item) == 1:
            name, value = next(iter(item.items()))
            return (str(value), Text(bare, item.line)) if _is_a_name(name, value) else (name, value)
    return None, item


def _is_a_name(key: str, value: Node) -> bool:
    return key == "name" and isinstance(value, Text) and value.isidentifier()


def _with_type_as_value(step: Fields) -> Fields:
    """`tutor_message: Hello` and `learner_check: {…}`, written with no `type`."""
    for key, value in step.items():
        if snake(key) in list(StepType) and "type" not in step:
            inner = value if isinstance(value, Fields) else Fields(value.line, text=value)
            inner.put("type", Text(key, step.lines[key]))
            return _merged(step, inner, without=key)
    return step


def _implied_type(step: Fields) -> StepType:
    if step.keys() & {"answer", "keywords", "criteria", "labels", "reader"}:
        return StepType.CHECK
    if step.keys() & {"save_as", "choices"}:
        return StepType.INPUT
    return StepType.MESSAGE if step.keys() & {"text", "instruction"} else StepType.BRANCH


def _is_fallback(route: Fields) -> bool:
    label = snake(str(route.get("label", "fallback")))
    return _STEP.get(label, label) == "fallback" and not route.keys() & {"when", "spend"}
