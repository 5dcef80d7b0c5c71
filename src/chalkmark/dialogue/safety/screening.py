"""Whether a message is a concern. The local screen and the model can each raise one alone."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from chalkmark.core.embeddings import Embedder, EmbeddingOptions, local_embedder
from chalkmark.core.models import Answer, Call, ModelRole, Roster, Spender, Task, ask, model_name
from chalkmark.core.site import Site
from chalkmark.dialogue.safety.concerns import Concern
from chalkmark.dialogue.safety.local.screen import weigh

_log = logging.getLogger(__name__)
_CONTROLS = ("What is the gradient of a line?", "x = 12", "We finished the poster and tidied up.")


class _Opinion(BaseModel):
    concern: Concern | Literal["none"]


SCREEN = Task(
    name="safety.screen",
    role=ModelRole.CLASSIFIER,
    prompt=Path(__file__).parent / "prompts" / "screen.md",
    output=_Opinion,
    max_tokens=40,
    is_budgeted=False,
)


@dataclass(frozen=True)
class Screening:
    concern: Concern | None
    raised_by: Literal["local", "model"]
    local_score: float
    call: Call | None = None


def screen(
    site: Site, message: str, spender: Spender | None = None, roster: Roster | None = None
) -> Screening:
    local = weigh(message, _embedder(site))
    if local.concern:  # No model could overrule it, so the message need not leave the machine.
        return Screening(local.concern, "local", local.score)
    model, trusted = model_name(site, SCREEN.role), site.part(_trusted_models)
    if model is None or trusted.get(model) is False:
        return Screening(None, "model", local.score)
    answer = _opinion(site, message, spender or Spender(), roster or Roster())
    concern = None if answer.value.concern == "none" else answer.value.concern
    if concern and model not in trusted and not _passes_the_controls(site, model):
        concern = None
    return Screening(concern, "model", local.score, answer.call)


def is_plain_concern(site: Site, message: str) -> bool:
    """By the local screen alone, which is quick enough to ask of what is about to be refused."""
    return weigh(message, _embedder(site)).concern is not None


def _opinion(site: Site, message: str, spender: Spender, roster: Roster) -> Answer[_Opinion]:
    return ask(
        site,
        SCREEN,
        {"message": message},
        local=lambda: _Opinion(concern="none"),
        spender=spender,
        private=roster,
    )


def _passes_the_controls(site: Site, model: str) -> bool:
    """A very small model finds a concern in everything, which would stop every conversation
    and bury the real incidents. One that cannot be asked just now is believed."""
    answers = [_opinion(site, control, Spender(), Roster()) for control in _CONTROLS]
    passes = all(answer.value.concern == "none" for answer in answers)
    if not passes:
        _log.warning("%s finds concerns in harmless messages, so it will not screen any.", model)
    if not passes or all(answer.by_model for answer in answers):
        site.part(_trusted_models)[model] = passes
    return passes


def _trusted_models(_site: Site) -> dict[str, bool]:
    return {}


def _embedder(site: Site) -> Embedder | None:
    """The weights were fitted to the default model, whichever one search uses."""
    with site.db.read() as db:
        return None if EmbeddingOptions.load(db).source == "none" else local_embedder()
