"""Routines as a kind of conversation.

Which readers and actions a turn needs depends on the way it takes. So `read` walks the routine and
notes their answers, and `decide` walks it again from those notes alone.
"""

import zlib

from pydantic import BaseModel, Field

from chalkmark.dialogue.kinds import Kind, Scene, Script
from chalkmark.dialogue.routines.checking import read_check
from chalkmark.dialogue.routines.cues import command_in
from chalkmark.dialogue.routines.extensions import Moment, extensions
from chalkmark.dialogue.routines.interpreter import advance
from chalkmark.dialogue.routines.keeping import keep
from chalkmark.dialogue.routines.language.routine import Routine
from chalkmark.dialogue.routines.library import runnable
from chalkmark.dialogue.routines.runs import KIND
from chalkmark.dialogue.routines.state import Command, Move, Reading, State, Values
from chalkmark.dialogue.routines.tables import RoutineVersion
from chalkmark.dialogue.routines.wording import script_for


class Signals(BaseModel):
    routine: Routine = Field(exclude=True)
    reply: str = Field(exclude=True)
    command: Command | None = None
    readings: list[Reading] = []
    results: list[Values] = Field([], exclude=True)


class _Live:
    def __init__(self, scene: Scene, state: State, signals: Signals) -> None:
        self._scene, self._state, self._signals = scene, state, signals

    def read(self, step: str, values: Values) -> Reading:
        name = self._signals.routine.reader_at(step)
        reading = (extensions.readers[name].read if name else read_check)(
            self._moment(values), step
        )
        self._signals.readings.append(reading)
        return reading

    def do(self, action: str, values: Values) -> Values:
        result = extensions.actions[action].do(self._moment(values))
        self._signals.results.append(result)
        return result

    def _moment(self, values: Values) -> Moment:
        place = f"{self._state.seed}/{self._state.log.turns}/{len(self._signals.results)}"
        seed = zlib.crc32(f"{place}/{self._state.step}".encode())
        return Moment(self._scene, self._signals.routine, values, seed)


class _Noted:
    def __init__(self, signals: Signals) -> None:
        self._readings, self._results = iter(signals.readings), iter(signals.results)

    def read(self, step: str, values: Values) -> Reading:
        return next(self._readings)

    def do(self, action: str, values: Values) -> Values:
        return next(self._results)


def read(scene: Scene, state: State) -> Signals:
    with scene.site.db.read() as db:
        source = db.get_one(RoutineVersion, state.version_id).source
    signals = Signals(
        routine=runnable(source),
        reply=scene.message,
        command=command_in(scene.message),
    )
    advance(signals.routine, state, _Live(scene, state, signals), signals.reply, signals.command)
    return signals


def decide(state: State, signals: Signals) -> tuple[State, Move]:
    return advance(signals.routine, state, _Noted(signals), signals.reply, signals.command)


def say(scene: Scene, signals: Signals, move: Move) -> Script:
    return script_for(Moment(scene, signals.routine, move.values, 0, move.lines), move)


ROUTINE = Kind(
    KIND,
    State,
    read,
    decide,
    say,
    keep,
    begun_by_message=False,
    open_question=lambda state: state.question,
)
