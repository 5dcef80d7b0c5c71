"""The reader of a teacher's own checks: by rule where rules decide, otherwise by a model."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from chalkmark.core.models import ModelRole, Task, Verbatim, ask
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.routines import cues, keys
from chalkmark.dialogue.routines.extensions import Moment
from chalkmark.dialogue.routines.language.meanings import Meaning, meaning_of
from chalkmark.dialogue.routines.language.placeholders import fill_each
from chalkmark.dialogue.routines.language.routine import Routine, Step, StepType
from chalkmark.dialogue.routines.state import Reading
from chalkmark.materials.wording import terms


class Choice(BaseModel):
    label: str


LABEL = Task(
    name="routine.label",
    role=ModelRole.CLASSIFIER,
    prompt=Path(__file__).parent / "prompts" / "label.md",
    output=Choice,
    max_tokens=60,
)

_NONE = "none_of_these"
_MARKS = {Meaning.CORRECT: True, Meaning.INCORRECT: False, Meaning.PARTIAL: False}
_STAND_INS = {
    Meaning.PARTIAL: (Meaning.INCORRECT,),
    Meaning.QUESTION: (Meaning.STUCK, Meaning.UNCLEAR),
    Meaning.STUCK: (Meaning.UNCLEAR,),
    Meaning.OFF_TOPIC: (Meaning.UNCLEAR,),
    Meaning.YES: (Meaning.CORRECT,),
    Meaning.NO: (Meaning.STOP, Meaning.INCORRECT, Meaning.STUCK),
    Meaning.CORRECT: (Meaning.YES,),
    Meaning.INCORRECT: (Meaning.NO,),
}
_SHORT_ANSWER = 4


def read_check(moment: Moment, name: str) -> Reading:
    step, reply = moment.routine.steps[name], moment.scene.message
    labels = _labels(moment.routine, name)
    answers = fill_each(step.answer, moment.values)
    question = "\n\n".join(filter(None, [str(moment.values["question"]), *_unsaid(moment, name)]))
    is_marked = step.has_key or Meaning.CORRECT in map(meaning_of, labels)

    def reading(meaning: Meaning, *, marked: bool = False) -> Reading:
        return Reading(
            label=_label_for(meaning, labels), correct=_MARKS[meaning] if marked else None
        )

    if keys.repeats(reply, question, answers) and is_marked:
        return reading(Meaning.UNCLEAR)
    asks = cues.is_question(reply)
    if not asks and _is_right(step, answers, question, reply):
        return reading(Meaning.CORRECT, marked=True)
    if named := _named(step, labels, reply, is_marked):
        return Reading(label=named, correct=_mark_of(named) if is_marked else None)
    if command := cues.command_in(reply):
        # To “Shall we go on?”, “next” is a yes and “enough” a no.
        agreed = cues.assent(reply) if Meaning.YES in map(meaning_of, labels) else None
        meant = agreed or meaning_of(command)
        return reading(meant) if meant else Reading()
    if not labels and not step.has_key:
        return Reading()
    if is_marked and not (asks or cues.is_stuck(reply)) and keys.has_mathematics(reply):
        if any(map(keys.is_mathematics, answers)):
            return reading(Meaning.INCORRECT, marked=True)
        if not step.has_key and (sound := keys.by_working(question, reply)) is not None:
            return reading(Meaning.CORRECT if sound else Meaning.INCORRECT, marked=True)

    meaning = _by_rule(step, answers, question, reply, labels)
    guess = reading(meaning, marked=step.has_key and meaning in _MARKS)
    guess.unmarked = is_marked and not step.has_key and meaning is Meaning.UNCLEAR
    if meaning in (Meaning.YES, Meaning.NO) and len(reply.split()) < _SHORT_ANSWER:
        return guess
    # What algebra could not confirm, a model may not call right.
    by_algebra = bool(answers) and all(map(keys.is_mathematics, answers))
    offered = {
        label: step.labels[label].description if label in step.labels else ""
        for label in labels or (Meaning.CORRECT, Meaning.INCORRECT)
        if not (by_algebra and meaning_of(label) is Meaning.CORRECT)
    }
    key = "; ".join([*step.criteria, *answers, *step.keywords])
    if (chosen := label_by_model(moment.scene, question, key, offered)) is None:
        return guess
    return Reading(label=chosen, correct=_mark_of(chosen) if is_marked else None)


def label_by_model(scene: Scene, question: str, key: str, labels: Mapping[str, str]) -> str | None:
    """One of `labels`, or "" if none fits. None when no model answered."""

    def is_offered(choice: Choice) -> None:
        if choice.label not in (*labels, _NONE):
            raise ValueError(f"The label must be one of: {', '.join([*labels, _NONE])}.")

    context = {
        "question": question,
        "key": Verbatim(key),
        "labels": {**labels, _NONE: "no other label fits"},
        "reply": scene.message,
    }
    answer = ask(
        scene.site,
        LABEL,
        context,
        local=lambda: Choice(label=_NONE),
        check=is_offered,
        spender=scene.spender,
        private=scene.roster,
    )
    if answer.call.model:
        scene.calls.append(answer.call)
    return answer.value.label.replace(_NONE, "") if answer.by_model else None


def _labels(routine: Routine, name: str) -> list[str]:
    step = routine.steps[name]
    waiting = [at for at in routine.steps if routine.waits_at(at) and routine.judge_of(at) == name]
    interrupts = (each for each in routine.interrupts if any(map(each.covers, waiting)))
    routed = (label for route in (*step.routes, *interrupts) for label in route.label)
    return list(dict.fromkeys([*routed, *step.labels]))


def _unsaid(moment: Moment, name: str) -> list[str]:
    step = moment.routine.steps[name]
    is_unsaid = step.type is StepType.CHECK and not moment.routine.waits_at(name)
    return fill_each(step.text[:1], moment.values) if is_unsaid else []


def _is_right(step: Step, answers: list[str], question: str, reply: str) -> bool:
    if any(keys.matches(reply, answer) for answer in answers):
        has_working = "\n" in reply or reply.count("=") > 1
        return not has_working or keys.by_working(question, reply) is not False
    return bool(step.keywords) and all(keys.mentions(reply, word) for word in step.keywords)


def _named(step: Step, labels: list[str], reply: str, is_marked: bool) -> str | None:
    """The label that the reply has a keyword of, or spells out. Nobody marks their own answer."""
    for label, details in step.labels.items():
        if any(keys.matches(reply, keyword) for keyword in details.keywords):
            return label
    sayable = [label for label in labels if not (is_marked and meaning_of(label) in _MARKS)]
    spelt = [label for label in sayable if cues.plain(label.replace("_", " ")) == cues.plain(reply)]
    topics = [label for label in sayable if not meaning_of(label)]
    found = spelt or [label for label in topics if keys.mentions(reply, label.replace("_", " "))]
    return found[0] if len(found) == 1 else None


def _by_rule(
    step: Step, answers: list[str], question: str, reply: str, labels: list[str]
) -> Meaning:
    meanings = set(map(meaning_of, labels))
    if cues.is_stuck(reply):
        return Meaning.STUCK
    if cues.is_small_talk(reply):
        return Meaning.OFF_TOPIC
    if cues.is_question(reply):
        return Meaning.QUESTION
    if not step.has_key:
        self_report = "understand" in question.lower() or "sense" in question.lower()
        agreed = cues.assent(reply) if self_report or meanings & {Meaning.YES, Meaning.NO} else None
        return agreed or Meaning.UNCLEAR
    if any(keys.mentions(reply, word) for word in step.keywords):
        return Meaning.PARTIAL
    if answers and all(map(keys.is_mathematics, answers)):
        return Meaning.OFF_TOPIC
    if any(terms(reply) and keys.mentions(answer, reply) for answer in answers):
        return Meaning.PARTIAL
    is_answer = len(reply.split()) <= _SHORT_ANSWER or _shares_words(reply, question)
    return Meaning.INCORRECT if is_answer or step.keywords else Meaning.OFF_TOPIC


def _shares_words(reply: str, question: str) -> bool:
    return not set(terms(reply)).isdisjoint(terms(question))


def _label_for(meaning: Meaning, labels: list[str]) -> str:
    wanted = (meaning, *_STAND_INS.get(meaning, ()))
    found = (label for each in wanted for label in labels if meaning_of(label) is each)
    return next(found, meaning.value)


def _mark_of(label: str) -> bool | None:
    meaning = meaning_of(label)
    return _MARKS.get(meaning) if meaning else None
