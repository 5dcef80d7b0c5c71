"""What a reader is told besides the file: its limits, and whom to tell of progress."""

from collections.abc import Callable
from dataclasses import dataclass

from chalkmark.core.errors import TooLargeError
from chalkmark.materials.readers.paging import LONGEST_PAGE


@dataclass(frozen=True, slots=True)
class ReadingJob:
    most_pages: int = 3000
    progress: Callable[[int, int], None] = lambda done, total: None

    def check_length(self, characters: int) -> None:
        """Refuses, before any time goes into it, text that could not fit the pages allowed."""
        if characters > self.most_pages * LONGEST_PAGE:
            raise TooLargeError(
                f"This file's text is over the limit of {self.most_pages:,} pages. "
                "Split it into parts."
            )

    def check_pages(self, pages: int) -> None:
        if pages > self.most_pages:
            raise TooLargeError(
                f"This file has {pages:,} pages, over the limit of {self.most_pages:,}. "
                "Split it into parts."
            )
