"""Reading a routine's source. One mistake never hides the next, unless the YAML is broken."""

import re
from dataclasses import dataclass

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from chalkmark.dialogue.routines.language.document import (
    Fields,
    Items,
    Node,
    Path,
    UnreadableError,
    line_of,
    load,
)
from chalkmark.dialogue.routines.language.inputs import with_inputs_gathered
from chalkmark.dialogue.routines.language.mistakes import RoutineMistake, closest, did_you_mean
from chalkmark.dialogue.routines.language.review import Vocabulary, known_values, review
from chalkmark.dialogue.routines.language.routine import Interrupt, Route, Routine, Step, StepType
from chalkmark.dialogue.routines.language.spellings import Speller

LONGEST_SOURCE = 200_000
_KEYS = {*Routine.model_fields, *Step.model_fields, *Interrupt.model_fields, "message", "except"}
_EXPECTED = {
    "string": "text. Put it in quotes if it holds a colon or begins with { or [",
    "tuple": "text, or a list",
    "int": "a whole number",
    "greater": "0 or more",
    "bool": "true or false",
    "dict": "lines of `name: value`",
    "model": "lines of `name: value`",
}


@dataclass(frozen=True)
class Parsed:
    """`draft` is as much as could be read. It may be run only if `is_valid`."""

    draft: Routine
    mistakes: list[RoutineMistake]
    step_lines: dict[str, int]

    @property
    def errors(self) -> list[RoutineMistake]:
        return [mistake for mistake in self.mistakes if not mistake.is_warning]

    @property
    def is_valid(self) -> bool:
        return not self.errors


def parse(source: str, vocabulary: Vocabulary) -> Parsed:
    mistakes: list[RoutineMistake] = []
    try:
        root = _document(source, mistakes)
    except UnreadableError as error:
        return Parsed(Routine(), [error.mistake], {})
    routine, broken = _validated(root, mistakes)
    routine = _with_labels_told_from_conditions(routine, vocabulary)
    if not routine.steps:
        line = line_of(root, ("steps",))
        mistakes.append(RoutineMistake(line=line, message="A routine needs `steps`."))
    for path, message, is_warning, may_echo in review(routine, vocabulary) if routine.steps else ():
        if not (may_echo and path in broken):
            line = line_of(root, path)
            mistakes.append(RoutineMistake(line=line, message=message, is_warning=is_warning))
    parsed = Parsed(
        routine,
        sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake.line),
        {name: line_of(root, ("steps", name)) for name in routine.steps},
    )
    if parsed.is_valid:
        return Parsed(with_inputs_gathered(routine), parsed.mistakes, parsed.step_lines)
    return parsed


def _document(source: str, mistakes: list[RoutineMistake]) -> Fields:
    if len(source) > LONGEST_SOURCE:
        raise UnreadableError(1, f"A routine can have {LONGEST_SOURCE:,} characters.")
    # What is copied from a web page comes with no-break spaces, and often inside a code fence.
    root = load(re.sub(r"(?m)^```\w*[ ]*$", "", source.replace("\xa0", " ")), mistakes)
    if not isinstance(root, Fields):
        raise UnreadableError(root.line, "A routine needs `start_step` and `steps`.")
    return Speller(mistakes).routine(root)


def _validated(root: Fields, mistakes: list[RoutineMistake]) -> tuple[Routine, set[Path]]:
    """Whatever is wrong is reported and left out, until the rest is a routine."""
    broken: set[Path] = set()
    while True:
        try:
            return Routine.model_validate(root), broken
        except ValidationError as error:
            found = [(each["loc"], _mistake(root, each)) for each in error.errors()]
        for path, mistake in found:
            mistakes.append(mistake)
            broken.update([] if mistake.is_warning else [path[:2]])
            _leave_out(root, path)


def _mistake(root: Fields, error: ErrorDetails) -> RoutineMistake:
    line = line_of(root, error["loc"])
    key = next(key for key in reversed(error["loc"]) if isinstance(key, str))
    if error["type"] == "enum":
        advice = did_you_mean(str(error["input"]), StepType, "types")
        return RoutineMistake(line=line, message=f"“{error['input']}” is no step type. {advice}")
    if error["type"] != "extra_forbidden":
        expected = _EXPECTED.get(error["type"].partition("_")[0], "something else")
        return RoutineMistake(line=line, message=f"Under “{key}” there should be {expected}.")
    if key not in _KEYS and (match := closest(key, _KEYS)):
        return RoutineMistake(line=line, message=f"Unknown key “{key}”. Did you mean “{match}”?")
    message = f"“{key}” means nothing here, and is ignored."
    return RoutineMistake(line=line, message=message, is_warning=True)


def _leave_out(root: Fields, path: Path) -> None:
    """Steps and routes are emptied instead, so that names and positions stay as they were."""
    node: Node = root
    holder, name = root, ""
    for key in path:
        if isinstance(node, Fields) and isinstance(key, str) and key in node:
            holder, name, node = node, key, node[key]
        elif isinstance(node, Items) and isinstance(key, int) and isinstance(node[key], Fields):
            node = node[key]
        elif isinstance(node, Items) and isinstance(key, int) and name in ("routes", "interrupts"):
            node[key] = Fields(node[key].line)
            return
        elif isinstance(key, int):
            break
        else:
            return
    if holder is root["steps"]:
        holder[name] = Fields(node.line)
    else:
        holder.pop(name, None)


def _with_labels_told_from_conditions(routine: Routine, vocabulary: Vocabulary) -> Routine:
    """On a check, `when: correct` and `if: the learner is stuck` name labels."""
    known = known_values(routine, vocabulary)

    def told(route: Route) -> Route:
        words = route.when.split()
        is_prose = re.fullmatch(r"[\w\s'’,-]+\.?", route.when) and not route.label
        subject = next((word for word in words if word != "not"), "")
        if is_prose and subject not in known:
            return route.model_copy(update={"label": (route.when,), "when": ""})
        return route

    steps = {
        name: step.model_copy(update={"routes": tuple(map(told, step.routes))})
        if step.type in (StepType.CHECK, StepType.INPUT) and not routine.reader_at(name)
        else step
        for name, step in routine.steps.items()
    }
    interrupts = routine.interrupts if routine.reader else tuple(map(told, routine.interrupts))
    return routine.model_copy(update={"steps": steps, "interrupts": interrupts})
