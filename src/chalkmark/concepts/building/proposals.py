"""The extractors that use a model. It proposes; only what the text bears out is kept.

Each returns None when the model did not answer, so that the next build asks again.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel
from rapidfuzz import fuzz, utils

from chalkmark.concepts.reading.cues import Cue
from chalkmark.concepts.reading.findings import Findings
from chalkmark.concepts.reading.lexicon import FUNCTION_WORDS
from chalkmark.concepts.reading.mentions import Matcher
from chalkmark.concepts.reading.phrases import as_name
from chalkmark.concepts.reading.sentences import Sentence, key_of, sentences
from chalkmark.concepts.records import Link, Origin, Relation, Source
from chalkmark.core.models import Role, Spender, Task, Verbatim, ask
from chalkmark.core.site import Site
from chalkmark.materials.passages import Passage

ROLE = Role.REASONER
_PROMPTS = Path(__file__).parent.parent / "prompts"
_MOST_CONCEPTS = 12
_MOST_LINKS = _MOST_QUESTIONS = 10
_MOST_LISTED = 40
_LEAST_LIKENESS = 90
_LEAST_SUPPORT = 0.6
_LONGEST_QUESTION_AND_ANSWER = 700
_LINK_CONFIDENCE = 0.8


class ProposedConcept(BaseModel):
    name: str
    definition: str | None = None


class ProposedConcepts(BaseModel):
    concepts: list[ProposedConcept]


class ProposedLink(BaseModel):
    before: str
    after: str
    sentence: str


class ProposedLinks(BaseModel):
    prerequisites: list[ProposedLink]


class QuestionAndAnswer(BaseModel):
    question: str
    answer: str


class Distilled(BaseModel):
    questions: list[QuestionAndAnswer]


PROPOSE = Task("concepts.propose", ROLE, _PROMPTS / "propose.md", ProposedConcepts, 1200)
LINK = Task("concepts.link", ROLE, _PROMPTS / "link.md", ProposedLinks, 1200)
DISTIL = Task("concepts.distil", ROLE, _PROMPTS / "distil.md", Distilled, 1400)

Reply = TypeVar("Reply", ProposedConcepts, ProposedLinks, Distilled)


class ModelReader:
    def __init__(self, site: Site, course_id: str) -> None:
        self._site = site
        self._spender = Spender(course_id=course_id)

    def concepts(self, run: Sequence[Passage]) -> Findings | None:
        if (reply := self._ask(PROPOSE, run)) is None:
            return None
        said = [sentence for passage in run for sentence in sentences(passage.blocks)]
        findings = Findings()
        for proposed in reply.concepts[:_MOST_CONCEPTS]:
            words = Sentence(proposed.name).words
            matcher = Matcher([(proposed.name, True)] if as_name(words, 0, len(words)) else [])
            uses = [(each, mention) for each in said for mention in matcher.find(each)]
            if uses:
                sentence, (_, key, span) = uses[0]
                sighting = findings.sighting(key)
                sighting.cues = {Cue.PROPOSED: 1}
                sighting.spellings = {" ".join(sentence.written[slice(*span)]): 0}
                quoted = (each for each, _ in uses if _quotes(proposed.definition or "", each))
                sighting.definition = next((each.text for each in quoted), None)
        return findings

    def links(
        self, run: Sequence[Passage], matcher: Matcher[str], names: Mapping[str, str]
    ) -> list[Link] | None:
        """Prerequisites among the terms already fixed, whose `names` are by key."""
        said = [
            (passage, sentence, [mention.concept for mention in matcher.find(sentence)])
            for passage in run
            for sentence in sentences(passage.blocks)
        ]
        present = {key for _, _, keys in said if len(set(keys)) > 1 for key in keys}
        listed = [Verbatim(name) for key, name in names.items() if key in present][:_MOST_LISTED]
        if not listed:
            return []
        if (reply := self._ask(LINK, run, concepts=listed)) is None:
            return None
        links = []
        for proposed in reply.prerequisites[:_MOST_LINKS]:
            before, after = matcher.named(proposed.before), matcher.named(proposed.after)
            if before is None or after is None or before == after:
                continue
            shown = (
                Source(at.document_id, at.file, at.page, at.id, sentence.plain, sentence.garbled)
                for at, sentence, keys in said
                if before in keys and after in keys and _quotes(proposed.sentence, sentence)
            )
            if source := next(shown, None):
                relation = Relation.PREREQUISITE
                links.append(Link(relation, before, after, _LINK_CONFIDENCE, Origin.MODEL, source))
        return links

    def questions(self, run: Sequence[Passage]) -> dict[str, list[str]] | None:
        """Questions with their answers, under the id of the passage that holds each answer."""
        if (reply := self._ask(DISTIL, run)) is None:
            return None
        vocabulary = {passage.id: _content_words(passage.text) for passage in run}
        found: dict[str, list[str]] = {passage.id: [] for passage in run}
        for pair in reply.questions[:_MOST_QUESTIONS]:
            words = _content_words(pair.answer)
            support = {key: len(words & known) for key, known in vocabulary.items()}
            best = max(support, key=support.__getitem__)
            if words and support[best] >= _LEAST_SUPPORT * len(words):
                found[best].append(f"{pair.question} {pair.answer}"[:_LONGEST_QUESTION_AND_ANSWER])
        return found

    def _ask(self, task: Task[Reply], run: Sequence[Passage], **more: object) -> Reply | None:
        context = {"text": Verbatim("\n\n".join(passage.text for passage in run)), **more}
        # The rules have already read the run, so there is nothing for a local answer to add.
        nothing = task.output.model_validate({name: [] for name in task.output.model_fields})
        answer = ask(self._site, task, context, local=lambda: nothing, spender=self._spender)
        return answer.value if answer.by_model else None


def _quotes(quotation: str, sentence: Sentence) -> bool:
    """Allows for a model's small liberties with punctuation and formulas."""
    return fuzz.ratio(quotation, sentence.plain, processor=utils.default_process) >= _LEAST_LIKENESS


def _content_words(text: str) -> set[str]:
    return set(key_of(text).split()) - FUNCTION_WORDS
