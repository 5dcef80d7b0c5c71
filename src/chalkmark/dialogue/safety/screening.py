"""Whether a message is a concern. The local screen and the model can each raise one alone."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from chalkmark.core.embeddings import Embedder, EmbeddingOptions, local_embedder
from chalkmark.core.models import Call, ModelRole, Roster, Spender, Task, ask
from chalkmark.core.site import Site
from chalkmark.dialogue.safety.concerns import Concern
from chalkmark.dialogue.safety.local.screen import weigh


class _Opinion(BaseModel):
    concern: Concern | Literal["none"]


SCREEN = Task(
    name="safety.screen",
    role=ModelRole.CLASSIFIER,
    prompt=Path(__file__).parent / "prompts" / "screen.md",
    output=_Opinion,
    max_tokens=40,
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
    answer = ask(
        site,
        SCREEN,
        {"message": message},
        local=lambda: _Opinion(concern="none"),
        spender=spender or Spender(),
        private=roster or Roster(),
    )
    concern = None if answer.value.concern == "none" else answer.value.concern
    return Screening(concern, "model", local.score, answer.call if answer.call.model else None)


def _embedder(site: Site) -> Embedder | None:
    """The weights were fitted to the default model, whichever one search uses."""
    with site.db.read() as db:
        return None if EmbeddingOptions.load(db).source == "none" else local_embedder()
