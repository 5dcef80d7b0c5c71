"""The stored account of a turn, which the inspector shows."""

import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from pydantic import BaseModel, JsonValue

from chalkmark.core.models import Call
from chalkmark.core.tracing import tracer
from chalkmark.core.web import Schema
from chalkmark.dialogue.guards import Action
from chalkmark.dialogue.safety.concerns import SafetyStep


def span(name: str, attributes: Mapping[str, str] | None = None) -> AbstractContextManager[object]:
    # An exception's message may quote the student, and spans leave the machine.
    return tracer.start_as_current_span(
        name, attributes=attributes, record_exception=False, set_status_on_exception=False
    )


class GuardResult(Schema):
    guard: str
    action: Action
    reason: str
    sentence: str


class SourceUsed(Schema):
    label: str
    passage_id: str
    file: str
    page: int


class Trace(BaseModel):
    model_config = Schema.model_config

    safety: SafetyStep | None = None
    signals: dict[str, JsonValue] = {}
    move: dict[str, JsonValue] = {}
    sources: list[SourceUsed] = []
    calls: list[Call] = []
    guards: list[str] = []
    guard_results: list[GuardResult] = []
    seconds: dict[str, float] = {}

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started = time.perf_counter()
        with span(f"turn {name}"):
            try:
                yield
            finally:
                self.seconds[name] = round(time.perf_counter() - started, 4)
