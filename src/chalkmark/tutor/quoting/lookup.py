"""Searching the course for an enquiry. Staff get what a student would, so it is safe to show."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept
from chalkmark.core.site import Site
from chalkmark.materials import library
from chalkmark.materials.passages import Passage
from chalkmark.materials.search import search
from chalkmark.materials.wording import question_terms
from chalkmark.tutor.quoting.choosing import choose_extracts
from chalkmark.tutor.quoting.cues import has_cue
from chalkmark.tutor.quoting.examples import example_like, first_example, idea_behind
from chalkmark.tutor.quoting.extracts import Enquiry, Extract
from chalkmark.tutor.quoting.sentences import sentences_of
from chalkmark.tutor.understanding.utterance import Want

_HITS = 16
_FOLLOWING = 6
_WORDS_OF_A_STORY = 8
_PASSAGES_FOR_A_MODEL = 4


@dataclass(frozen=True)
class Findings:
    """`passages` begin with those that are quoted. None means that the course has nothing."""

    passages: tuple[Passage, ...] = ()
    extracts: tuple[Extract, ...] = ()

    @classmethod
    def of(cls, extracts: Sequence[Extract], others: Iterable[Passage] = ()) -> "Findings":
        passages = _distinct([*(extract.passage for extract in extracts), *others])
        return cls(tuple(passages[:_PASSAGES_FOR_A_MODEL]), tuple(extracts))


@dataclass(frozen=True)
class Shelf:
    """A course's materials, less any passage for which `gives_away` is true."""

    site: Site
    seen: CourseMap
    gives_away: Callable[[str], bool]

    def look_up(self, enquiry: Enquiry) -> Findings:
        if enquiry.want is Want.CONTRAST and len(enquiry.names) > 1:
            return self._contrast(enquiry)
        found = search(self.site, self.seen.course_id, enquiry.query, staff=False, limit=_HITS)
        concept = self.concept_named(enquiry.names[0]) if enquiry.names else None
        defining = [concept.definition.passage_id] if concept and concept.definition else []
        hits = [hit.passage for hit in found.hits]
        if not (found.covered or defining or enquiry.anchors or _says_it_all(enquiry, hits)):
            return Findings()
        if enquiry.notation:
            hits += self._introducing(enquiry.notation)
        anchors = self._fetch(enquiry.anchors)
        following = self._after([*anchors, *hits][:1])
        if concept:
            names = (*enquiry.names, concept.name, *concept.aliases)
            enquiry = replace(enquiry, names=tuple(dict.fromkeys(names)))
        quote_from = partial(choose_extracts, self.site, self.seen.course_id, enquiry)
        return self._harmless(
            [*anchors, *hits[:1], *self._fetch(defining), *following, *hits[1:]],
            lambda passages: Findings.of(quote_from(passages), passages),
        )

    def first_idea(self, enquiry: Enquiry) -> Findings:
        """For a student who is lost: something concrete, or else the one sentence that matters."""
        concrete = self.look_up(replace(enquiry, want=Want.EXAMPLE))
        if any(extract.on_target for extract in concrete.extracts):
            return concrete
        return self.look_up(replace(enquiry, quoted=()))

    def help_with(self, problem: str, *, worked: bool) -> Findings:
        """The nearest worked example, or else the idea that the course sets out before it."""
        found = search(self.site, self.seen.course_id, problem, staff=False, limit=_HITS)
        # A problem in words is better matched by its meaning than by its shape.
        in_words = found.covered and len(re.findall(r"[a-z]{3,}", problem)) >= _WORDS_OF_A_STORY

        def nearest(passages: list[Passage]) -> Findings:
            example = first_example(passages[:2]) if in_words else None
            example = example or example_like(problem, passages)
            return Findings.of([example] if example else [])

        for example in self._harmless((hit.passage for hit in found.hits), nearest).extracts:
            return Findings.of([example if worked else idea_behind(example) or example])
        if not (found.covered and self.seen.mentioned_in(problem)):
            return Findings()
        subject = " ".join(re.findall(r"[^\W\d]{3,}", problem))
        related = self.look_up(Enquiry(subject, Want.EXAMPLE if worked else Want.FORMULA))
        extracts = [replace(each, on_target=worked and each.on_target) for each in related.extracts]
        return Findings.of(extracts[:1], related.passages)

    def concept_named(self, name: str) -> Concept | None:
        return self.seen.named(name) or self.seen.named(_without_setting(name))

    def _contrast(self, enquiry: Enquiry) -> Findings:
        """What each thing is, unless one sentence of the course sets them side by side."""
        together = self.look_up(replace(enquiry, subject=f"{enquiry.subject} difference", names=()))
        both = Enquiry(enquiry.subject, Want.CONTRAST)
        for extract in together.extracts[:1]:
            apart = (quote for quote in extract.quotes if has_cue(quote, Want.CONTRAST))
            if any(both.share_in(quote.text) == 1 for quote in apart):
                return Findings.of([extract], together.passages)
        extracts: list[Extract] = []
        for name in enquiry.names:
            quoted = [each for extract in extracts for each in extract.fingerprints]
            found = self.look_up(Enquiry(name, Want.DEFINITION, [name], quoted=quoted))
            extracts += [replace(each, quotes=each.quotes[:2]) for each in found.extracts[:1]]
        return Findings.of(extracts, together.passages)

    def _introducing(self, notation: Sequence[str]) -> list[Passage]:
        """A symbol is used on many pages, and explained on one."""
        query = f"written denotes {' '.join(notation)}"
        found = search(self.site, self.seen.course_id, query, staff=False, limit=_HITS)
        return [hit.passage for hit in found.hits]

    def _fetch(self, ids: Sequence[str]) -> list[Passage]:
        with self.site.db.read() as db:
            found = library.passages_by_id(db, self.seen.course_id, ids, staff=False)
        return [found[each] for each in ids if each in found]

    def _after(self, anchors: Sequence[Passage]) -> list[Passage]:
        """What follows a title or a definition tends to explain it, without naming it again."""
        with self.site.db.read() as db:
            return [
                passage
                for anchor in anchors
                for page in (anchor.page, anchor.page + 1)
                for passage in library.passages(db, anchor.document_id, page)
                if 0 < passage.position - anchor.position <= _FOLLOWING
            ]

    def _harmless(
        self, passages: Iterable[Passage], choose: Callable[[list[Passage]], Findings]
    ) -> Findings:
        """Looking for answers in a passage is slow, so it is done only for those chosen."""
        left, gives_away = _distinct(passages), cache(self.gives_away)
        while True:
            found = choose(left)
            telling = {each.id for each in found.passages if gives_away(each.text)}
            if not telling:
                return found
            left = [each for each in left if each.id not in telling]


class ClosedShelf(Shelf):
    """For a student whose study has switched retrieval off."""

    def look_up(self, enquiry: Enquiry) -> Findings:
        return Findings()

    def help_with(self, problem: str, *, worked: bool) -> Findings:
        return Findings()


def _without_setting(name: str) -> str:
    """As in "dictionary in Python"."""
    return re.sub(r"(?i) in \w+(?: \w+)?$", "", name)


def _says_it_all(enquiry: Enquiry, passages: Sequence[Passage]) -> bool:
    """A terse question can mean little to the embedding model, and yet be there word for word."""
    asked = set(question_terms(enquiry.query))
    return len(asked) > 1 and any(
        asked <= sentence.terms for passage in passages[:3] for sentence in sentences_of(passage)
    )


def _distinct(passages: Iterable[Passage]) -> list[Passage]:
    return list({passage.id: passage for passage in passages}.values())
