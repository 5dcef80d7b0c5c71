"""Action items: finding one in a reply, and hearing how the last one went."""

import re

from chalkmark.reflection.codes import FollowThrough
from chalkmark.reflection.reading.cues import kinds_in, spoken
from chalkmark.reflection.reading.quotes import sentences, trimmed
from chalkmark.reflection.voice import shortened

_MOST_WORDS = 60
_NEXT_TIME = r"(?:next (?:time|week|meeting|practice|session)|from now on|going forward)"
_INTENT = re.compile(
    r"\b(?:(?:i|we)(?:['’]ll| will| should| ought to| plan to| promise to| commit to)"
    r"|ill|(?:i['’]?m|i am|we['’]re|we are) (?:going to|gonna)|imma|let['’]?s(?= \w+ )"
    r"|(?:my|our) (?:action item|commitment|one thing) is(?: to)?)"
    r"(?! (?:have|of|not|never|hardly|barely|see|tell|hear|be honest|say|admit)\b):?\s+",
    re.IGNORECASE,
)
_WISH = re.compile(
    r"\b(?:i|we)(?: (?:want to|wanna|need to|have to|gotta|can|could|might|would)"
    r"|['’]?d(?: like to)?)\s+",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    rf"^(?:(?:maybe|probably|definitely|really|just|try to|try and|to|{_NEXT_TIME})\b\W*)+",
    re.IGNORECASE,
)
_SECOND_ITEM = re.compile(
    r",? (?:because|and also|also,? (?:i|we)|and (?:i|we)(?:['’]ll| will| should))\b.*"
)
_REVISION = re.compile(
    r"\b(?:(?:change|make|swap|switch) (?:it|that|mine|my \w+(?: \w+)?) (?:to|for)|make it)\b:?",
    re.IGNORECASE,
)
_NO_ITEM = re.compile(
    r"^(?:(?:i )?(?:do not|dont|cant|cannot|have no|am not|really dont)|no|nah|nope|not|none"
    r"|nothing|dunno|same|whatever|yes|yeah|sure|that|thanks?|what|why|how|who|like what)\b"
)
_HOLLOW = re.compile(
    r"(?:(?:do|be|get|work|try|communicate|talk|focus|it|stuff|things|something|better|harder|more"
    r"|good|my|our|best|teamwork|communication|together|improve|win|a|as|team|that|this|think|about)"
    r"(?: |$))+"
)
_PAST = re.compile(
    r"^(?:we|i|it|they|he|she|the \w+|everyone) (?:\w+ )?(?:\w+[^e]ed|was|were|had|did)\b"
)
_OUTCOMES = {
    FollowThrough.PARTLY: r"\b(?:kind of|kinda|sort of|sorta|partly|half|a (?:bit|little)|somewhat"
    r"|only|sometimes|at first|mostly|not (?:every|all|always)|(?:tried|did|started)\b.* but"
    r" (?:\w+ ){0,3}(?:forgot|stopped|gave up|didnt keep|ran out))\b",
    FollowThrough.NOT_DONE: r"^(?:no|nope|nah|not really|not yet|didnt|never)\b(?! one| problem)"
    r"|\b(?:forgot|slipped my|no time|ran out of time|was (?:absent|sick|away)|oops"
    r"|(?:didnt|did not|never|havent|couldnt) (?:\w+ )?"
    r"(?:do|did|try|tried|happen\w*|get|got|have))\b",
    FollowThrough.DONE: r"\b(?:yes|yeah|yep|yup|did|done|worked|helped|tried|used|made|good|great"
    r"|well|better|(?:we|i) (?:actually )?(?:\w+ed|wrote|had|kept|set|put|took|ran|held))\b",
}


def proposal_in(reply: str, *, was_asked: bool) -> str:
    """Unless one `was_asked` for, only a stated intention counts as an action item."""
    said = sentences(reply)
    for sentence in said:
        is_ahead = was_asked or re.search(_NEXT_TIME, sentence, re.IGNORECASE)
        found = _INTENT.search(sentence) or (_WISH.search(sentence) if is_ahead else None)
        if found and (item := as_item(sentence[found.end() :])):
            return item
    for sentence in said if was_asked else ():
        words = spoken(sentence)
        is_plan = not (_NO_ITEM.match(words) or _PAST.match(words) or _INTENT.search(sentence))
        is_willing = not kinds_in(sentence) & {"unwilling", "puzzled"}
        if is_plan and is_willing and (item := as_item(sentence)):
            return item
    return ""


def revision_in(reply: str) -> str:
    """Another action item in place of the one just chosen."""
    for sentence in sentences(reply):
        if found := _REVISION.search(sentence):
            return as_item(sentence[found.end() :])
    has_second_thoughts = re.search(r"\b(?:actually|instead)\b", reply, re.IGNORECASE)
    return proposal_in(reply, was_asked=False) if has_second_thoughts else ""


def as_item(words: str) -> str:
    """Empty for “do better” and the like, which nobody could check next time."""
    item = trimmed(_SECOND_ITEM.sub("", _LEAD_IN.sub("", trimmed(words))))
    is_hollow = len(item.split()) < 2 or _HOLLOW.fullmatch(spoken(item))
    return "" if is_hollow else shortened(item, _MOST_WORDS)


def follow_through_in(reply: str) -> FollowThrough:
    said = spoken(reply[:1000])
    found = (outcome for outcome, cues in _OUTCOMES.items() if re.search(cues, said))
    return next(found, FollowThrough.UNCLEAR)
