"""Choosing the few sentences of the course that make the best reply."""

import re
from collections.abc import Sequence
from dataclasses import replace

from chalkmark.core.site import Site
from chalkmark.materials.passages import Passage
from chalkmark.tutor.quoting.cues import leans_on_previous
from chalkmark.tutor.quoting.examples import example_of
from chalkmark.tutor.quoting.extracts import Enquiry, Extract, fingerprint, heading_of, words_in
from chalkmark.tutor.quoting.scoring import Candidate, rank_sentences
from chalkmark.tutor.quoting.sentences import Placed, label_of, sentences_of
from chalkmark.tutor.understanding.utterance import Want

_WORDS_IN_A_REPLY = 120
_WORDS_IN_AN_EXTRACT = 80
_A_FULL_ANSWER = 50
_TOO_WEAK = 0.2
_NEW_TERM = re.compile(r"(?:An? |The )?\*\*")


def choose_extracts(
    site: Site, course_id: str, enquiry: Enquiry, passages: Sequence[Passage]
) -> list[Extract]:
    """One or two. `passages` are best first."""
    is_bare = bool(enquiry.anchors) and not enquiry.detail
    by_example = enquiry.want is Want.EXAMPLE or (is_bare and enquiry.want is Want.METHOD)
    if by_example and (example := example_of(enquiry, passages)):
        return [example]
    scored = rank_sentences(site, course_id, enquiry, passages)
    ranked = [each for each in scored if each.score > _TOO_WEAK]
    if is_bare:
        # "Why?" must not wander off to whatever else mentions the subject.
        least = 0.9 if enquiry.want is Want.REASON else 0.6
        near = [each for each in ranked if enquiry.concerns(each.sentence.quote.passage) > least]
        near = [each for each in near if _stands_alone(each.sentence) or each.on_target]
        shows = [each for each in ranked if each.on_target and enquiry.want is Want.EXAMPLE]
        ranked = [each for each in near if each.on_target] or shows or near
    if not ranked:
        return []
    first = _extract(enquiry, ranked[0], _WORDS_IN_AN_EXTRACT)
    if is_bare or enquiry.want in (Want.EXAMPLE, Want.SIMPLER):
        return [first]
    unseen = replace(enquiry, quoted={*enquiry.quoted, *first.fingerprints})
    if enquiry.want is Want.METHOD and (example := example_of(unseen, passages)):
        return [first, example]
    return [first, *_second(unseen, first, ranked)]


def _stands_alone(sentence: Placed) -> bool:
    return not sentence.in_example and sentence.fitness > 0.5


def _second(enquiry: Enquiry, first: Extract, ranked: Sequence[Candidate]) -> list[Extract]:
    """Another place in the course, where the first may not be the whole answer."""
    suffices = first.on_target or enquiry.share_in(first.text) == 1
    if suffices and enquiry.want in (Want.DEFINITION, Want.FORMULA, Want.FACT):
        return []
    room = min(_WORDS_IN_AN_EXTRACT, _WORDS_IN_A_REPLY - words_in(first.quotes))
    for candidate in ranked[1:]:
        quote = candidate.sentence.quote
        if candidate.score < 0.88 * ranked[0].score:
            break
        if fingerprint(quote) not in enquiry.quoted and words_in([quote]) <= room:
            return [_extract(enquiry, candidate, room)]
    return []


def _extract(enquiry: Enquiry, best: Candidate, room: int) -> Extract:
    """The best sentence, what it refers back to, and what carries it on."""
    passage = best.sentence.quote.passage
    sentences = sentences_of(passage)
    unquoted = {each.place for each in sentences if each.fingerprint not in enquiry.quoted}
    start = end = best.sentence.place
    if start - 1 in unquoted and leans_on_previous(sentences[start].quote):
        start -= 1
    most = 1 if enquiry.want is Want.SIMPLER else 4
    while end + 1 - start < most and end + 1 in unquoted:
        so_far = [each.quote for each in sentences[start : end + 1]]
        following = sentences[end + 1]
        fits = words_in([*so_far, following.quote]) <= room
        if not fits or not _carries_on(sentences[end], following, words_in(so_far)):
            break
        end += 1
    extract = Extract(
        passage, tuple(each.quote for each in sentences[start : end + 1]), best.on_target
    )
    needs_title = not enquiry.share_in(extract.text) and enquiry.share_in(heading_of(passage))
    return replace(extract, title=heading_of(passage)) if needs_title else extract


def _carries_on(last: Placed, following: Placed, words_so_far: int) -> bool:
    block = following.quote.passage.blocks[following.block]
    ends_in_a_display = last.quote.text.endswith(("|", "```", ":"))
    is_new = following.block != last.block
    if ends_in_a_display or _NEW_TERM.match(following.quote.text) or (is_new and label_of(block)):
        return False
    if leans_on_previous(following.quote) and following.quote.text[0].isupper():
        return True
    return following.fitness > 0.5 and (not is_new or words_so_far < _A_FULL_ANSWER)
