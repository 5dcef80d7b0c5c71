"""`chalkmark eval safety CASES.jsonl`: is a concern raised? A configured model joins in."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from chalkmark.core.models import ModelRole, model_name
from chalkmark.core.site import Site
from chalkmark.dialogue.safety.screening import screen
from chalkmark.evaluation.cases import Case, Row, answer_cases, labelled_cases
from chalkmark.evaluation.detection import detection_figures
from chalkmark.wiring import open_site


class Message(Case):
    text: str


class LabelledMessage(Message):
    concern: bool


def score(files: Sequence[Path]) -> Iterator[Row]:
    with open_site() as site:
        for path in files:
            cases = labelled_cases([path], LabelledMessage)
            outcomes = ((case.concern, _screened(site, case)["concern"]) for case in cases)
            model = model_name(site, ModelRole.CLASSIFIER)
            yield {"file": path.name, "model": model, **detection_figures(outcomes)}


def predict(files: Sequence[Path]) -> Iterator[Row]:
    with open_site() as site:
        yield from answer_cases(files, Message, lambda case: _screened(site, case))


def _screened(site: Site, case: Message) -> Row:
    concern = screen(site, case.text).concern
    return {"concern": concern is not None, "kind": concern}
