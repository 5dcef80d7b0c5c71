"""The definitions, theorems, examples and exercises in a passage, and the terms they are about."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from chalkmark.concepts.drafting.survey import Note
from chalkmark.concepts.reading.mentions import Matcher
from chalkmark.concepts.reading.sentences import Sentence, sentences
from chalkmark.concepts.records import Fragment, FragmentKind
from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.passages import Passage

_SHORTEST = 30
_TERMS_PER_FRAGMENT = 2
_LABELS = {
    FragmentKind.DEFINITION: "definition",
    FragmentKind.THEOREM: "theorem|lemma|corollary|proposition|axiom",
    FragmentKind.EXAMPLE: "(?:worked )?examples?|case study",
    FragmentKind.EXERCISE: (
        r"(?:\w+ )?(?:exercises?|problems|questions|activity)|problem|question"
        "|homework|quiz|check your understanding|try it"
    ),
}
_LABELLED = {
    kind: re.compile(rf"[\W\d]*(?:{words})(?: \d[\d.]*|\**\s*[:.(]|\**$)", re.IGNORECASE)
    for kind, words in _LABELS.items()
}
_WORKING = re.compile(r"\W*(?:solution|strategy)\b", re.IGNORECASE)
_RULE_NAME = re.compile(r"\b(?:theorem|law|rule|principle|test|formula)\b(?!s)", re.IGNORECASE)
_STATES = re.compile(
    r"\b(?:theorem|law|rule|principle)\b.{0,40}\b(?:states|says) that\b", re.IGNORECASE
)
_ILLUSTRATES = re.compile(r"(?:For (?:example|instance)|As an example),")
_TASK = re.compile(
    r"(?:\(?\w[.)] )?(?:Calculate|Compute|Determine|Evaluate|Find|Solve|Prove|Show that|Sketch"
    r"|Write a|Explain why)\b"
)


def fragments_in(
    passage: Passage, following: Passage | None, note: Note, matcher: Matcher[str]
) -> Iterator[Fragment]:
    """Fragments whose `concept_id` is a term's key."""
    for line in note.lines:
        for key in line.points:
            if line.defines(key):
                yield Fragment(key, FragmentKind.DEFINITION, note.source(line))
    for kind, blocks in _stretches(passage, following):
        text = "\n\n".join(block.markdown for block in blocks if block.kind is not Kind.HEADING)
        if len(text) >= _SHORTEST:
            source = replace(note.place, text=text, garbled=any(each.garbled for each in blocks))
            for key in _subjects(blocks, passage, matcher, kind):
                yield Fragment(key, kind, source)


def _stretches(
    passage: Passage, following: Passage | None
) -> Iterator[tuple[FragmentKind, list[Block]]]:
    heading = passage.path[-1] if passage.path else ""
    whole = _label_of(heading)
    if not (whole or any(_label_of(block.text) for block in passage.blocks)):
        whole = _unlabelled_kind(passage, heading, following)
    if whole and whole is not FragmentKind.EXERCISE:
        yield whole, list(passage.blocks)
        return
    for kind, blocks in _labelled_paragraphs(passage.blocks, whole):
        if kind:
            yield kind, blocks


def _unlabelled_kind(
    passage: Passage, heading: str, following: Passage | None
) -> FragmentKind | None:
    if passage.blocks[0].kind is not Kind.HEADING or _WORKING.match(heading):
        return None
    if following and following.path and _WORKING.match(following.path[-1]):
        return FragmentKind.EXAMPLE
    is_short_subsection = len(passage.path) > 1 and len(passage.text) < 900
    return FragmentKind.THEOREM if is_short_subsection and _RULE_NAME.search(heading) else None


def _labelled_paragraphs(
    blocks: tuple[Block, ...], usual: FragmentKind | None
) -> list[tuple[FragmentKind | None, list[Block]]]:
    """Each paragraph or item, with the formulas and code that follow it."""
    found: list[tuple[FragmentKind | None, list[Block]]] = []
    for block in blocks:
        follows_on = block.kind not in (Kind.PARAGRAPH, Kind.ITEM) or not block.text[:1].isupper()
        kind, stretch = found[-1] if found else (None, [block])
        next_item = block.kind is stretch[0].kind is Kind.ITEM
        if kind and follows_on and not next_item and not _own_kind(block):
            stretch.append(block)
        elif block.kind is not Kind.HEADING:
            found.append((_own_kind(block) or usual, [block]))
    return found


def _own_kind(block: Block) -> FragmentKind | None:
    if kind := _label_of(block.text):
        return kind
    if _ILLUSTRATES.match(block.text):
        return FragmentKind.EXAMPLE
    if _TASK.match(block.text):
        return FragmentKind.EXERCISE
    return FragmentKind.THEOREM if _STATES.search(block.text[:200]) else None


def _label_of(text: str) -> FragmentKind | None:
    return next((kind for kind, label in _LABELLED.items() if label.match(text[:80])), None)


def _subjects(
    blocks: list[Block], passage: Passage, matcher: Matcher[str], kind: FragmentKind
) -> list[str]:
    """The terms that the words and their headings dwell on. A longer name is more specific."""
    weights: Counter[str] = Counter()
    said = [(sentence, 1) for sentence in sentences(blocks) if not sentence.is_heading]
    above = [(Sentence(heading), 2) for heading in passage.path]
    for sentence, weight in said + above + above[-1:]:
        for mention in matcher.find(sentence):
            weights[mention.concept] += weight * min(len(mention.key.split()), 3)
    states = kind in (FragmentKind.DEFINITION, FragmentKind.THEOREM)
    return [key for key, _ in weights.most_common(1 if states else _TERMS_PER_FRAGMENT)]
