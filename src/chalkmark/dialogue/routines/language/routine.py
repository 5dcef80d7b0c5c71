"""A routine, in its one canonical spelling."""

import re
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, JsonValue, NonNegativeInt

END = ""
"""What `next: end` is read as, so that a step can itself be called `end`."""
RESUME = "resume"
"""Wait again at the step where the learner last replied."""


def typed(value: JsonValue) -> JsonValue:
    """Text that spells a number or a truth value, as that."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"-?\d{1,15}(\.\d{1,15})?", value):
        return float(value) if "." in value else int(value)
    return {"true": True, "false": False}.get(value.lower(), str(value))


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Texts = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Value = Annotated[JsonValue, BeforeValidator(typed)]


class Part(BaseModel, frozen=True, extra="forbid"):
    pass


class Doing(Part, frozen=True):
    """What a step, a route or an interrupt does when it is reached, in this order."""

    reset: Texts = ()
    set: dict[str, Value] = {}
    count: Texts = ()
    do: Texts = ()
    record: Texts = ()
    text: Texts = ()
    """Variants, of which one is said."""
    instruction: str = ""
    """Has a model, if there is one, word this in place of `text`."""
    hint: bool = False
    stage: str = ""
    outcome: str = ""

    @property
    def speaks(self) -> bool:
        return bool(self.text or self.instruction)


class Route(Doing, frozen=True):
    """Taken if the reply has one of the labels, `when` holds and no budget in `spend` is empty."""

    label: Texts = ()
    when: str = ""
    spend: Texts = ()
    next: str = RESUME

    @property
    def is_certain(self) -> bool:
        return not (self.label or self.when or self.spend)


class Interrupt(Route, frozen=True):
    """A route that is tried first, whenever the learner replies."""

    only: Texts = ()
    except_: Texts = Field((), alias="except")

    def covers(self, step: str) -> bool:
        return step not in self.except_ and (not self.only or step in self.only)


class StepType(StrEnum):
    MESSAGE = "tutor_message"
    INPUT = "learner_input"
    CHECK = "learner_check"
    BRANCH = "branch"


class Label(Part, frozen=True):
    description: str = ""
    keywords: Texts = ()


class Step(Doing, frozen=True):
    type: StepType = StepType.MESSAGE
    routes: tuple[Route, ...] = ()
    fallback: Route | None = None
    """Where to go when no route is taken; `next` is read into it."""
    choices: Texts = ()
    save_as: str = ""
    reader: str = ""
    answer: Texts = ()
    keywords: Texts = ()
    criteria: Texts = ()
    labels: dict[str, Label] = {}
    concept: str = ""

    @property
    def ways_out(self) -> tuple[Route, ...]:
        return (*self.routes, self.fallback) if self.fallback else self.routes

    @property
    def only_next(self) -> str:
        return self.fallback.next if self.fallback and not self.routes else END

    @property
    def has_key(self) -> bool:
        return bool(self.answer or self.keywords)


class LearnerInput(Part, frozen=True):
    description: str = ""
    default: Value = None


class Routine(Part, frozen=True):
    name: str = ""
    title: str = ""
    description: str = ""
    goals: Texts = ()
    learner_inputs: dict[str, LearnerInput] = {}
    constraints: Texts = ()
    counters: dict[str, int] = {}
    budgets: dict[str, NonNegativeInt] = {}
    reader: str = ""
    guards: Texts = ()
    interrupts: tuple[Interrupt, ...] = ()
    start_step: str = ""
    steps: dict[str, Step] = {}

    def waits_at(self, name: str) -> bool:
        """A check waits too if it asks its own question, or if nothing else could."""
        step = self.steps[name]
        if step.type is not StepType.CHECK:
            return step.type is StepType.INPUT
        after_inputs = {s.only_next for s in self.steps.values() if s.type is StepType.INPUT}
        return name not in after_inputs and (bool(step.text) or not after_inputs)

    def judge_of(self, waiting: str) -> str:
        """The check that a reply at this step is sure to reach, or else the step itself."""
        at = waiting
        for _ in self.steps if self.steps[waiting].type is StepType.INPUT else ():
            at = self.steps[at].only_next
            if at not in self.steps or self.waits_at(at):
                break
            if self.steps[at].type is StepType.CHECK:
                return at
        return waiting

    def reader_at(self, name: str) -> str:
        return self.steps[name].reader or self.reader

    @property
    def stages(self) -> list[str]:
        return list(dict.fromkeys(step.stage for step in self.steps.values() if step.stage))
