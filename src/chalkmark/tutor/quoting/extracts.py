"""What is looked for, and what is quoted."""

import re
import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from chalkmark.materials.hits import Quote
from chalkmark.materials.passages import Passage
from chalkmark.materials.wording import prose, question_terms, terms
from chalkmark.tutor.understanding.utterance import Want

# In "how do I find the maximum", the finding is what is wanted, and no part of the subject.
_HOW_TO_FIND = re.compile(
    r"(?i)\bhow (?:\w+ ){1,2}(?:find|get|calculate|compute|determine|work out) (?=\w)"
)


@dataclass(frozen=True)
class Enquiry:
    """In a follow-up, `subject` is the earlier question's, `detail` is what the follow-up adds,
    and `anchors` are the passages last cited. Nothing in `quoted` is quoted again."""

    subject: str
    want: Want
    names: Sequence[str] = ()
    detail: str = ""
    anchors: Sequence[str] = ()
    quoted: Collection[int] = ()

    @property
    def query(self) -> str:
        return f"{self.subject} {self.detail}".strip()

    @cached_property
    def notation(self) -> list[str]:
        """What it asks about in symbols, such as dy/dx."""
        return re.findall(r"[\w']*[+=^/][\w']\S*?(?=[?.,]?(?:\s|$))", self.query)

    @cached_property
    def _subject_terms(self) -> set[str]:
        return set(question_terms(_HOW_TO_FIND.sub("", self.subject)))

    def share_in(self, text: str) -> float:
        """How much of the subject a text mentions, from 0 to 1."""
        return self.share_among(terms(text))

    def share_among(self, words: Iterable[str]) -> float:
        return len(self._subject_terms.intersection(words)) / (len(self._subject_terms) or 1)

    def concerns(self, passage: Passage) -> float:
        """How far a whole passage is about the subject, from 0 to 1."""
        if passage.id in self.anchors:
            return 1.0
        heading = heading_of(passage)
        is_just_that = {
            term for term in terms(heading) if not term.isdigit()
        } <= self._subject_terms
        by_heading = self.share_in(heading) * (1.0 if is_just_that else 0.8)
        return max(by_heading, 0.65 * self.share_in(" ".join(passage.path)))


@dataclass(frozen=True)
class Extract:
    """Parts of one passage, in order. `on_target`: they are the kind that was wanted.

    `title` is the heading, where they make no sense without it.
    """

    passage: Passage
    quotes: tuple[Quote, ...]
    on_target: bool
    title: str = ""

    @property
    def fingerprints(self) -> list[int]:
        return [fingerprint(quote) for quote in self.quotes]

    @property
    def text(self) -> str:
        return " ".join(quote.text for quote in self.quotes)


def heading_of(passage: Passage) -> str:
    return passage.path[-1] if passage.path else ""


def words_in(quotes: Iterable[Quote]) -> int:
    return sum(len(prose(quote.text).split()) for quote in quotes)


def fingerprint(quote: Quote) -> int:
    return zlib.crc32(" ".join(terms(quote.text.partition("\n")[0])[:16]).encode())
