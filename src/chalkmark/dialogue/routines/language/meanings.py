"""What a teacher's label means, so that rules can give it when there is no model."""

import re
from enum import StrEnum


class Meaning(StrEnum):
    SKIP = "skip"
    STOP = "stop"
    OFF_TOPIC = "off_topic"
    STUCK = "stuck"
    UNCLEAR = "unclear"
    QUESTION = "question"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    CORRECT = "correct"
    NO = "no"
    YES = "yes"


# In this order, so that "not sure" is not "no" and "partly correct" is not "correct".
_CUES = {
    Meaning.SKIP: r"skip\w*",
    Meaning.STOP: r"stop|quit|exit",
    Meaning.OFF_TOPIC: r"off ?(topic|task)|irrelevant|unrelated",
    Meaning.STUCK: r"stuck|confus\w+|help|hint|lost|unsure|not sure|idk|no idea|struggl\w+"
    r"|(don'?t|does ?n[o']?t) know|gi?a?ves? up",
    Meaning.UNCLEAR: r"unclear|unknown|ambiguous|other",
    Meaning.QUESTION: r"^question$|asks?( a)? question|clarif\w+",
    Meaning.PARTIAL: r"part(ial|ially|ly)|almost|close|nearly|incomplete|vague",
    Meaning.INCORRECT: r"incorrect\w*|wrong|mistake|error|misconception|fail\w*|mismatch|invalid"
    r"|weak|misunderst\w+|needs \w+|(not|no) (yet|quite|correct|right|underst\w+|met|match)",
    Meaning.CORRECT: r"correct\w*|right|underst\w+|pass\w*|success\w*|master\w+|good|got it|met"
    r"|match\w*|valid|strong|complete",
    Meaning.NO: r"no|false|not ready|done|finish\w*|enough|declin\w+|disagree\w*",
    Meaning.YES: r"yes|true|ready|continue|again|another|more|accept\w*|agree\w*|ok(ay)?",
}


def meaning_of(label: str) -> Meaning | None:
    words = re.sub(r"[_\s-]+", " ", label.lower())
    return next((m for m, cue in _CUES.items() if re.search(rf"\b(?:{cue})\b", words)), None)
