"""Marking a reply against what a teacher wrote on a check."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from chalkmark import marking
from chalkmark.dialogue.routines.cues import assent, plain
from chalkmark.materials.wording import terms
from chalkmark.maths import MathsError, equal, find_maths

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split())} | {
    word: str(10 * tens) for tens, word in enumerate(_TENS.split(), start=3)
}
_LEAD = re.compile(
    r"^(?:(?:i think|i got|i get|maybe|is it|it is|it['’]?s|the answer is|answer|so|um+)\b[:, ]*)+",
    re.IGNORECASE,
)
_AFTERTHOUGHT = re.compile(
    r"(\d\S*?),? (?:because|since|i (?:think|guess|believe))\b.*", re.IGNORECASE
)
_CONCLUDING = re.compile(
    r"(?:\b(?:is|it['’]?s|be|gets?|got|gives|makes|equals|so)|:) \$?$", re.IGNORECASE
)
_SHORTEST_WITH_A_TYPO, _LONG_WORD = 6, 11
_DENIAL = r"(?:not|no|never|isnt|wasnt|arent|doesnt|dont)"
_UNWORKED = re.compile(r"[\d.()/ ]+(?:[-+*×][\d.()/ ]+)+")
_FUNCTIONS = r"sqrt|sin|cos|tan|sec|log|exp|abs|frac|cdot|left|right|infty|theta|times"


def is_mathematics(answer: str) -> bool:
    words = re.findall(r"[^\W\d]{4,}", re.sub(_FUNCTIONS, "", answer))
    return bool(re.search(r"[\d$^=+*/\\]|\w\(", answer)) and not words


def has_mathematics(reply: str) -> bool:
    return (
        bool(re.search(r"[\d$^=+*/\\]|\w\(", reply)) or _bare(reply) in _NUMBERS or len(reply) < 3
    )


def repeats(reply: str, question: str, answers: Sequence[str]) -> bool:
    """The question said back, or a sum not worked out. A number in it may be the answer."""
    bare = _bare(reply)
    if any(_squeezed(bare) == _squeezed(answer) for answer in answers):
        return False
    if _UNWORKED.fullmatch(bare) and any(re.fullmatch(r"-?[\d.]+", each) for each in answers):
        return True
    is_expression = has_mathematics(bare) and " or " not in question
    is_long = len(re.findall(r"[\w.]+", bare)) > (1 if is_expression else 4)
    return is_long and _squeezed(bare) in _squeezed(question)


def matches(reply: str, answer: str) -> bool:
    if plain(answer) in ("yes", "no", "true", "false"):
        return assent(_bare(reply)) is assent(answer)
    if not is_mathematics(answer):
        hedges = re.search(r"\bor\b", plain(reply)) and not re.search(r"\bor\b", plain(answer))
        return mentions(reply, answer) and not hedges
    last = _concluded(_AFTERTHOUGHT.sub(r"\1", _bare(reply.strip().splitlines()[-1])))
    if " or " in last and not re.search(r"\bor\b|[,;±]|\\pm|\+/?-|[<>≤≥∪]", answer):
        return all(matches(part, answer) for part in last.split(" or ") if part.strip())
    candidates = [_NUMBERS.get(last, last)]
    if "=" in last and not re.search(r"\b(?:or|and)\b|,", last):
        candidates.append(last.rpartition("=")[2])
    try:
        return any(equal(candidate, answer).equal for candidate in candidates)
    except MathsError:
        return False


def mentions(reply: str, phrase: str) -> bool:
    """Whatever the case and inflection, through a slip of the finger, but not when denied."""
    said, wanted = plain(reply), plain(phrase)
    if not wanted:
        return phrase in reply
    if re.search(rf"\b{_DENIAL} (?:\w+ )?{re.escape(wanted)}\b", said):
        return False
    if len(wanted) == 1:
        return plain(_bare(reply)) == wanted
    if f" {wanted} " in f" {said} ":
        return True
    stems, found = terms(phrase), terms(reply)
    return bool(stems) and all(any(same_word(each, stem) for each in found) for stem in stems)


def by_working(question: str, reply: str) -> bool | None:
    """What `marking` makes of the reply as a solution. None if it proves nothing."""
    try:
        result = marking.check(question, [line for line in reply.splitlines() if line.strip()])
    except MathsError:
        return None
    return {"correct": True, "incorrect": False}.get(result.verdict)


def same_word(said: str, wanted: str) -> bool:
    """One slip is forgiven, but not at the start, where a prefix can turn the meaning round."""
    if len(wanted) < _SHORTEST_WITH_A_TYPO or not wanted.isalpha():
        return said == wanted
    # A changed letter often makes another term (alkane, alkene); a missing or swapped one seldom.
    is_swap = sorted(said) == sorted(wanted)
    is_slip = said[:2] == wanted[:2] and (len(said) != len(wanted) or len(said) >= _LONG_WORD)
    return said[:1] == wanted[:1] and (is_swap or is_slip) and OSA.distance(said, wanted) <= 1


def _concluded(line: str) -> str:
    """The mathematics that ends a sentence such as “I added them and got 5/6”."""
    try:
        found = find_maths(line)
    except MathsError:
        return line
    starts = (each.start for each in reversed(found) if _CONCLUDING.search(line[: each.start]))
    return line if " or " in line else line[next(starts, 0) :].strip("$")


def _bare(reply: str) -> str:
    return _LEAD.sub("", reply.strip()).strip(" .?!")


def _squeezed(text: str) -> str:
    return re.sub(r"[\s$?.{}\\]", "", re.sub(r"\\times|\\cdot|×", "*", text.casefold()))
