"""Kinds of wording in a reply. The local reader weighs them, so refit it after a change."""

import re
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import yaml

from chalkmark.dialogue.safety.local.wording import respell, words
from chalkmark.reflection.codes import FollowThrough

CUES = Path(__file__).with_name("cues.yaml")

_LENGTHS = (1, 2, 4, 7, 12, 20)
_NAME = re.compile(
    r"(?<=[a-z,] )(?![A-Z][a-z]+day)[A-Z][a-z]+\b"
    r"|^(?!We|It|Th|No|Just|Every|Some|Should)[A-Z][a-z]+ (?:and [A-Z]|was|said|told|\w+ed\b)"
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


def spoken(text: str) -> str:
    """Lower-case words in their usual spelling, without apostrophes."""
    return " ".join(words(respell(text))).replace("'", "")


def kinds_in(text: str) -> set[str]:
    said = spoken(text)
    kinds = {kind for kind, pattern in _kinds().items() if pattern.search(said)}
    # “Nobody argued” names a trouble only to deny it.
    if not _kinds()["trouble"].search(_kinds()["averted"].sub("", said)):
        kinds.discard("trouble")
    return kinds | {"others"} if _NAME.search(text) else kinds


def features(reply: str) -> set[str]:
    """Words, neighbouring pairs, kinds of wording, pairs of kinds, and the reply's shape."""
    found = spoken(reply).split()
    shape = [f"over {length}" for length in _LENGTHS if len(found) > length]
    shape += ["question mark"] * ("?" in reply)
    kinds = [f"<{kind}>" for kind in sorted(kinds_in(reply))]
    pairs = [*pairwise(["^", *found]), *combinations(kinds, 2)]
    return {*found, *kinds, *(f"<{each}>" for each in shape), *map(" ".join, pairs)}


def outcome_features(reply: str) -> set[str]:
    """For the answer to how an action item went."""
    said = spoken(reply)
    found = [f"<{outcome}>" for outcome, cues in _OUTCOMES.items() if re.search(cues, said)]
    return {*features(reply), *found[:1]}


@cache
def _kinds() -> dict[str, re.Pattern[str]]:
    listed: dict[str, str] = yaml.safe_load(CUES.read_text("utf-8"))
    return {
        kind: re.compile(rf"\b(?:{'|'.join(each.strip() for each in patterns.split(','))})\b")
        for kind, patterns in listed.items()
    }
