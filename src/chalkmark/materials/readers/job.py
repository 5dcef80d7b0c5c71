"""What a reader is told besides the file: its limits, and whom to tell of progress."""

from collections.abc import Callable
from dataclasses import dataclass

from chalkmark.core.errors import TooLargeError


@dataclass(frozen=True, slots=True)
class ReadingJob:
    most_pages: int = 3000
    progress: Callable[[int, int], None] = lambda done, total: None

    def check_pages(self, pages: int) -> None:
        if pages > self.most_pages:
            raise TooLargeError(
                f"This file has {pages:,} pages, over the limit of {self.most_pages:,}. "
                "Split it into parts."
            )
