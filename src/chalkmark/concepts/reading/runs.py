"""Runs: the stretches of a document that one extractor reads at a time."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence

from chalkmark.materials.passages import Passage

# Small enough for a local model's context, large enough to show which words come in bursts.
RUN_CHARACTERS = 6000
# Not "References", "Index" or "Copyright", which some subjects teach.
_ABOUT_THE_DOCUMENT = (
    r"(?:preface|foreword|acknowledge?ments?|contribut(?:or|ion)s|credits|bibliography"
    r"|about the authors?|copyright (?:details?|notice)|(?:table of )?contents|further reading)"
)
_END_MATTER = re.compile(
    rf"[\W\d]*{_ABOUT_THE_DOCUMENT}(?:\W+(?:and )?{_ABOUT_THE_DOCUMENT})?\W*", re.IGNORECASE
)


def without_end_matter(passages: Iterable[Passage]) -> list[Passage]:
    """Leaves out what is about the document rather than its subject."""
    return [each for each in passages if not any(map(_END_MATTER.fullmatch, each.path))]


def runs(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    """Cut one document. A run that is half full ends at a main heading, so that an edit to one
    chapter leaves the runs of the others as they were."""
    run: list[Passage] = []
    length = 0
    for passage in without_end_matter(passages):
        size = len(passage.text)
        new_chapter = bool(run) and passage.path[:1] != run[-1].path[:1]
        if length + size > RUN_CHARACTERS or (new_chapter and length > RUN_CHARACTERS / 2):
            yield run
            run, length = [], 0
        run.append(passage)
        length += size
    if run:
        yield run


def digest(run: Sequence[Passage]) -> str:
    return hashlib.sha256(
        "\0".join(f"{each.id}{each.page}{each.text}" for each in run).encode()
    ).hexdigest()[:32]
