"""Citations. Drafts name a source by its label, `[S2]`; a saved reply has footnotes, `[^1]`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pydantic import BaseModel

from chalkmark.dialogue.guards import Action, Ruling, Sentence
from chalkmark.dialogue.sentences import LITERAL
from chalkmark.materials.passages import Passage

_UNCITED_SOURCES = 3


@dataclass(frozen=True)
class Source:
    """A retrieved passage. `as_image`: the part that matters is mathematics that is garbled."""

    passage: Passage
    as_image: bool = False


class Basis(StrEnum):
    QUOTED = "quoted"
    CITED = "cited"
    RETRIEVED = "retrieved"


class Citation(BaseModel):
    """`basis` says whether the reply quotes the passage, the model cited it, or it was only
    found for the question."""

    number: int
    passage_id: str
    file: str
    page: int
    heading: str | None
    as_image: bool
    basis: Basis


def label(index: int) -> str:
    return f"[S{index + 1}]"


def without_footnotes(text: str) -> str:
    return _in_prose(text, r" ?\[\^\d+\]", lambda _: "")


def with_plain_footnotes(text: str) -> str:
    return _in_prose(text, r"\[\^(?P<number>\d+)\]", lambda found: f"[{found['number']}]")


class Footnotes:
    """Numbers the sources of one reply in the order in which it first uses them."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._used: dict[int, Basis] = {}

    def number(self, text: str, basis: Basis) -> str:
        def footnote(found: re.Match[str]) -> str:
            index = int(found["label"]) - 1
            if index not in range(len(self._sources)):
                return found[0]
            self._used.setdefault(index, basis)
            return f"[^{list(self._used).index(index) + 1}]"

        return _in_prose(text, r"\[S(?P<label>\d{1,3})\]", footnote)

    def citations(self, by_model: bool) -> list[Citation]:
        """A model may cite nothing, or miss the best passage; the student still gets sources."""
        used = dict(self._used)
        if by_model:
            for index in range(min(len(self._sources), 1 if used else _UNCITED_SOURCES)):
                used.setdefault(index, Basis.RETRIEVED)
        return [
            _citation(number, self._sources[index], basis)
            for number, (index, basis) in enumerate(used.items(), start=1)
        ]


def _citation(number: int, source: Source, basis: Basis) -> Citation:
    passage = source.passage
    return Citation(
        number=number,
        passage_id=passage.id,
        file=passage.file,
        page=passage.page,
        heading=passage.path[-1] if passage.path else None,
        as_image=source.as_image,
        basis=basis,
    )


_ONE_LABEL = r"(?i:S|(?:source|passage) ?S?|\^)\d{1,3}"
_LABELS = (
    rf" ?[\[(](?i:see |source: )?{_ONE_LABEL}(?:(?:[,;] ?| and )(?:{_ONE_LABEL}|\d{{1,3}}))*[\])]"
)
# A bare [1] is a citation only where it cannot be a list or an index: closing a sentence.
_BARE_NUMBERS = (
    r"(?<![=:,])(?<!\bis)(?<!\blist)(?<!\bget)(?<!\bgives)(?<!\breturns)(?<!\bprints)"
    r" (?:\[[1-9]\d?\] ?)+(?=[.,;!?]|\s*$)|(?<=[a-z]{4}[.!?])(?:\[[1-9]\d?\])+"
)
_PAGE = r"(?i:\b(?:pages?|slides?|pp?\.) ?)(?P<page>\d{1,4})\b"
_FILE = r"[\w/-]+\.(?i:pdf|pptx|docx)\b"
_ASIDE = r" ?(?:\([^()\n]{3,160}\)|\[[^\[\]\n]{3,160}\])"
_LINK = r"!?\[(?P<words>[^\[\]\n]*)\]\((?P<target>(?:\w+:|/|www\.)[^()\s]*)\)"
_ADDRESS = r"https?://[^\s<>()]*[^\s<>().,;:!?]"


class CitationGuard:
    """Lets a model cite only what was retrieved, however it writes its citations."""

    name = "citations"

    def __init__(self, sources: Sequence[Source], message: str) -> None:
        self._passages = [source.passage for source in sources]
        self._known = "\n".join([message, *(f"{p.file}\n{p.text}" for p in self._passages)])

    def review(self, sentence: Sentence) -> Ruling | None:
        if not sentence.by_model:
            return None
        text = _in_prose(sentence.text, _LINK, self._link)
        text = _in_prose(text, f"{_LABELS}|{_BARE_NUMBERS}", self._labels)
        text = _in_prose(text, _ASIDE, self._aside)
        if self._invents_a_source(re.sub(LITERAL, "", text, flags=re.DOTALL)):
            return Ruling(Action.REFUSED, "It named a page, file or address that was not given.")
        if text == sentence.text:
            return None
        return Ruling(Action.MENDED, "Citations were matched to what was retrieved.", text)

    def _link(self, found: re.Match[str]) -> str:
        known = found["target"] in self._known and not found[0].startswith("!")
        return found[0] if known else found["words"]

    def _labels(self, found: re.Match[str]) -> str:
        indices = dict.fromkeys(int(number) - 1 for number in re.findall(r"\d+", found[0]))
        labels = "".join(label(index) for index in indices if index in range(len(self._passages)))
        before = " " if labels and found[0].startswith(" ") else ""
        return before + labels + (" " if found[0].endswith(" ") else "")

    def _aside(self, found: re.Match[str]) -> str:
        """Such as "(notes.pdf, page 3)" or "(see slide 4)"."""
        page, file = re.search(_PAGE, found[0]), re.search(_FILE, found[0])
        if not page and not file:
            return found[0]
        for index, passage in enumerate(self._passages):
            same_page = not page or int(page["page"]) == passage.page
            if same_page and (not file or passage.file.endswith(file[0])):
                return f" {label(index)}"
        return ""

    def _invents_a_source(self, prose: str) -> bool:
        pages = {passage.page for passage in self._passages}
        pages.update(int(found["page"]) for found in re.finditer(_PAGE, self._known))
        return any(int(found["page"]) not in pages for found in re.finditer(_PAGE, prose)) or any(
            named not in self._known for named in re.findall(f"{_ADDRESS}|{_FILE}", prose)
        )


def _in_prose(text: str, pattern: str, replace: Callable[[re.Match[str]], str]) -> str:
    return re.sub(
        f"(?P<literal>{LITERAL})|{pattern}",
        lambda found: found[0] if found["literal"] else replace(found),
        text,
        flags=re.DOTALL,
    )
