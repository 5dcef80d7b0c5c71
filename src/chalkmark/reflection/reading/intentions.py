"""Finding an action item in a reply."""

import re

from chalkmark.reflection.reading.cues import kinds_in, spoken
from chalkmark.reflection.reading.quotes import sentences, trimmed
from chalkmark.reflection.voice import shortened

_MOST_WORDS = 60
_NEXT_TIME = r"(?:next (?:time|week|meeting|practice|session)|from now on|going forward)"
_INTENT = re.compile(
    r"\b(?:(?:i|we)(?:['’]ll| will| should| ought to| plan to| promise to| commit to)"
    r"|ill|(?:i['’]?m|i am|we['’]re|we are) (?:going to|gonna)|imma|let['’]?s(?= \w+ )"
    r"|(?:my|our) (?:action item|commitment|one thing) is(?: to)?)"
    r"(?! (?:have|of|not|never|see|be honest|say (?:it|that)|admit)\b):?\s+",
    re.IGNORECASE,
)
_WISH = re.compile(
    r"\b(?:i|we)(?: (?:want to|wanna|need to|have to|gotta|can|could|might|would)"
    r"|['’]?d(?: like to)?)\s+",
    re.IGNORECASE,
)
_NEED = re.compile(r"\b(?:i|we)(?: all| really| just)? (?:need to|gotta)\s+", re.IGNORECASE)
_LEAD_IN = re.compile(
    rf"^(?:(?:maybe|probably|definitely|really|just|rather|prefer|try to|try and|to"
    rf"|{_NEXT_TIME})\b\W*)+",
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
    r".*\b(?:no (?:idea|clue)|already|(?:do not|dont) (?:know|care|think|want|have|need))\b"
    r"|(?:i (?:really )?(?:do not|dont|have no|am not)|(?:i )?(?:cant|cannot)|nah|nope|none|you"
    r"|(?:can|could|should|does|is|do) (?:i|it|that|this|you)"
    r"|nothing|dunno|same|whatever|yes|yeah|sure|that|thanks?|what|why|how|who|like what|beats me"
    r"|not (?:sure|really|much|that|now|today|\w+$)"
    r"|no(?:$| \w+$| (?:i|we|that\w*|thank\w*)))\b"
)
_HOLLOW = re.compile(
    r"(?:(?:do|be|get|work|try|communicate|talk|focus|it|stuff|things|something|better|harder|more"
    r"|good|my|our|best|teamwork|communication|together|improve|win|a|as|team|that|this|think|about)"
    r"(?: |$))+"
)
_PAST = re.compile(
    r"^(?:we|i|it|they|he|she|the \w+|everyone) (?:\w+ )?(?:\w+[^e]ed|was|were|had|did|went|got)\b"
)


def proposal_in(reply: str, *, was_asked: bool, looks_back: bool = False) -> str:
    """Unless one `was_asked` for, only a stated intention counts as an action item.

    In a reply that `looks_back` on the meeting, “we need to” is about the next one.
    """
    said = sentences(reply)
    for sentence in said:
        is_ahead = was_asked or re.search(_NEXT_TIME, sentence, re.IGNORECASE)
        found = _INTENT.search(sentence) or (_WISH.search(sentence) if is_ahead else None)
        found = found or (_NEED.search(sentence) if looks_back else None)
        if found and (item := as_item(sentence[found.end() :])):
            return item
    for sentence in said if was_asked else ():
        words = spoken(sentence)
        is_plan = not (_NO_ITEM.match(words) or _PAST.match(words) or _INTENT.search(sentence))
        is_willing = not kinds_in(sentence) & {"unwilling", "puzzled"}
        if is_plan and is_willing and (item := as_item(sentence)):
            return item
    return ""


def wish_in(reply: str) -> str:
    """“Communicate better”: too vague for an action item, unless the student insists."""
    for sentence in sentences(reply):
        wish = trimmed(_LEAD_IN.sub("", _INTENT.sub("", sentence)))
        if _HOLLOW.fullmatch(spoken(wish)) and re.search(r"\w (?:better|harder|more)$", wish):
            return wish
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
