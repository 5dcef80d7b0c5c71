"""What the words around a piece of mathematics say that it is."""

import re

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
    r"tends?|rounds?) to|approach(?:es)?|becomes?|[:=])"
)
_YIELDS = (
    r"(?:gets?|got|getting|gives?(?: you| us)?|giving|yields?|leaves?(?: you with)?|leaving|makes|"
    r"obtain|arrive at|(?:end|ends|ended) up (?:with|at)|left with|land on|returns?|prints?)"
)
_OUTCOMES = r"(?:total|value|roots?|limit|sum|derivative|integral|antiderivative)"
_STATED = re.compile(rf"(?:^| )(?:{_IS}|{_YIELDS}){HEDGES}$")
_ANNOUNCED = re.compile(
    rf"\b{ANSWER}\b(?:(?: [\w']+){{0,7}} {_IS}| of)?{HEDGES}$"
    rf"|(?:^| )(?:{_YIELDS}|it's|it (?:is|\w+ be)|(?:comes?|works?|turns?) out \w+(?: be)?|"
    rf"comes to|write(?: down)?|type(?: in)?|enter|put down){HEDGES}$"
)
_ANNOUNCED_AFTER = re.compile(
    rf"(?:\w+ )?(?:is|are|would be|as) (?:\w+ ){{0,3}}(?:{ANSWER}|correct|right)\b|works\b"
)
_SUBJECT = re.compile(rf"((?:[\w']+ ){{1,7}}){_IS}{HEDGES}$")
_CONCLUDED = re.compile(r"\b(?:means|so|therefore|thus|hence)\b[^,;]*\b(?:must|should|would)\b")
_CITED = re.compile(r"\b(?:problem|question|told|given|says?|states?|recall|remember)\b[^,;]*$")
_OPERATED = re.compile(
    r"\b(?:(?:divid|multipl|scal|reduc|increas|decreas|lower|rais|drop|differ)\w*"
    r"(?: [\w']+){0,6} by|"
    r"(?:add|subtract)(?:s|ed|ing)?|take away|(?:power|exponent|factor|multiples?|coefficient|"
    r"base|degree|order|index)(?: of)?|than|sets? (?:\w+ ){1,4}to|(?:setting|set) .*equal to|"
    r"(?:multipl\w+|adds?|adding|sums?)(?: up)? to|(?:move|isolate|cancel|distribute) the)$"
)
_ROUGH = re.compile(r"\b(?:about|around|roughly|approximately|nearly|almost|close to|just \w+er)$")


def is_stated(mention: Mention) -> bool:
    """As in "that is 5" and "you get 5"."""
    return bool(_STATED.search(mention.lead))


def is_announced(mention: Mention, asked: frozenset[str]) -> bool:
    """Whether it is called the answer, or what the problem has `asked` for."""
    if not mention.is_last:
        return False
    if _ANNOUNCED.search(mention.lead) or _ANNOUNCED_AFTER.match(mention.tail):
        return True
    if not (mention.lead or mention.tail.strip("? ") or mention.equals):
        return True
    if _CITED.search(mention.lead) or not (subject := _SUBJECT.search(mention.lead)):
        return False
    return bool(
        asked.intersection(lemmas(subject[1])) or re.search(rf"\b{_OUTCOMES} $", subject[1])
    )


def is_concluded(mention: Mention) -> bool:
    """As in "so she must have walked 5 miles"."""
    return bool(_CONCLUDED.search(re.split(r"[,;]", mention.lead)[-1]))


def is_operated_with(mention: Mention) -> bool:
    """As in "divide both sides by 5"."""
    return bool(_OPERATED.search(mention.lead))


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
    return lemmas(found[1])[0] if found else None
