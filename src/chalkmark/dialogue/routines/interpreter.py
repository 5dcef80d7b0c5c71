"""One turn of a routine. Pure: whatever lies outside it is asked of an `Oracle`."""

import re
from typing import Protocol

from chalkmark.dialogue.routines.language.conditions import holds, names_in
from chalkmark.dialogue.routines.language.flow import way_on
from chalkmark.dialogue.routines.language.placeholders import fill, fill_each
from chalkmark.dialogue.routines.language.routine import (
    END,
    RESUME,
    Doing,
    Route,
    Routine,
    StepType,
    typed,
)
from chalkmark.dialogue.routines.state import (
    Command,
    Entry,
    Line,
    Move,
    Reading,
    State,
    Tries,
    Values,
)

CHECKED = "check"
"""The record that every marked reply to a step with a `concept` goes to."""

_PRAISE = re.compile(
    r"(?:(?:(?:that|this)(?:['’]s| is) |you(?:['’]re| are| got it) )?(?:correct|right|exactly|yes"
    r"|perfect|well done|(?:very )?good|great|nice\w*|excellent|spot on|brilliant|awesome)"
    r"(?:,? (?:job|work|answer|done|indeed|again|well done|good job))*[.!]+\s*)+",
    re.IGNORECASE,
)


class Oracle(Protocol):
    def read(self, step: str, values: Values) -> Reading: ...

    def do(self, action: str, values: Values) -> Values: ...


def advance(
    routine: Routine,
    state: State,
    oracle: Oracle,
    reply: str = "",
    command: Command | None = None,
) -> tuple[State, Move]:
    """Go from where the routine waits to where it next does, or to its end."""
    walk = _Walk(routine, state.model_copy(deep=True), oracle)
    walk.heard.update(reply=reply, command=command or "")
    if state.done:
        walk.stock("This has finished. Start it again if you would like another go.")
    elif state.step:
        walk.answer(command)
    else:
        walk.begin()
    return walk.state, walk.finish()


class _Walk:
    def __init__(self, routine: Routine, state: State, oracle: Oracle) -> None:
        self.routine, self.state, self.oracle = routine, state, oracle
        self.move = Move()
        self.heard: Values = {"label": ""}
        self._readings: dict[str, Reading] = {}

    @property
    def values(self) -> Values:
        routine, state = self.routine, self.state
        tries = state.tries.get(state.judge, Tries())
        return {
            "title": routine.title or routine.name,
            "goal": next(iter(routine.goals), ""),
            "goals": list(routine.goals),
            "question": state.question,
            "last_said": state.last_said,
            "earlier_runs": state.earlier_runs,
            "turns": state.log.turns,
            "score": state.log.score,
            "attempts": tries.attempts,
            "hints": tries.hints,
            **self.heard,
            **state.values,
            **{name: self._left(name) for name in routine.budgets},
        }

    def begin(self) -> None:
        inputs = self.routine.learner_inputs.items()
        defaults = {name: each.default for name, each in inputs if each.default is not None}
        self.state.values = {**defaults, **self.routine.counters, **self.state.values}
        self._go(self.routine.start_step)

    def answer(self, command: Command | None) -> None:
        routine, waiting = self.routine, self.state.step
        self.state.log.turns += 1
        judge = routine.judge_of(waiting)
        reading = self._read(judge)
        for index, interrupt in enumerate(routine.interrupts):
            if interrupt.covers(waiting) and self._is_open(interrupt):
                self._go(self._take(interrupt, f"interrupts/{index}"))
                return
        if command and not reading.correct and not self._has_own_route(judge):
            self._obey(command)
        elif reading.unmarked and self._tries.unmarked > 1:
            self._move_on("I cannot mark this one, so I have kept your answer for your teacher.")
        else:
            if name := routine.steps[waiting].save_as:
                self.state.values[name] = self.heard["reply"]
            self._go(self._leave(waiting))
            if self.move.lines:
                self.state.last_said = self.move.lines[-1].text

    def stock(self, text: str) -> None:
        if text:
            self.move.lines.append(Line(text=text))

    def finish(self) -> Move:
        self.move.lines = [line for line in self.move.lines if line.text or line.instruction]
        if not self.move.lines:
            self.stock("That is the end." if self.state.done else "Go ahead.")
        self.move.values = self.values
        if not self.state.done:
            self.move.waiting = self.state.step
            choices = self.routine.steps[self.state.step].choices
            self.move.choices = fill_each(choices, self.move.values)
        return self.move

    @property
    def _tries(self) -> Tries:
        return self.state.tries.setdefault(self.state.judge, Tries())

    def _has_own_route(self, judge: str) -> bool:
        return any(
            self._is_open(route) and (route.label or "command" in names_in(route.when))
            for route in self.routine.steps[judge].routes
            if route.label or route.when
        )

    def _obey(self, command: Command) -> None:
        if command is Command.REPEAT:
            self.stock(self.state.question)
        elif command is Command.SKIP:
            self._move_on("Skipped.")
        else:
            self.stock("We will stop here. Come back whenever you like.")
            self.state.done, self.state.outcome = True, "stopped"

    def _move_on(self, words: str) -> None:
        """Take the way that a right answer would, without the praise that it would have had."""
        self._tries.settled = True
        route = way_on(self.routine, self.state.step)
        self.stock(words)
        first = len(self.move.lines)
        self._go(route.next if route else END)
        for line in self.move.lines[first : first + 1]:
            line.text, line.instruction = _without_praise(line.text), ""

    def _read(self, name: str) -> Reading:
        if name not in self._readings:
            self.state.judge = name
            if self._tries.settled:
                self.state.tries[name] = Tries()
            reading = self._readings[name] = self.oracle.read(name, self.values)
            self.state.values.update(reading.values)
            self._count(name, reading)
        self.heard["label"] = self._readings[name].label
        return self._readings[name]

    def _count(self, name: str, reading: Reading) -> None:
        tries, log, step = self._tries, self.state.log, self.routine.steps[name]
        tries.unmarked += reading.unmarked
        if reading.correct is None:
            return
        tries.attempts, tries.settled = tries.attempts + 1, reading.correct
        log.attempts, log.score = log.attempts + 1, log.score + reading.correct
        if step.concept:
            facts: Values = {"step": name, "concept": step.concept, "correct": reading.correct}
            self.move.entries.append(Entry(record=CHECKED, values=self.values | facts))
        if step.has_key and not step.routes:
            self.stock("That is right." if reading.correct else "That is not quite it.")

    def _go(self, target: str) -> None:
        """Validation has made sure that every loop waits, so this ends."""
        while target not in (END, RESUME):
            step = self.routine.steps[target]
            self.move.path.append(target)
            waits = self.routine.waits_at(target)
            self._perform(step, target, silent=step.type is StepType.CHECK and not waits)
            if waits:
                self._wait_at(target)
                return
            if step.type is StepType.CHECK or step.reader:
                self._read(target)
            target = self._leave(target)
        if target == END:
            self.state.done = True
            self.state.outcome = self.state.outcome or "completed"
        elif not self.move.lines:
            self.stock(self.state.question)

    def _wait_at(self, name: str) -> None:
        """The question is the last thing said, unless that is help with a question still open."""
        state = self.state
        last = self.move.lines[-1] if self.move.lines else None
        is_open = state.asked_by and self.routine.judge_of(name) == state.judge
        if last and (not is_open or self._tries.settled or last.place == state.asked_by):
            state.question = state.last_said = _without_praise(last.text)
            state.asked_by = last.place or name
        elif not last:
            self.stock(state.question if is_open else "")
        state.step = name

    def _leave(self, name: str) -> str:
        step = self.routine.steps[name]
        for index, route in enumerate(step.ways_out):
            if self._is_open(route):
                return self._take(route, f"{name}/{index}")
        return RESUME if self.state.step else END

    def _is_open(self, route: Route) -> bool:
        label = _folded(str(self.heard["label"]))
        return (
            (not route.label or label in map(_folded, route.label))
            and all(self._left(budget) > 0 for budget in route.spend)
            and (not route.when or holds(route.when, self.values))
        )

    def _left(self, budget: str) -> int:
        """A value of the same name, given when the run starts, replaces the budget's size."""
        size = self.state.values.get(budget)
        whole = size if isinstance(size, int) else self.routine.budgets[budget]
        return whole - self.state.spent.get(budget, 0)

    def _take(self, route: Route, place: str) -> str:
        for budget in route.spend:
            self.state.spent[budget] = self.state.spent.get(budget, 0) + 1
        self._perform(route, place)
        return route.next

    def _perform(self, part: Doing, place: str, *, silent: bool = False) -> None:
        state = self.state
        for name in part.reset:
            self._reset(name)
        for name, value in part.set.items():
            state.values[name] = (
                typed(fill(value, self.values)) if isinstance(value, str) else value
            )
        for name in part.count:
            count = state.values.get(name)
            state.values[name] = count + 1 if isinstance(count, int) else 1
        for action in part.do:
            state.values.update(self.oracle.do(action, self.values))
        if part.hint:
            state.log.hints += 1
            self._tries.hints += 1
        self.move.entries += [Entry(record=name, values=self.values) for name in part.record]
        if part.speaks and not silent:
            self._say(part, place)
        state.stage, state.outcome = part.stage or state.stage, part.outcome or state.outcome

    def _reset(self, name: str) -> None:
        if name in self.routine.counters:
            self.state.values[name] = self.routine.counters[name]
        elif name in self.routine.budgets:
            self.state.spent.pop(name, None)
        else:
            setattr(self._tries, name, 0)
            self.state.asked_by = ""

    def _say(self, part: Doing, place: str) -> None:
        times = self.state.times_said.get(place, 0)
        self.state.times_said[place] = times + 1
        variants = part.text or ("Let us keep going. What are you thinking so far?",)
        values = self.values
        text = fill(variants[(self.state.earlier_runs + times) % len(variants)], values)
        if text or part.instruction:
            instruction = fill(part.instruction, values)
            self.move.lines.append(Line(text=text, instruction=instruction, place=place))


def _without_praise(text: str) -> str:
    return text[praise.end() :] if (praise := _PRAISE.match(text)) else text


def _folded(label: str) -> str:
    return re.sub(r"[\s_-]+", " ", label.casefold())
