"""Kinds of wording in a reply. The local reader weighs them, so refit it after a change."""

import re
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import yaml

from chalkmark.dialogue.safety.local.wording import respell, words

CUES = Path(__file__).with_name("cues.yaml")

_LENGTHS = (1, 2, 4, 7, 12, 20)
_NAME = re.compile(
    r"(?<=[a-z,] )(?![A-Z][a-z]+day)[A-Z][a-z]+\b"
    r"|^(?!We|It|Th|No|Just|Every|Some|Should)[A-Z][a-z]+ (?:and [A-Z]|was|said|told|\w+ed\b)"
)


def spoken(text: str) -> str:
    """Lower-case words in their usual spelling, without apostrophes."""
    return " ".join(words(respell(text))).replace("'", "")


def kinds_in(text: str) -> set[str]:
    said = spoken(text)
    kinds = {kind for kind, pattern in _kinds().items() if pattern.search(said)}
    return kinds | {"others"} if _NAME.search(text) else kinds


def features(reply: str) -> set[str]:
    """Words, neighbouring pairs, kinds of wording, pairs of kinds, and the reply's shape."""
    found = spoken(reply).split()
    shape = [f"over {length}" for length in _LENGTHS if len(found) > length]
    shape += ["question mark"] * ("?" in reply)
    kinds = [f"<{kind}>" for kind in sorted(kinds_in(reply))]
    pairs = [*pairwise(["^", *found]), *combinations(kinds, 2)]
    return {*found, *kinds, *(f"<{each}>" for each in shape), *map(" ".join, pairs)}


@cache
def _kinds() -> dict[str, re.Pattern[str]]:
    listed: dict[str, str] = yaml.safe_load(CUES.read_text("utf-8"))
    return {
        kind: re.compile(rf"\b(?:{'|'.join(each.strip() for each in patterns.split(','))})\b")
        for kind, patterns in listed.items()
    }
