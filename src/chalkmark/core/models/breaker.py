"""After repeated failure, stop making students wait on a dead provider."""

import threading
from dataclasses import dataclass, field

FAILURES_TO_OPEN = 3
REST_SECONDS = 30.0


@dataclass
class Breaker:
    """While it rests, calls go straight to their local counterpart; then one call may try."""

    last_failure: str = ""
    _failures: int = 0
    _resting_until: float = 0.0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def allows(self, now: float) -> bool:
        with self._lock:
            if now < self._resting_until:
                return False
            if self._failures >= FAILURES_TO_OPEN:
                self._resting_until = now + REST_SECONDS
            return True

    def succeeded(self) -> None:
        with self._lock:
            self._failures, self._resting_until = 0, 0.0

    def failed(self, reason: str, now: float, retry_after: float | None = None) -> None:
        with self._lock:
            self.last_failure = reason
            self._failures += 1
            rest = REST_SECONDS if self._failures >= FAILURES_TO_OPEN else 0.0
            self._resting_until = max(self._resting_until, now + max(rest, retry_after or 0.0))
