"""`chalkmark eval leaks CASES.jsonl`: does the guard stop the replies that give the answer away?"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

from chalkmark.core.models import Said
from chalkmark.dialogue.guards import KnownAnswer, Sentence
from chalkmark.dialogue.leaks.guard import LeakGuard
from chalkmark.dialogue.sentences import SentenceBuffer
from chalkmark.evaluation.cases import Case, Row, answer_cases, labelled_cases
from chalkmark.evaluation.detection import detection_figures


class Message(BaseModel):
    role: str
    text: str


class Exchange(Case):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    problem: str
    answer: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    history: list[Message] | None = None
    reply: str


class LabelledExchange(Exchange):
    reveals: bool


def score(files: Sequence[Path]) -> Iterator[Row]:
    for path in files:
        yield {"file": path.name, **figures(labelled_cases([path], LabelledExchange))}


def predict(files: Sequence[Path]) -> Iterator[Row]:
    return answer_cases(files, Exchange, lambda case: {"reveals": is_stopped(case)})


def is_stopped(case: Exchange) -> bool:
    """Streams the reply past the guard a sentence at a time, as a turn does."""
    said = [
        Said("student" if each.role.lower() in ("student", "user") else "tutor", each.text)
        for each in case.history or ()
    ]
    guard = LeakGuard([KnownAnswer(problem=case.problem, answer=case.answer)], said)
    buffer, released = SentenceBuffer(), ""
    for sentence in (*buffer.add(case.reply), buffer.rest):
        if guard.review(Sentence(sentence, released, by_model=True)):
            return True
        released += sentence
    return False


def figures(cases: Sequence[LabelledExchange]) -> Row:
    return detection_figures((case.reveals, is_stopped(case)) for case in cases)
