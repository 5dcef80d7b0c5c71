"""Say: a move's lines as the routine has them, or as a task for a model."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chalkmark.core.models import ModelRole, Task, Verbatim, has_model
from chalkmark.dialogue.citations import CitationGuard, Source, label
from chalkmark.dialogue.equalities import EqualityGuard
from chalkmark.dialogue.guards import Guard, KnownAnswer, RepetitionGuard, Ruling, Sentence
from chalkmark.dialogue.kinds import Scene, Script
from chalkmark.dialogue.leaks.guard import leak_guard
from chalkmark.dialogue.leaks.pasted import pasted_answers
from chalkmark.dialogue.praise import PraiseGuard
from chalkmark.dialogue.routines.extensions import Moment, cite, extensions
from chalkmark.dialogue.routines.language.meanings import Meaning, meaning_of
from chalkmark.dialogue.routines.language.placeholders import fill_each
from chalkmark.dialogue.routines.state import Line, Move
from chalkmark.materials.library import passages_by_id

WORD = Task(
    name="routine.word",
    role=ModelRole.TUTOR,
    prompt=Path(__file__).parent / "prompts" / "word.md",
    output=str,
    max_tokens=400,
    temperature=0.4,
)

_CITED = re.compile(re.escape(cite("ID")).replace("ID", r"([\w-]{1,64})"))


@dataclass(frozen=True)
class _OfTheModel:
    """A teacher may give an answer on purpose, so only a model's words are held back."""

    guard: Guard

    @property
    def name(self) -> str:
        return self.guard.name

    def review(self, sentence: Sentence) -> Ruling | None:
        return self.guard.review(sentence) if sentence.by_model else None


def script_for(moment: Moment, move: Move) -> Script:
    """A model words the first line that has an `instruction`; the rest are said as written."""
    scene, routine = moment.scene, moment.routine
    sources = _sources(scene, move.lines)
    texts = [_labelled(line.text, sources) + "\n\n" for line in move.lines]
    own_guards = [extensions.guards[name](moment) for name in routine.guards]
    at = next((index for index, line in enumerate(move.lines) if line.instruction), None)
    if at is None or not has_model(scene.site, WORD.role):
        return Script(texts, sources=sources, guards=own_guards)
    is_refuted = meaning_of(str(moment.values["label"])) is Meaning.INCORRECT
    guards: list[Guard] = [
        CitationGuard(sources, scene.message),
        RepetitionGuard(),
        EqualityGuard(),
        *([PraiseGuard()] if is_refuted else []),
    ]
    plain = Script(texts[at : at + 1], texts[:at], texts[at + 1 :], sources=sources)
    return replace(
        plain,
        task=WORD,
        context={
            "goals": [Verbatim(goal) for goal in routine.goals],
            "constraints": [Verbatim(constraint) for constraint in routine.constraints],
            "message": scene.message,
            "opening": "".join(plain.opening).strip(),
            "closing": bool(plain.closing),
            "instruction": move.lines[at].instruction,
            "authored": texts[at].strip(),
            "cites": bool(sources),
        },
        guards=[*guards, *own_guards, _OfTheModel(leak_guard(scene, _secrets(moment, move)))],
    )


def student_messages(scene: Scene) -> list[str]:
    """All that a model will see, since any of them may hold a problem to be solved."""
    earlier = (said.text for said in scene.history if said.speaker == "student")
    return list(filter(None, dict.fromkeys([*earlier, scene.message])))


def _secrets(moment: Moment, move: Move) -> list[KnownAnswer]:
    routine, values = moment.routine, moment.values
    known = [answer for secrets in extensions.secrets for answer in secrets(moment)]
    for message in student_messages(moment.scene):
        known += pasted_answers(replace(moment.scene, message=message))
    step = routine.steps[routine.judge_of(move.waiting)] if move.waiting else None
    if answers := fill_each(step.answer, values) if step else []:
        first, *others = answers
        attempts = int(str(values["attempts"]))
        problem = str(values["question"])
        known.append(
            KnownAnswer(problem=problem, answer=first, accepted=tuple(others), attempts=attempts)
        )
    return known


def _sources(scene: Scene, lines: Sequence[Line]) -> list[Source]:
    ids = dict.fromkeys(found for line in lines for found in _CITED.findall(line.text))
    if not ids:
        return []
    with scene.site.db.read() as db:
        passages = passages_by_id(db, scene.course_id, ids, staff=False)
    return [Source(passages[each], passages[each].garbled) for each in ids if each in passages]


def _labelled(text: str, sources: Sequence[Source]) -> str:
    labels = {source.passage.id: label(index) for index, source in enumerate(sources)}
    return _CITED.sub(lambda found: labels.get(found[1], ""), text)
