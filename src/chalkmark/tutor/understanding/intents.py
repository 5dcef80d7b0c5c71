"""What a student's message is after, read by rule."""

import re

from chalkmark.tutor.understanding import phrases
from chalkmark.tutor.understanding.utterance import Intent, Utterance, Want

_LONGEST_READ = 600
_LONGEST_TERM_IN_WORDS = 5
_SIGNS = {
    "∫": "integral",
    "∑": "sum",
    "Σ": "sum",
    "√": "square root",
    "∂": "partial derivative",
    "∇": "gradient",
    "∞": "infinity",
}
_NAME = re.compile(r"(?i)(?!(?:how|why|what|when|if|the \w+ (?:is|are))\b)[^\W_][\w' -]{0,60}")
_NO_GOAL = re.compile(
    r"(?i)(?:me|it|this|that|something(?: new)?|anything|more|(?:this|the) course)"
)


def understand(message: str) -> Utterance:
    words = " ".join(message.replace("’", "'").split())[:_LONGEST_READ]
    words = re.sub(r"(?<= )[∫∑Σ√∂∇∞](?= means?\W*$|\W*$)", lambda sign: _SIGNS[sign[0]], words)
    text, courtesy = _without_courtesies(words)
    if courtesy and not re.search(r"\w", text):
        return Utterance(intent=courtesy)
    for intent, request in phrases.REQUESTS.items():
        if found := request.search(text):
            goal = found.groupdict().get("goal") or ""
            goal = "" if _NO_GOAL.fullmatch(goal) else goal
            return Utterance(intent=intent, want=Want.DEFINITION, text=goal, terms=_names([goal]))
    return _enquiry(text)


def _enquiry(text: str) -> Utterance:
    want = next((want for want, cue in phrases.WANTS.items() if cue.search(text)), None)
    named = [
        word for word in re.findall(r"\w[\w']*", text.lower()) if word not in phrases.EMPTY_WORDS
    ]
    terms = _terms(text, want)
    if not named and phrases.ALSO_NOUNS.isdisjoint(map(str.lower, terms if not want else ())):
        puzzled = text.strip("?") == ""
        return Utterance(
            intent=Intent.FOLLOW_UP, want=want or (Want.SIMPLER if puzzled else Want.MORE)
        )
    if not phrases.ASKING.search(text) and not want and phrases.ASSERTING.search(text):
        return Utterance(intent=Intent.STATEMENT, want=Want.DEFINITION, text=text)
    first_clause = re.split(r"[,;:.?!]| and | if | when ", text, maxsplit=1)[0]
    if len(named) <= 3 and phrases.REFERS_BACK.search(first_clause):
        return Utterance(intent=Intent.FOLLOW_UP, want=want or Want.FACT, text=text)
    if terms and want in (None, Want.METHOD):
        want = Want.DEFINITION
    return Utterance(intent=Intent.QUESTION, want=want or Want.FACT, text=text, terms=terms)


def _without_courtesies(text: str) -> tuple[str, Intent | None]:
    found = set()
    while (opening := phrases.COURTESY.match(text)) and not _starts_a_phrase(opening):
        found.add(opening.lastgroup)
        text = text[opening.end() :]
    strongest = next((intent for intent in phrases.COURTESIES if intent in found), None)
    return phrases.CLOSING_COURTESY.sub("", text), strongest


def _starts_a_phrase(courtesy: re.Match[str]) -> bool:
    """As "perfect" does in "perfect squares", and "no" in "no idea"."""
    following = courtesy.string[courtesy.end() :]
    if not following or courtesy[0].rstrip()[-1] in ",.!?" or phrases.COURTESY.match(following):
        return False
    first_word = re.split(r"[^\w']", following.lower())[0]
    if (
        first_word in ("idea", "sense", "the", "this", "that")
        and courtesy.lastgroup != Intent.THANKS
    ):
        return True
    is_request = any(request.match(following) for request in phrases.REQUESTS.values())
    return bool(first_word) and first_word not in phrases.EMPTY_WORDS and not is_request


def _terms(text: str, want: Want | None) -> tuple[str, ...]:
    if want is Want.CONTRAST:
        found = phrases.CONTRASTED.search(text)
        return _names(list(filter(None, found.groups())) if found else [])
    if found := phrases.ASKS_WHAT.match(text):
        return _names([found["term"]])
    is_bare = not want and not phrases.ASKING.search(text.rstrip("?"))
    return _names([re.sub(r"(?i)^and ", "", text.rstrip("?.!"))] if is_bare else [])


def _names(candidates: list[str]) -> tuple[str, ...]:
    bare = (each.strip("\"'“” ") for each in candidates)
    names = tuple(re.sub(r"(?i)^(?:an?|the) ", "", each).strip('"“') for each in bare)
    short = all(len(name.split()) <= _LONGEST_TERM_IN_WORDS for name in names)
    return names if short and all(map(_NAME.fullmatch, names)) else ()
