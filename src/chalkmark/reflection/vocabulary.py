"""Adds team reflection to the routine language."""

from pathlib import Path

from chalkmark.dialogue.routines.extensions import Action, Moment, Reader, extensions
from chalkmark.reflection import opening
from chalkmark.reflection.codes import ROUTINE
from chalkmark.reflection.reading import reader
from chalkmark.reflection.recording import record_turn
from chalkmark.reflection.voice import VoiceGuard


def register() -> None:
    extensions.readers["reflection"] = Reader(reader.read_reply, reader.GIVES)
    extensions.actions.update(
        open_reflection=Action(opening.open_reflection, opening.GIVES),
        suggest_item=Action(opening.suggest_item, ("suggestion",)),
    )
    extensions.records["reflection"] = record_turn
    extensions.guards["voice"] = _voice_guard
    extensions.built_in[ROUTINE] = Path(__file__).with_name(f"{ROUTINE}.yaml")


def _voice_guard(moment: Moment) -> VoiceGuard:
    return VoiceGuard(moment.lines, str(moment.values.get("theme")))
