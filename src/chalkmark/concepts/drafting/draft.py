"""A whole map, as the materials alone suggest it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from chalkmark.concepts.drafting.fragments import fragments_in
from chalkmark.concepts.drafting.linking import course_order, link
from chalkmark.concepts.drafting.outline import DraftTopic, Embed, Section, arrange, sections_of
from chalkmark.concepts.drafting.survey import Coverage, Survey
from chalkmark.concepts.drafting.terms import Term
from chalkmark.concepts.reading.runs import without_end_matter
from chalkmark.concepts.reading.sentences import key_of
from chalkmark.concepts.records import Explanation, Fragment, FragmentKind, Link
from chalkmark.materials.passages import Passage

_MOST_FRAGMENTS = {
    FragmentKind.DEFINITION: 3,
    FragmentKind.THEOREM: 3,
    FragmentKind.EXAMPLE: 6,
    FragmentKind.EXERCISE: 30,
}


@dataclass(frozen=True)
class Text:
    """One document."""

    title: str
    passages: Sequence[Passage]
    staff_only: bool = False


@dataclass(frozen=True, slots=True)
class Spelling:
    """A name, and documents that use it. A viewer who can open none of them is not shown it."""

    name: str
    document_ids: tuple[str, ...]


@dataclass(frozen=True)
class DraftConcept:
    term: Term
    position: int
    spellings: list[Spelling]
    explanations: list[Explanation]


@dataclass(frozen=True)
class Draft:
    """Everything refers to a concept by its term's key, and to a topic by the topic's key."""

    concepts: list[DraftConcept]
    topics: list[DraftTopic]
    links: list[Link]
    fragments: list[Fragment]


def draft_map(
    terms: Sequence[Term],
    texts: Iterable[Text],
    proposed: Iterable[Link] = (),
    embed: Embed = lambda texts: None,
) -> Draft:
    """`texts` come in course order, and only one is held at a time. `proposed` is from a model."""
    survey = Survey(terms)
    sections: list[Section] = []
    fragments: list[Fragment] = []
    counts: Counter[tuple[str, FragmentKind]] = Counter()
    for text in texts:
        for section, passages in sections_of(text.title, without_end_matter(text.passages)):
            sections.append(section)
            for passage, following in zip(passages, [*passages[1:], None], strict=False):
                note = survey.read(passage, section.id, text.staff_only)
                section.mentions.update(note.mentions.keys())
                for fragment in fragments_in(passage, following, note, survey.matcher):
                    counts[slot := (fragment.concept_id, fragment.kind)] += 1
                    if counts[slot] <= _MOST_FRAGMENTS[fragment.kind]:
                        fragments.append(fragment)

    topics = arrange(sections, embed)
    topic_keys = {section.id: topic.key for topic in topics for section in topic.sections}
    order = course_order(terms, survey.coverage)
    concepts = [
        _concept(term, order[term.key], survey.coverage[term.key], topic_keys)
        for term in terms
        if term.key in order
    ]
    fragments = [fragment for fragment in fragments if fragment.concept_id in order]
    links = [*link(terms, survey.coverage), *_still_standing(proposed, concepts)]
    return Draft(concepts, topics, links, fragments)


def _still_standing(proposed: Iterable[Link], concepts: list[DraftConcept]) -> Iterable[Link]:
    """Each pair once, under today's keys: the terms may have changed since it was proposed."""
    keys = {key: concept.term.key for concept in concepts for key in concept.term.names}
    links: dict[tuple[str, str], Link] = {}
    for each in proposed:
        before, after = keys.get(each.before), keys.get(each.after)
        if before and after and before != after:
            links.setdefault((before, after), replace(each, before=before, after=after))
    return links.values()


def _concept(
    term: Term, position: int, coverage: Coverage, topic_keys: Mapping[str, str]
) -> DraftConcept:
    spellings = [
        Spelling(name, tuple(coverage.documents.get(key_of(name), ()))) for name in term.spellings
    ]
    explanations = []
    for note in coverage.teaching:
        line = note.telling_line(term.key)
        topic_key = topic_keys[note.section_id]
        explanations.append(Explanation(note.source(line), topic_key, line.defines(term.key)))
    return DraftConcept(term, position, spellings, explanations)
