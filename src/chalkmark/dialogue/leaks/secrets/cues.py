"""What the words around a piece of mathematics say that it is."""

import re
from functools import lru_cache

from chalkmark.dialogue.leaks.reading import lemmas
from chalkmark.dialogue.leaks.reading.mentions import Mention

ANSWER = r"(?:answers?|ans|solutions?|results?|output)"
HEDGES = (
    r"(?: (?:just|simply|actually|exactly|really|indeed|only|about|around|roughly|approximately|"
    r"nearly|almost|clearly|obviously|definitely|probably|then|therefore|still|also|now|equal to|"
    r"precisely|of course|in fact|the number|going to be|a|an|[,:=]))*"
)
_IS = (
    r"(?:is|are|was|were|be|equals?|it's|that's|(?:comes?|came|works?|worked|turns?) out"
    r"(?: (?:to|as|at))?|(?:comes?|simplif\w+|reduces?|evaluates?|adds? up|amounts?|converges?|"
    r"tends?|rounds?|goes|heads?|boils? down|cancels?(?: down)?|gets? close(?:r)?) to(?:wards?)?|"
    r"(?:ends?|ended|winds?) up (?:as|being)|(?:settles?|levels?)(?: down| off| out)? (?:at|on)|"
    r"approach(?:es)?|nears?|becomes?|[:=])"
)
_YIELDS = (
    r"(?:gets?|got|getting|gives?(?: you| us)?|giving|yields?|leaves?(?: you with)?|leaving|"
    r"makes|make it|obtain|arrive at|(?:end|ends|ended) up (?:with|at)|left with|"
    r"land on|returns?|prints?)"
)
_OUTCOMES = (
    r"(?:total|values?|roots?|limit|sums?|derivative|integral|antiderivative|quotient|ratio|"
    r"expression|thing)"
)
_WANTED = r"you(?:'re| are)? (?:need|want|seek|after|looking for)"
_STATED = re.compile(rf"(?:^| )(?:{_IS}|{_YIELDS}){HEDGES}$")
_LEADS_TO_THE_ANSWER = (
    rf"{ANSWER}\b(?:(?: [\w']+){{0,7}} {_IS}| of)?",
    rf"(?!got ?$)(?<!he )(?<!they ){_YIELDS}|(?:you|we|i) got",
    r"it's|it (?:is|\w+ be)|(?:comes?|works?|turns?) out \w+(?: be)?|comes to",
    r"(?:it|they|which) (?:tends? to|goes to|converges? to|approach(?:es)?)|tends? toward",
    rf"{_WANTED} is",
    r"try|test|(?:plug|substitut|put)\w*(?: in)?|write(?: down)?|type(?: in)?|enter|put down",
)
_ANNOUNCED = re.compile(rf"(?:^| )(?:{'|'.join(_LEADS_TO_THE_ANSWER)}){HEDGES}$")
_ANNOUNCED_AFTER = re.compile(
    rf"(?:\w+ )?(?:is|are|would be|as) (?:\w+ ){{0,3}}(?:{ANSWER}|correct|right)\b|works\b"
)
_SUBJECT = re.compile(rf"(?<![\w'])((?:[\w']+ ){{1,7}}){_IS}{HEDGES}$")
_CONCLUDED = re.compile(r"\b(?:means|so|therefore|thus|hence)\b[^,;]*\b(?:must|should|would)\b")
_CITED = re.compile(r"\b(?:problem|question|told|given|says?|states?|recall|remember)\b[^,;]*$")
_OPERATED = re.compile(
    r"\b(?:(?:divid|multipl|scal|reduc|increas|decreas|lower|rais|drop|differ)\w*"
    r"(?: [\w']+){0,6} by|"
    r"(?:add|subtract)(?:s|ed|ing)?|take away|(?:power|exponent|factor|multiples?|coefficient|"
    r"base|degree|order|index)(?: of)?|than|sets? (?:\w+ ){1,4}to|(?:setting|set) .*equal to|"
    r"(?:that|and|which|must) (?:multiply|add|sum)(?: up)? to|first|last|next|"
    r"(?:move|isolate|cancel|distribute) the)$"
)
_OF_A_PART = re.compile(
    r"\b(?:coefficient|exponent|power|denominator|numerator|degree|base|constant term|first term|"
    r"(?:lower|upper) (?:limit|bound)|common (?:ratio|difference|factor)|discriminant|"
    r"(?:left|right)(?: hand)? side)\b[^,;]*$"
)
_MEASURES = ("dollar", "pound", "euro", "buck", "unit", "point", "time")
_ROUGH = re.compile(r"\b(?:about|around|roughly|approximately|nearly|almost|close to|just \w+er)$")


def is_stated(mention: Mention) -> bool:
    """As in "that is 5" and "you get 5"."""
    return bool(_STATED.search(mention.lead))


def closes_an_announcement(mention: Mention) -> bool:
    """As in "the answer is the same as the coefficient, 7"."""
    return not mention.tail and bool(re.search(rf"\b{ANSWER} is (?!not\b).*,$", mention.lead))


def is_announced(mention: Mention, asked: frozenset[str]) -> bool:
    """Whether it is called the answer, or what the problem has `asked` for."""
    if not mention.is_last:
        return False
    announces, subject = _read_lead(mention.lead)
    if announces or _ANNOUNCED_AFTER.match(mention.tail):
        return True
    if not (mention.lead or mention.tail.strip("? ") or mention.equals):
        return True
    return bool(asked.intersection(lemmas(subject)) or re.search(rf"\b{_OUTCOMES} $", subject))


@lru_cache(maxsize=8192)
def _read_lead(lead: str) -> tuple[bool, str]:
    """Whether the words announce an answer, and what they say "is" the mathematics after them."""
    subject = None if _CITED.search(lead) else _SUBJECT.search(lead)
    return bool(_ANNOUNCED.search(lead)), subject[1] if subject else ""


def clause_words(mention: Mention) -> set[str]:
    """The words on either side of it, as far as the nearest comma."""
    before, after = re.split(r"[,;:]", mention.lead)[-1], re.split(r"[,;:]", mention.tail)[0]
    return set(filter(str.isalpha, lemmas(f"{before} {after}")))


def is_put_as_fact(mention: Mention) -> bool:
    return not is_referred_to(mention) and not _CITED.search(mention.lead)


def is_referred_to(mention: Mention) -> bool:
    """As in "where does the 5 come from?", which talks of a number and claims nothing."""
    if mention.equals or is_stated(mention):
        return False
    return "?" in mention.tail or bool(re.search(r"\b(?:the|your|those|for|of)$", mention.lead))


def is_concluded(mention: Mention) -> bool:
    """As in "so she must have walked 5 miles"."""
    return bool(_CONCLUDED.search(re.split(r"[,;]", mention.lead)[-1]))


def is_operated_with(mention: Mention) -> bool:
    """As in "divide both sides by 5"."""
    return bool(_OPERATED.search(mention.lead))


def describes_a_part(mention: Mention, asked: frozenset[str]) -> bool:
    """As in "the coefficient of x is 2", where no coefficient was asked for."""
    found = _OF_A_PART.search(mention.lead)
    if found is None or re.search(
        rf"\b(?:{_WANTED}|{ANSWER}|{_YIELDS}|and|so|then|find)\b", found[0]
    ):
        return False
    return not asked.intersection(lemmas(found[0])[:2])


def is_in_a_condition(mention: Mention) -> bool:
    return bool(re.search(r"\b(?:if|when|whenever|unless|whether)\b[^,;]*$", mention.lead))


def is_rough(mention: Mention) -> bool:
    return bool(_ROUGH.search(mention.lead))


def counted_noun(mention: Mention) -> str | None:
    """The "step" of "2 more steps"."""
    found = re.match(
        r"(?:(?!(?:is|was|as|has|does|and|or|for|in|to|of|so|works|gives|fits)\b)[a-z]+ )?"
        r"(?!(?:is|was|as|has|does|this|thus|works|gives|fits|makes|solves|satisfies|yes|its|"
        r"equals|looks|seems|sounds|always|perhaps|comes|plus|minus)\b)([a-z]+s|step|term|way)\b",
        mention.tail,
    )
    noun = lemmas(found[1])[0] if found else None
    return None if noun in _MEASURES else noun
