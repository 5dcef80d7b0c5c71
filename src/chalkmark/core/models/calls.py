"""Getting one reply out of a provider: back-off, tool rounds, and the record of what it took."""

import random
import time
from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from chalkmark.core.models.breaker import Breaker
from chalkmark.core.models.failures import ProviderError
from chalkmark.core.models.loop import TICK_SECONDS
from chalkmark.core.models.privacy import Disguise
from chalkmark.core.models.tasks import Prompt

if TYPE_CHECKING:
    from pydantic_ai.messages import ModelResponse

    from chalkmark.core.models.exchange import Exchange

ATTEMPTS = 3
TOOL_ROUNDS = 8
_FIRST_PAUSE_SECONDS = 0.3
_LONGEST_PAUSE_SECONDS = 20.0


@dataclass
class Call:
    """What one task cost. `model` is None if none is set; `failure` says why one did not answer."""

    task: str
    model: str | None = None
    prompt: Prompt | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    attempts: int = 0
    repaired: bool = False
    history_dropped: bool = False
    out_of_tokens: bool = False
    first_word_seconds: float | None = None
    seconds: float = 0.0
    failure: str | None = None


@dataclass
class Caller:
    exchange: "Exchange"
    breaker: Breaker
    disguise: Disguise
    call: Call

    def reply(self, *, live: bool) -> Generator[str, None, str]:
        """Yield text as it comes and "" while waiting; return the final text.

        What a `live` reader has seen cannot be taken back, so a cut reply is then not retried.
        """
        for _ in range(TOOL_ROUNDS):
            response = yield from self._response(live)
            if not response.tool_calls:
                self.call.out_of_tokens = response.finish_reason == "length"
                return response.text or ""
            self.exchange.run_tools(response.tool_calls, self.disguise.hide)
        raise ProviderError("The model kept calling tools and gave no answer.", outage=False)

    def _response(self, live: bool) -> Generator[str, None, "ModelResponse"]:
        if not self.breaker.allows(time.monotonic()):
            raise ProviderError(f"Not tried, after recent failures. {self.breaker.last_failure}")
        attempt, paused = 0, 0.0
        while True:
            attempt += 1
            self.call.attempts += 1
            try:
                response = yield from self.exchange.request()
            except ProviderError as error:
                if not error.outage and self.exchange.forget_history():
                    self.call.history_dropped = True
                    continue
                pause = error.retry_after or _back_off(attempt)
                paused += pause
                final = attempt >= ATTEMPTS or (live and self.exchange.has_spoken)
                if final or not error.transient or paused > _LONGEST_PAUSE_SECONDS:
                    if error.outage:
                        self.breaker.failed(str(error), time.monotonic(), error.retry_after)
                    raise
                yield from _wait(pause)
            else:
                self.breaker.succeeded()
                return response


def _back_off(attempt: int) -> float:
    return _FIRST_PAUSE_SECONDS * 2.0 ** (attempt - 1) * random.uniform(0.75, 1.25)


def _wait(seconds: float) -> Generator[str, None, None]:
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        time.sleep(min(left, TICK_SECONDS))
        yield ""
