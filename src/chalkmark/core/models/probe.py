"""The connection test: a small typed task, run exactly as every other is."""

from pathlib import Path

from pydantic import BaseModel

from chalkmark.core.models.asking import Line, calling, typed_reply
from chalkmark.core.models.calls import Call
from chalkmark.core.models.endpoints import Endpoint
from chalkmark.core.models.tasks import ModelRole, Task
from chalkmark.core.site import Site


class Ready(BaseModel):
    ready: bool


PROBE = Task(
    name="models.probe",
    role=ModelRole.CLASSIFIER,
    prompt=Path(__file__).parent / "prompts" / "probe.md",
    output=Ready,
    max_tokens=200,
)


def probe(site: Site, endpoint: Endpoint, timeout: float) -> Call:
    """Try `endpoint`, saved or not, even if it has been failing."""
    call = Call(PROBE.name)
    with calling(site, Line(endpoint, timeout), PROBE, {}, call, {}) as caller:
        typed_reply(caller, PROBE, None)
    return call
