"""How far a sentence of the course is the kind of thing that was asked for."""

import re

from chalkmark.materials.blocks import Kind
from chalkmark.materials.hits import Quote
from chalkmark.materials.markup import FORMULA, plain
from chalkmark.materials.wording import terms
from chalkmark.tutor.quoting.extracts import heading_of
from chalkmark.tutor.understanding.utterance import Want

_CUES = {
    Want.REASON: r"\b(?:because|since|reasons?|so that|therefore|hence|thus|otherwise|why|due to"
    r"|in order to|(?:allows?|lets?) (?:us|you)|makes? (?:it|your?)|so we|picture|intuitive\w*)\b",
    Want.METHOD: r"\b(?:by \w+ing|steps?|first|method|test|procedure|(?:we|you) (?:can|use)"
    r"|using)\b|(?:^|that )to \w+ [^,]+,|```",
    Want.EXAMPLE: r"\b(?:(?:for|an|another|this|following) example|for instance|e\.g|suppose"
    r"|consider|imagine|such as)\b|^\W*examples?\b|```",
    Want.CONTRAST: r"\b(?:whereas|while|unlike|differences? (?:is|between)|in contrast"
    r"|rather than)\b",
    Want.FORMULA: r"\$\$|\$[^$]*(?:=|\\frac)[^$]*\$",
}
_ARTICLE = r"(?:(?:an?|the) )?"
# "Empirical risk function" still names empirical risk.
_GENERIC = r"(?: (?:function|method|algorithm|rule|statement|model|of motion))?"
_ASIDE = r"(?: \([^)]*\))?(?:,? §,?)?"
_NAMING = r"(?:called|known as|termed|call (?:\S+ ){{1,6}}|define) ?"
_DEFINITIONS = (
    (1.0, r"{opening}{term}{aside} (?:is|are) (?:an?|the|some|defined|simply|just|when|how)\b"),
    (1.0, r"{opening}{term}{aside}(?: [–—-] | (?:means|refers to|says|states)\b)"),
    (0.9, r"{opening}{term} of (?:\S+ ){{1,8}}is (?:an?|the|its|defined)\b"),
    (0.9, r"\b(?:idea|definition) (?:of|behind) {article}{term} is\b"),
    (0.8, rf"\b{_NAMING}" + r"{article}{term}{aside}(?:[.,;:]|$| to be| as)"),
    (0.7, r"{opening}{term}{aside}(?::| (?:happens|occurs|measures|describes|is used|is like)\b)"),
    (0.4, r"{opening}{term}{aside} (?:is|are|\w+s)\b"),
)
_ASIDE_HEADING = re.compile(r"(?i)\b(?:exercises|contents|problems|questions)\b")
_GOALS_HEADING = re.compile(r"(?i)\b(?:goals|objectives)\b")
_ABOUT_THE_TEXT = re.compile(
    r"(?i)\b(?:we (?:shall|will) (?:see|use|find|study|discuss|explore|look)|fig(?:ure|\.)"
    r"|(?:shown|seen) in|the above"
    r"|(?:this|next|previous|later) (?:chapter|section)|^(?:calculate|find|explain)\b)"
)
_LEANING = re.compile(
    r"(?:This|That|These|Those|It|Its|They|Such|But|Instead|So|Then|Thus|Here|Hence|Both|Another"
    r"|The (?:converse|first|second|former|latter)|[a-z]+)\b"
)


def has_cue(quote: Quote, want: Want) -> bool:
    if want is Want.FORMULA and quote.garbled:
        return True
    return want in _CUES and bool(re.search(_CUES[want], plain(quote.text), re.IGNORECASE))


def sets_a_scene(quote: Quote) -> bool:
    return bool(re.search(r"^(?:Suppose|Consider|Imagine|As an example)\b|```", quote.text))


def defines(quote: Quote, term: str, place: int) -> float:
    """From 0 to 1. `place` counts the sentences before it in its passage."""
    stems = terms(term)
    if not stems:
        return 0.0
    roots = (re.sub(r"(?<=\w{3})(?:'s|ies|e?s|y|e)$", "", word) for word in re.split("[ -]", term))
    ending = r"(?:['’]s|e?s|ies|y|e)?"
    named = r"\b" + f"{ending}[ -]".join(map(re.escape, roots)) + rf"{ending}\b{_GENERIC}"
    parts = {"term": named, "aside": _ASIDE, "article": _ARTICLE}
    parts["opening"] = rf"^(?:(?:in|like) [\w ]{{1,40}}?,? )?{_ARTICLE}(?:\(\w+\) )?"
    text = re.sub('[“”"]', "", FORMULA.sub("§", plain(quote.text)))
    by_wording = next(
        (
            sure
            for sure, shape in _DEFINITIONS
            if re.search(shape.format(**parts), text, re.IGNORECASE)
        ),
        0.0,
    )
    stressed = re.findall(r"\*+([^*]+)\*", quote.text)
    by_stress = 0.6 * any(re.fullmatch(f"{named}:?", phrase, re.IGNORECASE) for phrase in stressed)
    is_titled = terms(re.sub(r"^[\d. ]+", "", heading_of(quote.passage))) == stems
    # A slide says what its title means without saying the title again.
    opens_a_slide = place == 0 and bool(quote.passage.boxes) and not quote.text.endswith(".")
    by_heading = is_titled * (0.8 if opens_a_slide else 0.3 / (1 + place))
    return max(by_wording, by_stress) + by_heading + 0.3 * min(by_wording, by_stress)


def fitness(quote: Quote) -> float:
    """Labels from diagrams, exercises and lists of goals share the words but explain nothing."""
    sentence = plain(quote.text.partition("\n\n")[0])
    aside = _ASIDE_HEADING.search(heading_of(quote.passage)) or sentence.endswith("?")
    aside = aside or _is_a_goal(quote)
    breaks_off = (
        re.search(r"(?::|\b(?:is|as|by|simply|gives|have))$", quote.text) and not quote.garbled
    )
    is_flawed = breaks_off or _ABOUT_THE_TEXT.search(sentence) or not is_legible(quote)
    length = min(1.0, (len(plain(quote.text).split()) / 7) ** 2)
    return length * (0.2 if aside else 0.5 if is_flawed else 1.0)


def _is_a_goal(quote: Quote) -> bool:
    """A section's own text often follows its list of goals with no heading between them."""
    items = (block for block in quote.passage.blocks if block.kind is Kind.ITEM)
    is_listed = any(quote.text in block.text or block.markdown in quote.text for block in items)
    return is_listed and bool(_GOALS_HEADING.search(heading_of(quote.passage)))


def is_legible(quote: Quote) -> bool:
    sentence = quote.text.partition("\n\n")[0]
    return not any(block.garbled and sentence in block.markdown for block in quote.passage.blocks)


def leans_on_previous(quote: Quote) -> bool:
    return bool(_LEANING.match(quote.text))
