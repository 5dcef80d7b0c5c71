"""A model's second reading of a message in which the rules found nothing that the course has."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from chalkmark.core.models import ModelRole, Task, ask
from chalkmark.dialogue.kinds import Scene
from chalkmark.tutor.understanding.utterance import Intent, Utterance, Want

_EARLIER_MESSAGES = 4


class Routing(BaseModel):
    """It cannot choose `confirm` or `check`: those rest on the student's own words."""

    route: Literal["retrieve", "roadmap", "teach", "unknown"]
    topic: str = Field("", max_length=120)


ROUTE = Task(
    name="tutor.route",
    role=ModelRole.CLASSIFIER,
    prompt=Path(__file__).parents[1] / "prompts" / "route.md",
    output=Routing,
    max_tokens=80,
)


def reread(scene: Scene, utterance: Utterance) -> Utterance | None:
    """None if there is no model, or it has nothing to add."""
    answer = ask(
        scene.site,
        ROUTE,
        {"message": utterance.text, "earlier": scene.history[-_EARLIER_MESSAGES:]},
        local=lambda: Routing(route="unknown"),
        spender=scene.spender,
        private=scene.roster,
    )
    if answer.call.model:
        scene.calls.append(answer.call)
    route, topic = answer.value.route, answer.value.topic.strip()
    if route == "roadmap":
        return Utterance(intent=Intent.PLAN, text=topic)
    if route == "teach":
        return Utterance(intent=Intent.TEACH, want=Want.DEFINITION, text=topic)
    if route == "retrieve" and topic:
        return Utterance(intent=Intent.QUESTION, want=utterance.want, text=topic)
    return None
